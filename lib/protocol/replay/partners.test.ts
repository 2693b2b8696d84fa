import { expect, test } from "vitest";
import { makeRules } from "../../hearts";
import { seatsOf } from "../../records";
import { previewAction } from "../append";
import { nextSetup } from "../seats/next-game";
import { joining, leaving, takingOver } from "../seats/seat-changes";
import { act, merged, onPhone, played, totalsOf } from "../testing/play";
import { featsOf, leadersOf } from "./sheet-facts";

const rules = makeRules("classic", 4, { partners: "pooled", stake: 1 });
const begun = played(["1Q 6 2 4"], { rules });
const EVA = { playerId: null, name: "Eva" };

test.each([
  ["partners swap seats", { type: "seating", seating: [2, 1, 0, 3] }, true],
  ["opponents swap seats", { type: "seating", seating: [1, 0, 2, 3] }, false],
  ["someone takes over", takingOver(begun.state, EVA, 1), true],
  ["someone joins", joining(begun.state, EVA, 0, 0), false],
  ["someone leaves", leaving(begun.state, 0), false],
  ["the partnership ends", { type: "rules", rules: makeRules("classic", 4) }, false],
])("once there are points, %s", (_, action, allowed) => {
  expect(previewAction(begun, action).ok).toBe(allowed);
});

test("before the first deal the seats choose the sides", () => {
  const open = act(played([], { rules }), { type: "seating", seating: [0, 2, 1, 3] });
  expect(totalsOf(act(open, "1Q 6 2 4"))).toEqual([20, 20, 6, 6]);
});

test("a side leads, and has its feats, together", () => {
  const { state } = act(begun, "7Q 0 6 0");
  expect(leadersOf(state.position, state.sides)).toEqual([0, 2]);
  expect(featsOf(state, [2])).toEqual({ moons: [2], queens: 2 });
});

test("two phones that save the same two queens in either order save one deal", () => {
  const start = played([], { names: [..."ABCDEF"], rules: makeRules("cancellation", 6) });
  const saved = (phone, QS) =>
    onPhone(phone, start, { type: "record", row: { hearts: [26, 0, 0, 0, 0, 0], cards: { QS } } });
  const { lines } = merged(saved("one", [1, 4]), saved("two", [4, 1])).state;
  expect(lines).toMatchObject([{ points: [26, 13, 0, 0, 13, 0], dispute: null }]);
});

test("a stake that was dropped is no part of the next game", () => {
  const without = makeRules("classic", 4, { partners: "pooled" });
  expect(nextSetup(act(begun, { type: "rules", rules: without })).rules).toStrictEqual(without);
});

test("ten guests differ in colour and initials", () => {
  const seats = seatsOf(Array(10).fill({ playerId: null, name: "" }), new Map(), (seat) => `Guest ${seat}`);
  expect(new Set(seats.map(({ colour }) => colour)).size).toBe(10);
  expect(seats.map(({ initials }) => initials).join(" ")).toBe("G1 G2 G3 G4 G5 G6 G7 G8 G9 10");
});
