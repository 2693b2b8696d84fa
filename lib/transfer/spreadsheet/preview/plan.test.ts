import { describe, expect, test } from "vitest";
import { makeRules } from "../../../hearts";
import { nextSetup } from "../../../protocol";
import { deal, opened, testGame } from "../../../testing/games";
import { GAME, NAMES, read, running, SHORT_GAME, totalsOf } from "../testing/spreadsheets";
import { planGame } from "./plan";

const gameOf = async (points) => (await read([NAMES, ...points])).games[0];

test("a whole game is finished, with the queen and the moon worked out", async () => {
  const { state, isShort, rowsPastEnd } = planGame(await gameOf(GAME));
  expect([state.status, state.winners, isShort, rowsPastEnd]).toEqual(["finished", [2], false, 0]);
  expect([state.lines[0].row, state.lines[2].shooter]).toEqual([deal("4 4Q 0 5"), 2]);
});

test("a short game gives no win unless the person says that it was finished", async () => {
  const game = await gameOf(SHORT_GAME);
  const outcome = (short) => [planGame(game, { short }).state].map(({ status, winners }) => [status, winners])[0];
  expect([undefined, "finished", "playing"].map(outcome)).toEqual([
    ["abandoned", []],
    ["finished", [1, 3]],
    ["playing", []],
  ]);
});

test("deals after the target count, unless the person says otherwise", async () => {
  const longer = [...GAME, GAME[1], GAME[0]];
  const game = await gameOf(longer);
  expect(planGame(game)).toMatchObject({
    rowsPastEnd: 2,
    rules: { target: 100 },
    kept: [0, 1, 2, 3, 4, 5, 6, 7, 8, null, 9, 10],
    state: { status: "finished", position: { totals: totalsOf(longer), rules: { target: 120 } } },
  });
  expect(planGame(game, { playedOn: false }).state.position.totals).toEqual(totalsOf(GAME));
});

describe("playing on, where a total on the target is halved,", () => {
  const rules = makeRules("classic", 4, { target: 50, exactTarget: "half" });
  const toAnna = [25, 1, 0, 0];
  const toBo = [0, 20, 6, 0];
  const plan = async (points, own = rules) => planGame(await gameOf(points), { rules: own });

  test("keeps an earlier drop, and leaves the next game its target", async () => {
    const { actions, state } = await plan([toAnna, toAnna, toBo, toBo, toBo, toBo]);
    expect([state.position.totals, state.status]).toEqual([[25, 82, 24, 0], "finished"]);
    expect(nextSetup(opened(testGame({ rules, play: actions }))).rules).toEqual(rules);
  });

  test("drops nobody for landing on a target that the table never agreed on", async () => {
    const { state } = await plan([toBo, toBo, toBo, toBo, toBo]);
    expect([state.position.totals, state.status]).toEqual([[0, 100, 30, 0], "finished"]);
  });

  test("keeps the target if only the number of deals ended the game", async () => {
    const { state } = await plan([toAnna, toAnna, toBo], { ...rules, maxDeals: 1 });
    expect([state.position.totals, state.status]).toEqual([[25, 22, 6, 0], "finished"]);
  });
});

test("a slip stands as written until it is corrected or left out", async () => {
  const game = await gameOf([GAME[0], [0, 3, 23, 1], GAME[3]]);
  const second = (fix) => planGame(game, { fixes: { 1: fix } }).state.lines[1].row;
  expect([undefined, "keep"].map(second)).toEqual(Array(2).fill({ written: [0, 3, 23, 1] }));
  expect(second({ type: "deal", points: GAME[1] })).toEqual(deal("0 3 9Q 1"));
  expect(second({ type: "adjust", points: [0, 3, 23, 1] })).toEqual({ adjust: [0, 3, 23, 1] });
  expect(second("remove")).toEqual(deal("2 0 9 2Q"));
});

test("one mistyped running total is one slip, and one correction mends both deals", async () => {
  const game = await gameOf(running(GAME).with(4, [48, 15, 36, 47]));
  expect(game.doubtful).toEqual([5]);
  const { corrections } = planGame(game).lines[4].slip;
  expect(corrections).toEqual([{ seat: 1, total: 51, points: GAME[4] }]);
  const { lines } = planGame(game, { fixes: { 4: { type: "deal", points: corrections[0].points } } });
  expect(lines.map(({ points, slip }) => slip ?? points)).toEqual(GAME);
});

test("a result is finished, also short of the target", async () => {
  const [game] = (await read([NAMES, [51, 20, 3, 30]], { answers: { reading: "results" } })).games;
  expect(planGame(game).state).toMatchObject({ status: "finished", winners: [2], deals: 0 });
});
