import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../lists";
import { seatTables } from ".";

const people = (count) => range(count).map((index) => `p${index}`);
const sizesOf = ({ tables }) => tables.map((table) => table.length);

function evening(count, rounds, wish) {
  const earlier = [];
  while (earlier.length < rounds) earlier.push(seatTables({ players: people(count), earlier, ...wish }).tables);
  return earlier;
}

function repeatsIn(rounds) {
  const pairs = rounds.flat().flatMap((table) => table.flatMap((a) => table.filter((b) => a < b).map((b) => a + b)));
  return pairs.length - new Set(pairs).size;
}

test.each([
  [0, undefined, []],
  [1, undefined, []],
  [2, undefined, [2]],
  [5, undefined, [5]],
  [6, undefined, [3, 3]],
  [7, undefined, [4, 3]],
  [13, undefined, [4, 4, 5]],
  [14, undefined, [4, 4, 3, 3]],
  [7, [4], [4]],
  [7, [4, 4], [4, 3]],
  [5, [4, 4], [4]],
  [3, [4], [3]],
])("%i people who want the tables %j get %j", (count, tables, sizes) => {
  expect(sizesOf(seatTables({ players: people(count), tables }))).toEqual(sizes);
});

test("everyone present sits once or waits, also when others came and went, and a seed gives one seating", () => {
  const tables = fc.option(fc.array(fc.integer({ min: 3, max: 6 }), { maxLength: 4 }), { nil: undefined });
  fc.assert(
    fc.property(fc.shuffledSubarray(people(30)), tables, fc.nat(3), fc.integer(), (players, tables, rounds, seed) => {
      const wish = { players, tables, seed, earlier: evening(17, rounds, { seed }) };
      const seating = seatTables(wish);
      expect([...seating.tables.flat(), ...seating.waiting].sort()).toEqual(players.toSorted());
      if (tables && sum(tables) <= players.length) expect(sizesOf(seating)).toEqual(tables);
      if (!tables && players.length > 2) expect(sizesOf(seating).filter((size) => size < 3 || size > 5)).toEqual([]);
      expect(seatTables(wish)).toEqual(seating);
    }),
    { numRuns: 40 },
  );
});

test("at one table those who waited longest come in, and all play about as often", () => {
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 11 }), fc.nat(), (count, seed) => {
      const rounds = evening(count, 9, { tables: [4], seed }).map(([table]) => table);
      rounds.forEach((table, round) => {
        const last = (id) => rounds.slice(0, round).findLastIndex((earlier) => earlier.includes(id));
        const waiting = people(count).filter((id) => !table.includes(id));
        expect(Math.max(...table.map(last))).toBeLessThanOrEqual(Math.min(...waiting.map(last)));
      });
      const games = people(count).map((id) => rounds.filter((table) => table.includes(id)).length);
      expect(Math.max(...games) - Math.min(...games)).toBeLessThanOrEqual(1);
    }),
    { numRuns: 30 },
  );
});

test.each([
  [14, 2],
  [16, 2],
  [24, 4],
  [60, 8],
])("%i people play %i rounds without meeting twice", (count, rounds) => {
  for (const seed of range(5)) expect(repeatsIn(evening(count, rounds, { seed }))).toBe(0);
});

test("by standing the leaders share the first table, and so on down", () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(people(60), { minLength: 4 }), fc.integer(), (standing, seed) => {
      const { tables, waiting } = seatTables({ players: standing.toSorted(), standing, seed });
      const rest = [...standing];
      expect(tables.map((table) => table.toSorted())).toEqual(
        tables.map(({ length }) => rest.splice(0, length).sort()),
      );
      expect([...waiting, ...rest]).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test("by standing, one who has left is passed over, a newcomer comes last, and whoever has waited gets a seat", () => {
  const wish = {
    players: [..."abcdefghj"],
    standing: [..."xabcdefgh"],
    earlier: [["abcd", "efgi"].map((table) => [...table])],
  };
  const { tables, waiting } = seatTables({ ...wish, tables: [4, 4] });
  expect([...tables, waiting].map((table) => table.toSorted().join(""))).toEqual(["abcd", "efhj", "g"]);
});
