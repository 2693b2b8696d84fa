import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { makeRules } from "../hearts";
import { isInHistory } from "../protocol";
import { valueOf } from "../storage/testing/browser";
import { emptyDatabase, get } from "../storage/testing/history";
import { FOUR, testGame, testPlayers } from "../testing/games";
import { GAME, totalsOf } from "../transfer/spreadsheet/testing/spreadsheets";
import { addResult, fillWithResult, undoResult } from "./add-result";
import { addGame } from "./game";

const TOTALS = { totals: [54, 107, 32, 41] };
const paper = { seats: FOUR.map((name) => ({ name, pick: null })), rules: makeRules("classic", 4), groupId: null };
const add = async (scores, date = "1998-12-24") => valueOf(await addResult({ ...paper, date, scores }));
const listed = async () => (await get((db) => db.summaries.orderBy("order").toArray())).filter(isInHistory);

beforeEach(async () => void (await emptyDatabase()));

test.each(["1998-12-24", null])("a pad's games dated %s keep their order and their players", async (date) => {
  const added = [
    await add(TOTALS, date),
    await add({ deals: GAME }, date),
    await add({ deals: GAME.slice(3).map((row) => row.toReversed()) }, date),
  ];
  expect((await listed()).map(({ id }) => id)).toEqual(added.map(({ game }) => game.id));
  expect(await listed()).toMatchObject([
    { status: "finished", winners: [2], deals: 0, night: date },
    { status: "finished", totals: totalsOf(GAME), deals: 9 },
    { status: "finished", deals: 6 },
  ]);
  expect(await get((db) => db.players.count())).toBe(4);
});

test("a result that is typed twice counts once, and undoing it leaves the first", async () => {
  const [first, again] = [await add(TOTALS), await add(TOTALS)];
  expect([first.repeat, again.repeat, (await listed()).length]).toEqual([null, "same", 1]);
  valueOf(await undoResult(again.game.id));
  expect(await listed()).toMatchObject([{ id: first.game.id }]);
  expect((await add({ totals: [54, 107, 32, 14] })).repeat).toBe("near");
});

test.each([TOTALS, { totals: [5, 10, 6, 5] }, { deals: GAME.slice(0, 2) }, { deals: [...GAME, GAME[0]] }])(
  "a result ends a game that is set up, and is not written over one that has begun",
  async (scores) => {
    valueOf(await addGame(testGame(), testPlayers()));
    const { state } = valueOf(await fillWithResult("game", scores));
    expect([state.status, state.position.totals]).toEqual(["finished", scores.totals ?? totalsOf(scores.deals)]);
    expect(valueOf(await fillWithResult("game", TOTALS))).toBeNull();
  },
);
