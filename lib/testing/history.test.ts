import { expect, test } from "vitest";
import { readEvening } from "../records";
import { opened } from "./games";
import { testHistory } from "./history";

test("gives as many finished games as asked for, in every variant", () => {
  const { games, evenings } = testHistory(400);
  expect(games.map((game) => opened(game).state.status)).toEqual(Array(400).fill("finished"));
  expect(new Set(games.map((game) => game.rules.preset)).size).toBe(4);
  expect(new Set(evenings.map((evening) => readEvening(evening).ok))).toEqual(new Set([true]));
});

test("a seed gives one history, whose newest games do not depend on its length", () => {
  expect(testHistory(30).games.slice(-10)).toEqual(testHistory(10).games);
  expect(testHistory(10, 2).games).not.toEqual(testHistory(10).games);
});
