import { expect, test } from "vitest";
import { deletedGame, opened, testGame, WHOLE_GAME } from "../../testing/games";
import { act, merged, played, undo } from "../testing/play";
import { summarise, summarySchema } from "./summary";

const DEAL = "3Q 5 5 0";
const whole = played(WHOLE_GAME);

test("a summary holds what a list shows, and reads back", () => {
  const summary = summarise(whole);
  expect(summary).toMatchObject({ totals: [59, 111, 48, 68], winners: [2], deals: 9, status: "finished" });
  expect(summarySchema.parse(summary)).toEqual(summary);
});

test.each([
  ["no deals", played([]), "empty"],
  ["only a change of seats", played([{ type: "seating", seating: [1, 0, 2, 3] }]), "empty"],
  ["its one deal undone", undo(played([DEAL])), "empty"],
  ["a deal", played([DEAL]), "open"],
  ["totals from paper", played([{ type: "carry", totals: [1, 2, 3, 20], deals: 1, dealer: 1 }]), "open"],
  ["a fork at its first deal", merged(act(played([]), DEAL), act(played([]), "13Q 0 0 0")), "open"],
  ["a winner", whole, "past"],
  ["nobody left to play", played([DEAL, { type: "end", how: "abandoned" }]), "past"],
  ["a deletion", opened(deletedGame(whole.game)), "deleted"],
])("the shelf of a game with %s", (_, open, shelf) => {
  expect(summarise(open).shelf).toBe(shelf);
});

test("games sort by night, with the small hours last", () => {
  const orders = [
    ["2026-12-18", null],
    ["2026-12-18", "21:00"],
    ["2026-12-19", "01:00"],
    ["2026-12-19", null],
  ].map(([date, time]) => summarise(opened({ ...testGame(), date, time })).order);
  expect(orders.toReversed().sort()).toEqual(orders);
});
