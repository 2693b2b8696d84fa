import { expect, test } from "vitest";
import { opened } from "../testing/games";
import { exampleHistory } from "./example";

const NOTES = [{ place: "Kitchen", note: "Buns" }];

test.each([
  ["2026-12-25", "2026-12-18"],
  ["2026-12-26", "2026-12-25"],
  ["2027-01-07", "2027-01-01"],
])("on %s the example's games are finished, and the latest is from Friday %s", (today, friday) => {
  const { games, notes } = exampleHistory(today, NOTES);
  expect(new Set(games.map((game) => opened(game).state.status))).toEqual(new Set(["finished"]));
  expect(
    games
      .map((game) => game.date)
      .sort()
      .at(-1),
  ).toBe(friday);
  expect(notes.get(friday)).toEqual(NOTES[0]);
});
