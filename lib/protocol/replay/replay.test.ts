import { describe, expect, test } from "vitest";
import { makeRules, passAt } from "../../hearts";
import { deal, testGame, WHOLE_GAME } from "../../testing/games";
import { previewAction, withEntry } from "../append";
import { withFormat1Log } from "../testing/format-1";
import { act, played, playOn, redo, stepsFor, totalsOf, undo } from "../testing/play";
import { countedDeals, replay } from "./replay";

const A = "3Q 5 5 0";
const B = "0 1 2 10Q";
const HEAVY = "12Q 1 0 0";
const TO_50 = { rules: makeRules("classic", 4, { target: 50 }) };
const rulesOf = (options) => ({ type: "rules", rules: makeRules("classic", 4, options) });
const turnOf = ({ state }) => [state.position.dealer, passAt(state.position)];

test("a whole game has its totals and its winner", () => {
  const { state } = played(WHOLE_GAME);
  expect(state).toMatchObject({ status: "finished", winners: [2], deals: 9, position: { totals: [59, 111, 48, 68] } });
});

describe("corrections", () => {
  test("a corrected deal keeps its place and its id", () => {
    const open = act(played([A, B]), { type: "correct", target: "game-1", row: deal(B) });
    expect(totalsOf(open)).toEqual([0, 2, 4, 46]);
    expect(open.state.lines.map((line) => line.id)).toEqual(["game-1", "game-2"]);
  });

  test("an inserted deal moves the later passes on, and a removed one moves them back", () => {
    const inserted = act(played([A, B]), { type: "insert", target: "game-2", row: deal(HEAVY) });
    expect(countedDeals(inserted.state).map((line) => [line.points[0], line.pass])).toEqual([
      [16, "left"],
      [25, "right"],
      [0, "across"],
    ]);
    expect(turnOf(act(inserted, { type: "remove", target: "game-1" }))).toEqual([2, "across"]);
  });

  test("a correction can reopen a finished game", () => {
    const open = played([HEAVY, HEAVY], TO_50);
    expect(open.state.status).toBe("finished");
    const corrected = act(open, { type: "correct", target: "game-1", row: deal(B) });
    expect(corrected.state).toMatchObject({ status: "playing", winners: [] });
  });

  test("a correction that ends the game sooner keeps the later deals, uncounted", () => {
    const open = act(played([B, HEAVY, A], TO_50), { type: "correct", target: "game-1", row: deal(HEAVY) });
    expect(open.state.lines.map((line) => line.counted)).toEqual([true, true, false]);
    expect(open.state).toMatchObject({ status: "finished", deals: 2, winners: [2, 3] });
  });

  test("a preview leaves the game as it was", () => {
    const open = played([A]);
    expect(totalsOf(previewAction(open, { type: "remove", target: "game-1" }).value)).toEqual([0, 0, 0, 0]);
    expect(open.game.log).toHaveLength(1);
  });

  test("a retry does not double a deal", () => {
    const open = played([A]);
    expect(withEntry(open, open.game.log[0], { phone: "phone", phoneName: "", now: 1 }).value.game.log).toHaveLength(1);
  });

  test("a new action after an undo leaves nothing to redo", () => {
    const undone = undo(played([A, B]));
    expect(totalsOf(redo(undone))).toEqual([16, 6, 7, 23]);
    expect(stepsFor(act(undone, HEAVY)).redo).toBeNull();
  });
});

describe("changes at the table", () => {
  test("points follow the player to a new seat, and the deal goes left from whoever dealt last", () => {
    const open = act(played([A]), { type: "seating", seating: [0, 3, 1, 2] });
    expect(totalsOf(open)).toEqual([16, 5, 5, 0]);
    expect([open, act(open, B)].map(turnOf)).toEqual([
      [3, "right"],
      [1, "across"],
    ]);
  });

  test("a dealer who was named outright stays through a change of seats", () => {
    const open = played([A, { type: "turn", dealer: 2, passStep: 3 }, { type: "seating", seating: [0, 3, 1, 2] }]);
    expect(turnOf(open)).toEqual([2, "hold"]);
    expect(turnOf(act(open, B))).toEqual([0, "left"]);
  });

  test("new rules hold from the next deal", () => {
    expect(totalsOf(played(["13Q 0 0 0", rulesOf({ moon: "subtract" }), "13Q 0 0 0"]))).toEqual([-26, 26, 26, 26]);
  });

  test("a new pass cycle starts from its beginning, and an unchanged one goes on", () => {
    expect(turnOf(played([A, rulesOf({ passes: ["across", "left"] })]))).toEqual([1, "across"]);
    expect(turnOf(played([A, rulesOf({ target: 50 })]))).toEqual([1, "right"]);
  });

  test("a higher target plays on after the end, and a lower one waits for the next deal", () => {
    expect(played([HEAVY, HEAVY, rulesOf({ target: 75 })], TO_50).state.status).toBe("playing");
    const lowered = played([HEAVY, rulesOf({ target: 20 })]);
    expect([lowered, act(lowered, B)].map(({ state }) => state.status)).toEqual(["playing", "finished"]);
  });

  test("a deal past the end stays uncounted when the table plays on", () => {
    const open = played([HEAVY, HEAVY, A, rulesOf({ target: 100 }), B], TO_50);
    expect(totalsOf(open)).toEqual([50, 3, 2, 23]);
    expect(open.state.deals).toBe(3);
  });

  test("a game begun on paper goes on from its totals and its deal", () => {
    const open = played([{ type: "carry", totals: [40, -5, 60, 35], deals: 5, dealer: 3 }]);
    expect(turnOf(open)).toEqual([3, "right"]);
    expect(act(open, A).state).toMatchObject({ deals: 6, position: { totals: [56, 0, 65, 35] } });
  });
});

test.each([
  ["finished", [3]],
  ["abandoned", []],
  ["continued", []],
])("a game stopped as %s has the winners %j, and can be reopened", (how, winners) => {
  const open = playOn(played([A]), { type: "end", how });
  expect(open.state).toMatchObject({ status: how, winners });
  expect(act(open, { type: "reopen" }).state).toMatchObject({ status: "playing", winners: [] });
});

describe("a log that makes no sense is refused", () => {
  test.each([
    { type: "remove", target: "nothing" },
    { type: "undo", target: "game-3" },
    { type: "seating", seating: [0, 1, 1, 2] },
    { type: "seating", seating: [0, 1, 2] },
    { type: "turn", dealer: 4, passStep: 0 },
    { type: "rules", rules: makeRules("classic", 5) },
    rulesOf({ target: null }),
    { type: "carry", totals: [1, 2, 3], deals: 1, dealer: 0 },
    { type: "carry", totals: [1, 2, 3, 4], deals: 501, dealer: 0 },
  ])("%#: $type", (action) => {
    expect(replay(withFormat1Log(testGame({ play: [A, B, action] }))).error).toEqual({
      kind: "broken-log",
      entry: "game-3",
    });
  });

  test.each([
    ["a missing parent", { parent: "gone" }],
    ["a loop", { parent: "game-2" }],
    ["an id twice", { id: "game-2" }],
  ])("%s", (_, damage) => {
    const game = withFormat1Log(testGame({ play: [A, B] }));
    expect(replay({ ...game, log: game.log.with(0, { ...game.log[0], ...damage }) }).error.kind).toBe("broken-log");
  });

  test("an impossible deal is named", () => {
    expect(replay(testGame({ play: [A, "1Q 1 1 1"] })).error).toMatchObject({ kind: "heart-count", deal: 2 });
  });
});
