import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { makeRules } from "../hearts";
import { type Database, read } from "../storage/database";
import { loadPlayers } from "../storage/queries/players";
import { valueOf } from "../storage/testing/browser";
import { deal } from "../testing/games";
import { dropIfEmpty, playAgain, setDeleted } from "./game";
import { actionCommand, saveDeal } from "./play";
import { startGame } from "./new-game";
import { replacePlayer, respellName } from "./roster";

const RULES = makeRules("classic", 4);
const SEATS = ["Anna", "Bo", "Cecilia", ""].map((name) => ({ name, pick: null }));
const PENALTY = { type: "record", row: { adjust: [5, 0, 0, 0] } } as const;

const query = async <T>(ask: (db: Database) => Promise<T>) => valueOf(await read(ask));
const gameCount = () => query((db) => db.games.count());
const start = async () => valueOf(await startGame(await query(loadPlayers), { seats: SEATS, rules: RULES, dealer: 0 }));
let open, id;

beforeEach(async () => {
  await query((db) => Promise.all(db.tables.map((store) => store.clear())));
  open = await start();
  id = open.game.id;
});

test("a deal that is sent twice from one draft is saved once", async () => {
  const placement = { id: "draft" };
  await saveDeal(open, deal("3Q 5 5 0"), placement);
  expect(valueOf(await saveDeal(open, deal("3Q 5 5 0"), placement)).game.log).toHaveLength(1);
});

test("a retry after a failed write keeps its id, and the same action after a save counts again", async () => {
  const act = actionCommand();
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  expect((await act(open, PENALTY)).ok).toBe(false);
  const [tried] = put.mock.calls[0][0].log;
  put.mockRestore();
  const retried = valueOf(await act(open, PENALTY));
  expect(retried.state.heads).toEqual([tried.id]);
  expect(valueOf(await act(retried, PENALTY)).state.position.totals).toEqual([10, 0, 0, 0]);
});

test("two taps on Play again make one game, and a third opens it as it stands", async () => {
  await playAgain(open);
  const next = valueOf(await playAgain(open));
  expect(next.state.roster).toEqual(open.state.roster);
  await saveDeal(next, deal("3Q 5 5 0"), {});
  expect(valueOf(await playAgain(open)).state.deals).toBe(1);
  expect(await gameCount()).toBe(2);
});

test.each([
  ["deleted", (next) => setDeleted(next.game.id, true)],
  ["finished", (next) => saveDeal(next, { written: [100, 0, 0, 0] }, {})],
])("Play again skips a successor that was %s", async (_, close) => {
  const next = valueOf(await playAgain(open));
  await close(next);
  expect(valueOf(await playAgain(open)).state).toMatchObject({ deals: 0, status: "playing" });
  expect(await gameCount()).toBe(3);
});

test("a spelling changes the player, and someone else only takes the place", async () => {
  const players = await query(loadPlayers);
  await respellName(open, 0, "Annah", players.get(open.game.roster[0].playerId));
  const { game } = valueOf(await replacePlayer(open, 1, { name: "Erik", pick: null }, players));
  expect(game.roster.map(({ name }) => name)).toEqual(["Annah", "Erik", "Cecilia", ""]);
  const names = [...(await query(loadPlayers)).values()].map(({ name }) => name);
  expect(names.sort()).toEqual(["Annah", "Bo", "Cecilia", "Erik"]);
});

test("only a game without a deal is dropped", async () => {
  await saveDeal(open, deal("3Q 5 5 0"), {});
  await dropIfEmpty(id);
  await dropIfEmpty((await start()).game.id);
  expect(await query((db) => db.games.toCollection().primaryKeys())).toEqual([id]);
});
