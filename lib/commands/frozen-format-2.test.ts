import { readFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, expect, test } from "vitest";
import { passAt } from "../hearts";
import { disputesIn, readGame } from "../protocol";
import { RECORD_LISTS } from "../records";
import { ok } from "../result";
import { dump, newBrowser, newTab, openFrozen, valueOf } from "../storage/testing/browser";
import { keysOf, readInvitation } from "../sync/transport/invitation";
import { unseal } from "../sync/transport/keys";
import { previewGroup, previewTable } from "../sync/preview";
import { readBackup, readLink, readSheet } from "../transfer";
import { planGame } from "../transfer/spreadsheet/preview/plan";

// What format 2 stored, exported and sent. If a test here fails, add a migration: never edit the fixtures.

const fixture = (name) => readFileSync(path.join(import.meta.dirname, "../storage/testing", name));
const { database, results, rooms } = JSON.parse(fixture("games-format-2.json.txt").toString());
const WANTED = Object.fromEntries(results.map(({ id, result }) => [id, result]));

beforeEach(newBrowser);

function resultOf({ game, state }) {
  const { position, deals, status, winners } = state;
  const { totals, dealer } = position;
  return {
    totals,
    dealer,
    pass: passAt(position),
    deals,
    status,
    winners,
    disputes: disputesIn(state),
    date: game.date,
  };
}

async function expectWhole(tab) {
  const stored = await dump(tab);
  expect(await tab.checkRecords()).toEqual(ok([]));
  expect(Object.fromEntries(stored.games.map((game) => [game.id, resultOf(valueOf(readGame(game)))]))).toEqual(WANTED);
  for (const list of RECORD_LISTS) {
    expect(stored[list].length, list).toBeGreaterThan(0);
    const fields = (records) => records.map((record) => ({ ...record, format: null }));
    expect(fields(stored[list]), list).toMatchObject(fields(database.tables[list].records));
  }
}

function opened({ invitation, roomId, envelope }) {
  const read = valueOf(readInvitation(invitation));
  expect(read.roomId).toBe(roomId);
  return { invitation: read, contents: [unseal(keysOf(read), "envelope", envelope)] };
}

test("its database opens whole, with its rooms and what waits to be sent", async () => {
  (await openFrozen(database)).close();
  const tab = { ...(await newTab()), ...(await import("../storage/queries/room-state")) };
  await expectWhole(tab);
  expect(valueOf(await tab.read(tab.loadRooms))).toMatchObject(database.tables.rooms.records);
  for (const { roomId } of Object.values(rooms)) {
    const waiting = database.tables.outbox.records.filter(({ room }) => room === roomId);
    expect(waiting.length).toBeGreaterThan(0);
    expect(valueOf(await tab.read((db) => tab.loadOutbox(db, roomId)))).toMatchObject(waiting);
  }
});

test("its backup restores whole, and holds the group's invitation", async () => {
  const backup = valueOf(await readBackup(fixture("backup-format-2.json.txt")));
  const tab = await newTab();
  valueOf(await tab.restoreBackup(backup));
  await expectWhole(tab);
  expect(backup.invitations).toMatchObject([{ fragment: rooms.group.invitation }]);
});

test.each(results)("the link and the CSV file of the game $id give its result", async ({ link, csv, result }) => {
  expect(resultOf(valueOf(readLink(link)))).toEqual(result);
  const [game] = valueOf(await readSheet(new TextEncoder().encode(csv))).games;
  const { position, deals, winners } = planGame(game).state;
  expect(result).toMatchObject({ totals: position.totals, deals, winners, date: game.date });
});

test("a table's invitation opens its envelope", () => {
  expect(resultOf(previewTable(opened(rooms.table).contents).open)).toEqual(WANTED.changing);
});

test("a group's invitation brings its history to a new phone", async () => {
  const tab = { ...(await newTab()), ...(await import("./sharing/membership")), ...(await import("../sync/inbox")) };
  const { invitation, contents } = opened(rooms.group);
  valueOf(await tab.joinGroup(previewGroup(contents).group, invitation));
  valueOf(await tab.receive({ id: invitation.roomId }, { contents, skipped: 0, cursor: null }));
  const { games, players, seasons, groups } = await dump(tab);
  expect(games.map((game) => resultOf(valueOf(readGame(game))))).toEqual([WANTED.club]);
  expect(players.map(({ name }) => name).sort()).toEqual(["Anna", "Bo", "Cecilia", "David"]);
  expect([seasons, groups]).toMatchObject([[{ name: "Vintern" }], [{ name: "Klubben" }]]);
});
