import { readFileSync } from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { readGame } from "../protocol";
import { RECORD_LISTS } from "../records";
import { readBackup, readLink, readSheet } from "../transfer";
import { planGame } from "../transfer/spreadsheet/preview/plan";
import { withOwnCopy } from "./testing/own-copy";
import { newPhone } from "./testing/phone";
import { newWorld, valueOf } from "./testing/world";
import { readInvitation, secretOf } from "./transport/invitation";

// One phone as 0.3.0 left it, with what it exported and sent: a club night, a live table, an import, a newcomer, a deleted
// and an erased game, and its own copy. If a test here fails, add a migration: never edit the fixture.

const { results, rooms, backup, database, relay } = JSON.parse(
  readFileSync(path.join(import.meta.dirname, "testing/phone-format-3.json.txt"), "utf8"),
);
const [own, group, table] = [rooms.own, rooms.group, rooms.table].map((fragment) => valueOf(readInvitation(fragment)));
const resultOf = ({ position, deals, winners }) => ({ totals: position.totals, deals, winners });
const bytes = (text) => new TextEncoder().encode(text);

let world;
beforeEach(async () => {
  world = newWorld();
  await world.relay.restore(relay);
});
afterEach(() => world.end());

async function expectWhole(phone) {
  await world.settle();
  const stored = await phone.dump();
  expect(results).toMatchObject(
    stored.games.map((game) => ({ id: game.id, ...resultOf(valueOf(readGame(game)).state) })),
  );
  expect(valueOf(await phone.app.checkRecords())).toEqual([]);
  for (const list of RECORD_LISTS) {
    const wanted = database.tables[list].records.map((record) => ({ ...record, format: expect.any(Number) }));
    expect(wanted.length, list).toBeGreaterThan(0);
    expect(stored[list], list).toMatchObject(wanted);
  }
}

test("its database opens whole", async () => {
  await expectWhole(await newPhone(world, "anna", {}, database));
});

test("its backup restores whole", async () => {
  const phone = await newPhone(world, "new");
  valueOf(await phone.app.restoreBackup(valueOf(await readBackup(bytes(backup)))));
  await expectWhole(phone);
});

test("its own copy brings everything back from the cookie", async () => {
  const phone = withOwnCopy(world, await newPhone(world, "new"), secretOf(own));
  await expectWhole(phone);
  expect([phone.app.themeSetting.get(), (await phone.room(table)).stage]).toEqual(["dark", "open"]);
});

test("its invitations open their rooms", async () => {
  const phone = await newPhone(world, "new");
  valueOf(await phone.joinGroup(group));
  valueOf(await phone.joinTable(table));
  await world.settle();
  for (const id of ["club", "table"]) {
    expect(results.find((game) => game.id === id)).toMatchObject(resultOf((await phone.game(id)).state));
  }
});

test("its links and CSV files give the same results", async () => {
  for (const result of results) {
    expect(result).toMatchObject(resultOf(valueOf(readLink(result.link)).state));
    if (!result.csv) continue;
    const [game] = valueOf(await readSheet(bytes(result.csv))).games;
    expect(result).toMatchObject(resultOf(planGame(game).state));
  }
});

test("its notice of a move takes a game from the group only with every entry", async () => {
  const phone = await newPhone(world, "new");
  valueOf(await phone.joinGroup(group));
  await world.settle();
  const entries = (await phone.game("club")).game.log.map(({ id }) => id);
  for (const seen of [entries.slice(1), entries]) {
    await world.put(group, { changes: [{ list: "games", id: "club", moved: { clock: 9, by: "bo", at: 1, seen } }] });
    await world.settle();
    expect(await phone.isDeleted("club")).toBe(seen === entries);
  }
});

test("a game of its own also opens with an importer, and marked as a copy", () => {
  const game = database.tables.games.records.find(({ source }) => source);
  const more = {
    source: { ...game.source, by: "anna" },
    repeatAnswers: [{ other: "club", says: "copy", clock: 1, by: "anna" }],
  };
  expect(valueOf(readGame({ ...game, ...more })).game).toMatchObject(more);
});
