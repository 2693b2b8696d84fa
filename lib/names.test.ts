import fc from "fast-check";
import { expect, test } from "vitest";
import { graphemes, initialsOf, nameKey, namesError, tidyName } from "./names";

const FAMILY = "👨‍👩‍👧‍👦";

test("names match whatever their case, spacing or encoding, and Å is not A", () => {
  expect(tidyName("  Anna \t Lena\u00a0")).toBe("Anna Lena");
  expect(nameKey("a\u030Asa ")).toBe(nameKey("ÅSA"));
  expect(nameKey("Strauß")).toBe(nameKey("STRAUSS"));
  expect(nameKey("Åsa")).not.toBe(nameKey("Asa"));
});

test.each([
  [["Anna", "", " ", "Bo"], null],
  [["Anna", "Bo", " anna"], { kind: "name-twice", seat: 2, name: "Anna" }],
  [["x".repeat(40), FAMILY.repeat(40)], null],
  [["Bo", "x".repeat(41)], { kind: "name-too-long", seat: 1, max: 40 }],
])("a table of %j", (names, error) => {
  expect(namesError(names)).toEqual(error);
});

test.each([
  ["anna, Bo", "A B"],
  ["Anna, Axel, Bo", "An Ax B"],
  ["Anna Berg, Anna Lund", "AB AL"],
  ["Maria, Marta", "Mi Mt"],
  ["Christopher, Christina", "Cr Ca"],
  ["Cecilia, Christopher, Christina", "Ce Cr Ca"],
  ["Ann-Charlotte, Ann-Marie", "AC AM"],
  ["Guest 1, Guest 2", "G1 G2"],
  [`${FAMILY} Berg, Bo`, `${FAMILY} B`],
])("the initials of %s are %s", (names, initials) => {
  expect(initialsOf(names.split(", "))).toEqual(initials.split(" "));
});

test("initials always differ at a table, and fit their dot", () => {
  const name = fc.string({ unit: fc.constantFrom("a", "A", "n", "S", "ß", "1", " ", FAMILY), maxLength: 4 });
  fc.assert(
    fc.property(fc.array(name.map(tidyName), { minLength: 2, maxLength: 6 }), (names) => {
      const initials = initialsOf(names);
      expect(new Set(initials).size).toBe(names.length);
      for (const letters of initials) expect([1, 2]).toContain(graphemes(letters).length);
    }),
    { numRuns: 500 },
  );
});
