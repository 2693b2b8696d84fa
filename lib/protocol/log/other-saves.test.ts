import { expect, test } from "vitest";
import { deal } from "../../testing/games";
import { lastPlayedAt } from "../read-game";
import { onPhone, played, undo } from "../testing/play";
import { otherSaveOf } from "./other-saves";

const start = played(["3Q 5 5 0", "0 3Q 5 5"]);
const rules = (change) => ({ type: "rules", rules: { ...start.state.position.rules, ...change } });
const correct = (target, row = "1Q 4 4 4") => ({ type: "correct", target, row: deal(row) });
const insert = (target) => ({ type: "insert", target, row: deal("1Q 4 4 4") });
const penalty = (points, note?) => ({ type: "record", row: { adjust: [points, 0, 0, 0], ...(note && { note }) } });
const turn = (dealer) => ({ type: "turn", dealer, passStep: 0 });
const carry = (total) => ({ type: "carry", totals: [total, 0, 0, 0], deals: 1, dealer: 0 });
const seating = (...places) => ({ type: "seating", seating: places });

function asks(opened, now, action, { phone = "mine", wait = 1000 } = {}) {
  const author = { phone, phoneName: "", now: lastPlayedAt(now.game) + wait };
  return otherSaveOf(opened.state, now.state, action, author) !== null;
}

test.each([
  [correct("game-1"), correct("game-1", "2Q 3 4 4"), true],
  [{ type: "remove", target: "game-1" }, correct("game-1"), true],
  [correct("game-1"), { type: "remove", target: "game-1" }, true],
  [insert("game-1"), insert("game-1"), true],
  [rules({ target: 50 }), rules({ moon: "subtract" }), true],
  [turn(1), turn(3), true],
  ["1Q 4 4 4", turn(3), true],
  [carry(5), carry(6), true],
  [seating(1, 0, 2, 3), seating(0, 1, 3, 2), true],
  [penalty(5, "Revoke"), penalty(5), true],
  [penalty(5), penalty(6), false],
  [correct("game-2"), correct("game-1"), false],
  [insert("game-1"), correct("game-1"), false],
  ["1Q 4 4 4", correct("game-1"), false],
  ["1Q 4 4 4", rules({ target: 50 }), false],
])("with a dialog open, another phone saves %j. Does %j ask? %s", (theirs, mine, expected) => {
  expect(asks(start, onPhone("yours", start, theirs), mine)).toBe(expected);
});

test("a correction that was on screen is replaced unasked, but one that was undone meanwhile is not", () => {
  const corrected = onPhone("yours", start, correct("game-1"));
  expect(asks(corrected, corrected, correct("game-1", "2Q 3 4 4"))).toBe(false);
  expect(asks(corrected, undo(corrected, "yours"), correct("game-1", "2Q 3 4 4"))).toBe(true);
});

test("a penalty asks for a minute after another phone's, though the dialog opened later", () => {
  const given = onPhone("yours", start, penalty(5));
  const undone = undo(given, "yours");
  expect([
    asks(given, given, penalty(5)),
    asks(given, given, penalty(5), { wait: 61_000 }),
    asks(given, given, penalty(5), { phone: "yours" }),
    asks(undone, undone, penalty(5)),
  ]).toEqual([true, false, false, false]);
});
