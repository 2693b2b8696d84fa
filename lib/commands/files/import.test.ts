import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { GUEST } from "../../records";
import { ok } from "../../result";
import { read, write } from "../../storage/database";
import { loadPlayers } from "../../storage/queries/players";
import { deal, opened, testGame, testPlayers } from "../../testing/games";
import { suggestMatches } from "../../records/same-person";
import { csv, GAME, NAMES, SHORT_GAME } from "../../transfer/spreadsheet/testing/spreadsheets";
import { setGameDate } from "../evenings";
import { addGame } from "../game";
import { saveEntry } from "../play";
import { importGames, previewImport, undoImport } from "./import";
import { replacePlayer } from "../roster";

const NOW = Date.UTC(2026, 11, 25);
const all = async (table) => (await read((db) => db[table].toArray())).value;
const everything = () => Promise.all(["games", "summaries", "players"].map(all));

const bytes = new TextEncoder().encode(csv([NAMES, ...GAME, ["Eva", "Guest 2", "åsa", "Åsa"], ...SHORT_GAME]));
const preview = async (hints) => (await previewImport({ bytes, language: "en", ...hints }, () => {})).value;
const stored = async (store, ids) => (await read((db) => db[store].bulkGet(ids))).value;
const namesOf = async (ids) => (await stored("players", ids)).map(({ name }) => name);

async function store(second = {}) {
  const { games, people, overlaps } = await preview();
  const matches = suggestMatches(people.incoming, (await read(loadPlayers)).value, people.tables);
  const choices = [{}, second].map((own) => ({ include: true, date: "2026-12-18", ...own }));
  return importGames("old.csv", { games, people, overlaps, choices, matches }, () => {});
}

beforeEach(async () => {
  await write(async (db) => ok(await Promise.all(db.tables.map((table) => table.clear()))));
  await addGame(
    testGame({ names: ["Åsa", "Bo", "Cia"], now: Date.UTC(2026, 11, 18, 12) }),
    testPlayers(["Åsa", "Bo", "Cia"]),
  );
});

test("games join their night's evening in the file's order, and each name is one player", async () => {
  const receipt = (await store()).value;
  const games = await stored("games", receipt.games);
  expect(new Set((await all("summaries")).map(({ night }) => night)).size).toBe(1);
  expect(games[0].createdAt).toBeLessThan(games[1].createdAt);
  expect(await namesOf(receipt.players)).toEqual(["Björn", "Cecilia", "David", "Eva", "Åsa"]);
  const [, guest, known, namesake] = games[1].roster;
  expect([guest, known]).toEqual([{ playerId: null, name: "" }, games[0].roster[0]]);
  expect(namesake.playerId).not.toBe(known.playerId);
});

test("a game that is left out brings no players", async () => {
  expect(await namesOf((await store({ include: false })).value.players)).toEqual(["Björn", "Cecilia", "David"]);
});

test("one game that cannot be stored stores none", async () => {
  const before = await everything();
  expect((await store({ date: "never" })).error.kind).toBe("damaged");
  expect(await everything()).toEqual(before);
});

test("an import is a repeat the next time, also after an answer, until it is undone", async () => {
  const repeats = async (hints) => (await preview(hints)).overlaps.at(-1).findings.map(({ known }) => known ?? null);
  const receipt = (await store({ include: false })).value;
  expect(await repeats()).toEqual(["stored", null]);
  expect(await repeats({ answers: { reading: "points" } })).toEqual(["stored", null]);
  await undoImport(receipt);
  expect(await repeats()).toEqual([null, null]);
});

test("undoing leaves the database as it was", async () => {
  const before = await everything();
  expect(await undoImport((await store()).value)).toEqual(ok(0));
  expect(await everything()).toEqual(before);
});

test("undoing keeps a game that was played on among the deleted, with its players", async () => {
  const receipt = (await store()).value;
  const [, { id, log }] = await stored("games", receipt.games);
  await saveEntry(id, {
    type: "record",
    row: deal("4 4Q 0 5"),
    id: "later",
    by: "phone",
    clock: 99,
    after: [log.at(-1).id],
    at: NOW,
  });
  expect(await undoImport(receipt)).toEqual(ok(1));
  expect((await all("summaries")).map(({ shelf }) => shelf).sort()).toEqual(["deleted", "empty"]);
  expect((await all("players")).map(({ name }) => name).sort()).toEqual(["Bo", "Cia", "Eva", "Åsa", "Åsa"]);
});

test("undoing keeps a game with a new date or roster among the deleted", async () => {
  const receipt = (await store()).value;
  await setGameDate(receipt.games[0], { date: "2026-12-11", time: null });
  const [, second] = await stored("games", receipt.games);
  await replacePlayer(opened(second), 1, { name: "Finn", pick: GUEST }, new Map());
  expect(await undoImport(receipt)).toEqual(ok(2));
});

async function storeRows(rows, groupId = null) {
  const { games, people, overlaps } = await preview({ bytes: Buffer.from(csv(rows)) });
  const matches = people.incoming.map(() => ({ kind: "new" }));
  const draft = { games, people, overlaps, choices: [{ include: true, date: null }], matches, groupId };
  return (await importGames("old.csv", draft, () => {})).value;
}

test("a game that has grown counts instead of its start, and undoing brings that back", async () => {
  const start = await storeRows([NAMES, ...GAME.slice(0, 4)]);
  const shelf = async () => (await stored("summaries", start.games))[0].shelf;
  const whole = await storeRows([NAMES, ...GAME]);
  expect(await shelf()).toBe("repeat");
  await undoImport(whole);
  expect(await shelf()).toBe("past");
});

test("games and new players go to the chosen group, and a start outside it is kept but counts no more", async () => {
  const start = await storeRows([NAMES, ...GAME.slice(0, 4)]);
  const { games, players } = await storeRows([NAMES, ...GAME], "club");
  const records = [...(await stored("games", games)), ...(await stored("players", players))];
  expect(records.map(({ groupId }) => groupId)).toEqual(Array(5).fill("club"));
  expect(await stored("summaries", start.games)).toMatchObject([{ shelf: "repeat" }]);
  expect(await stored("games", start.games)).toMatchObject([{ deletedAt: null }]);
});
