import fc from "fast-check";
import { expect, test } from "vitest";
import { summarise } from "../protocol";
import { FRIDAY_EVENING, opened, playerId, testGame, testPlayers } from "../testing/games";
import { inOldChairs, moved, swapped, withPresent } from "./by-hand";
import { currentTables, nightFrom, presentAt } from "./rounds";

const PLAYERS = new Map(testPlayers([..."abcdefghi"]).map((player) => [player.id, player]));

/** "abc@10" began ten minutes in and lasted five. With a question mark it is still being played. */
function games(evening: string) {
  return evening.split(" ").map((game) => {
    const names = [...game.split("@")[0]];
    const written = names.map((_, seat) => (seat === 0 && !game.endsWith("?") ? 100 : seat));
    const now = FRIDAY_EVENING + 60_000 * parseInt(game.split("@")[1]);
    return summarise(opened(testGame({ id: names.join(""), names, play: [{ written }], now })));
  });
}

test.each([
  ["abc@0 def@0 adg@10 beh@10", "abc,def adg,beh", "2.1 2.2"],
  // Eight take turns at one table.
  ["abcd@0 efgh@10", "abcd efgh", "2.1"],
  // One table plays again while the other is slow.
  ["abc@0 def@0? cab@10?", "abc,def cab", "1.2 2.1"],
  // A game was left unfinished, and its players went on.
  ["abc@0? def@0 ade@10?", "abc,def ade", "2.1"],
])("%s, never drawn, falls into the rounds %s", (evening, expected, current) => {
  const night = nightFrom(games(evening), PLAYERS);
  expect(night.rounds.map(({ tables }) => tables.map(({ game }) => game.id)).join(" ")).toBe(expected);
  expect(
    currentTables(night, PLAYERS)
      .map(({ round, table }) => `${round}.${table}`)
      .join(" "),
  ).toBe(current);
});

test("those who played are here until they are unticked", () => {
  const ticks = new Map(Object.entries({ b: false, e: true, removed: true }).map(([id, here]) => [playerId(id), here]));
  expect(presentAt(games("abc@0"), ticks, PLAYERS)).toEqual([..."ace"].map(playerId));
});

test.each([
  ["xcya", "abcd", "axcy"],
  ["xca", "abcd", "axc"],
  ["dcbax", "abcd", "abcdx"],
])("%s sit down after %s as %s", (table, chairs, expected) => {
  expect(inOldChairs([...table], [...chairs]).join("")).toBe(expected);
});

test("no change by hand loses or doubles anyone, or leaves an empty table", () => {
  const people = [..."abcdefgh"];
  const person = fc.constantFrom(...people);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(person, fc.oneof(person, fc.nat(2)))),
      fc.subarray([...people, "i"]),
      (steps, here) => {
        let seating = { tables: [[..."abc"], [..."def"]], waiting: [..."gh"] };
        for (const [who, to] of steps) {
          seating =
            typeof to === "string" ? swapped(seating, who, to) : moved(seating, who, seating.tables[to] ? to : null);
        }
        expect([...seating.tables.flat(), ...seating.waiting].sort()).toEqual(people);
        const { tables, waiting } = withPresent(seating, here);
        expect([...tables.flat(), ...waiting].sort()).toEqual(here);
        expect([...seating.tables, ...tables]).not.toContainEqual([]);
      },
    ),
  );
});
