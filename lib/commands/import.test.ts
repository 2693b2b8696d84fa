import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { newId } from "../platform/ids";
import { ok } from "../result";
import { read, write } from "../storage/database";
import { setGameDate } from "../storage/evenings";
import { loadPlayers } from "../storage/players";
import { deal, testGame, testPlayers } from "../testing/games";
import { suggestMatches } from "../transfer/player-match";
import { peopleIn, recordsOf } from "../transfer/spreadsheet/records";
import { GAME, NAMES, read as readCells, SHORT_GAME } from "../transfer/spreadsheet/testing/sheets";
import { addGame, saveEntry, saveRosterPlace } from "./game";
import { lastImport, storeImport, undoImport } from "./import";

const NOW = Date.UTC(2026, 11, 25);
const all = async (table) => (await read((db) => db[table].toArray())).value;
const everything = () => Promise.all(["games", "summaries", "players"].map(all));

async function records(include = [true, true]) {
  const { games } = await readCells([NAMES, ...GAME, ["Eva", "Guest 2", "åsa", "Åsa"], ...SHORT_GAME]);
  const players = (await read(loadPlayers)).value;
  const people = peopleIn(games, (seat) => `Guest ${seat}`);
  const matches = suggestMatches(people.incoming, players, people.tables);
  const choices = include.map((include) => ({ include, date: "2026-12-18" }));
  return recordsOf({ games, choices, people, matches, players }, { now: NOW, newId });
}

const store = async (made) => storeImport("old.csv", made, () => {});

beforeEach(async () => {
  await write(async (db) => ok(await Promise.all(db.tables.map((table) => table.clear()))));
  await addGame(
    testGame({ names: ["Åsa", "Bo", "Cia"], now: Date.UTC(2026, 11, 18, 12) }),
    testPlayers(["Åsa", "Bo", "Cia"]),
  );
});

test("games join their night's evening in the file's order, and each name is one player", async () => {
  const made = await records();
  await store(made);
  expect(new Set((await all("summaries")).map(({ night }) => night)).size).toBe(1);
  expect(made.games[0].createdAt).toBeLessThan(made.games[1].createdAt);
  expect(made.players.map(({ name }) => name)).toEqual(["Björn", "Cecilia", "David", "Eva", "Åsa"]);
  const [, guest, known, namesake] = made.games[1].roster;
  expect([guest, known]).toEqual([{ playerId: null, name: "" }, made.games[0].roster[0]]);
  expect(namesake.playerId).not.toBe(known.playerId);
});

test("a game that is left out brings no players", async () => {
  expect((await records([true, false])).players.map(({ name }) => name)).toEqual(["Björn", "Cecilia", "David"]);
});

test("one game that cannot be stored stores none", async () => {
  const [before, made] = [await everything(), await records()];
  made.games[1].date = "never";
  made.games[1].time = null;
  expect((await store(made)).error.kind).toBe("damaged");
  expect(await everything()).toEqual(before);
});

test("undoing leaves the database as it was", async () => {
  const before = await everything();
  await store(await records());
  expect(await undoImport(lastImport.get(), NOW)).toEqual(ok(0));
  expect([await everything(), lastImport.get()]).toEqual([before, null]);
});

test("undoing keeps a game that was played on among the deleted, with its players", async () => {
  const made = await records();
  const receipt = (await store(made)).value;
  const { id, log } = made.games[1];
  await saveEntry(id, { type: "record", row: deal("4 4Q 0 5"), id: "later", parent: log.at(-1).id, at: NOW });
  expect(await undoImport(receipt, NOW + 1)).toEqual(ok(1));
  expect((await all("summaries")).map(({ shelf }) => shelf).sort()).toEqual(["deleted", "empty"]);
  expect((await all("players")).map(({ name }) => name).sort()).toEqual(["Bo", "Cia", "Eva", "Åsa", "Åsa"]);
});

test("undoing keeps a game with a new date or roster among the deleted", async () => {
  const receipt = (await store(await records())).value;
  await setGameDate(receipt.games[0], { date: "2026-12-11", time: null }, { now: NOW, spareId: "spare" });
  await saveRosterPlace(receipt.games[1], 1, { playerId: null, name: "Finn" }, null, NOW);
  expect(await undoImport(receipt, NOW + 1)).toEqual(ok(2));
});
