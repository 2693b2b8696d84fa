import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { makeRules } from "../hearts";
import { type Database, read } from "../storage/database";
import { loadGame } from "../storage/games";
import { loadPlayers } from "../storage/players";
import { valueOf } from "../storage/testing/browser";
import { deal } from "../testing/games";
import { actionCommand, dropIfEmpty, playAgainCommand, saveDeal } from "./game";
import { startGame } from "./new-game";
import { replacePlayer, respellName } from "./roster";

const RULES = makeRules("classic", 4);
const SEATS = ["Anna", "Bo", "Cecilia", ""].map((name) => ({ name, pick: null }));
const PENALTY = { type: "record", row: { adjust: [5, 0, 0, 0] } } as const;

const query = async <T>(ask: (db: Database) => Promise<T>) => valueOf(await read(ask));
const gameCount = () => query((db) => db.games.count());
const start = async (carried = null) =>
  valueOf(await startGame(await query(loadPlayers), { seats: SEATS, rules: RULES, dealer: 0, carried }));
let open, id;

beforeEach(async () => {
  await query((db) => Promise.all(db.tables.map((store) => store.clear())));
  open = await start();
  id = open.game.id;
});

test("a deal that is sent twice from one draft is saved once", async () => {
  const slot = { id: "draft", parent: null };
  await saveDeal(id, deal("3Q 5 5 0"), slot);
  expect(valueOf(await saveDeal(id, deal("3Q 5 5 0"), slot)).game.log).toHaveLength(1);
});

test("a retry after a failed write keeps its id, and the same action after a save counts again", async () => {
  const act = actionCommand();
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  expect((await act(id, PENALTY, { parent: null })).ok).toBe(false);
  const [tried] = put.mock.calls[0][0].log;
  put.mockRestore();
  expect(valueOf(await act(id, PENALTY, { parent: null })).state.head).toBe(tried.id);
  expect(valueOf(await act(id, PENALTY, { parent: tried.id })).state.position.totals).toEqual([10, 0, 0, 0]);
});

test("two taps on Play again make one game", async () => {
  const playAgain = playAgainCommand();
  await playAgain(open);
  expect(valueOf(await playAgain(open)).game.roster).toEqual(open.game.roster);
  expect(await gameCount()).toBe(2);
});

test("a new table ends the old game and starts on its totals", async () => {
  const from = valueOf(await saveDeal(id, deal("3Q 5 5 0"), { parent: null }));
  const next = await start({ from, totals: [16, 5, 5, 0] });
  expect(next.state.position.totals).toEqual([16, 5, 5, 0]);
  expect(valueOf(await query((db) => loadGame(db, id))).state.status).toBe("continued");
});

test("a spelling changes the player, and someone else only takes the place", async () => {
  const players = await query(loadPlayers);
  await respellName(open.game, 0, "Annah", players.get(open.game.roster[0].playerId));
  const { game } = valueOf(await replacePlayer(id, 1, { name: "Erik", pick: null }, players));
  expect(game.roster.map(({ name }) => name)).toEqual(["Annah", "Erik", "Cecilia", ""]);
  const names = [...(await query(loadPlayers)).values()].map(({ name }) => name);
  expect(names.sort()).toEqual(["Annah", "Bo", "Cecilia", "Erik"]);
});

test("only a game without a deal is dropped", async () => {
  await saveDeal(id, deal("3Q 5 5 0"), { parent: null });
  await dropIfEmpty(id);
  await dropIfEmpty((await start()).game.id);
  expect(await query((db) => db.games.toCollection().primaryKeys())).toEqual([id]);
});
