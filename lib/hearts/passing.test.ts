import { expect, test } from "vitest";
import { range } from "../lists";
import { PASSES, passReceiver, tableHasPass } from ".";

test.each([
  [2, { left: 1, right: 1, across: 1 }],
  [3, { left: 1, right: 2, "second-left": 2, "second-right": 1 }],
  [4, { left: 1, right: 3, across: 2, "second-left": 2, "second-right": 2 }],
  [5, { left: 1, right: 4, "second-left": 2, "second-right": 3 }],
  [6, { left: 1, right: 5, across: 3, "second-left": 2, "second-right": 4 }],
])("at a table of %i, seat 0 passes to %o", (players, receivers) => {
  const passes = PASSES.filter((pass) => tableHasPass(pass, players));
  const found = passes.map((pass) => [pass, passReceiver(range(players), 0, pass)]);
  expect(Object.fromEntries(found)).toEqual({
    ...receivers,
    hold: null,
    scatter: null,
    "dealer-calls": null,
    middle: null,
  });
});

test("cards go by where people sit, round the end of the table", () => {
  expect(range(4).map((player) => passReceiver([2, 0, 3, 1], player, "left"))).toEqual([3, 2, 0, 1]);
});
