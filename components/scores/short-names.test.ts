import fc from "fast-check";
import { expect, test } from "vitest";
import { graphemes, initialsOf, tidyName } from "@/lib/names";
import { sideSeat } from "./seats";
import { columnNames, shortNames } from "./short-names";

const seatsNamed = (...names) => initialsOf(names).map((initials, place) => ({ initials, name: names[place] }));

test.each([
  [14, "Wilhelmina Gyllenstierna, Bo Ek", "Wilhelmina G., Bo Ek"],
  [14, "Anna Karlsson-Lind, Anna Svensson-Berg, Anna", "Anna K., Anna S., Anna"],
  [14, "Ann-Charlotte Berg, Ann", "Ann-Charlotte, Ann"],
  [7, "Ann-Charlotte, Bo", "Ann-C., Bo"],
  [7, "Ann-Charlotte, Ann-Christin", "Ann-Cha., Ann-Chr."],
  [7, "Wilhelmina, Bo", "Wilhel., Bo"],
  [9, "Christopher, Christina", "Christop., Christina"],
  [7, "Christopher, Christina", "Christo., Christi."],
  [7, "Alexandra, Alexander", "Alexandra, Alexander"],
  [4, "Christopher, Christina", "Cr, Ca"],
  [7, "Maximilian Berg, Maximilian Lindberg", "Maxi. B., Maxi. L."],
  [14, "Anna Karlsson-Lind, Anna Kling-Berglund", "Anna Ka., Anna Kl."],
])("in %i letters, %s are %s", (longest, names, short) => {
  expect(shortNames(seatsNamed(...names.split(", ")), longest)).toEqual(short.split(", "));
});

test("a name is told from a namesake who sits at another table", () => {
  const [anna, bo] = seatsNamed("Anna Karlsson-Lind", "Bo");
  expect(shortNames([{ ...anna, namesakes: ["Anna Kling"] }, bo])).toEqual(["Anna Ka.", "Bo"]);
});

test.each([
  [14, "Christopher Montgomery-Smythe", "Christopher Montgomery-Jones", "Christopher MS"],
  [7, "Christopher Montgomery-Smythe", "Christopher Montgomery-Jones", "Chri. MS"],
  [10, "Christopher", "Christopher Montgomery-Jones", "Christoph."],
  [14, "Alexandra Lindqvist", "Alexandra Lindberg", "Alexandra Lindqvist"],
])("in %i letters, %s is never a mere initial while %s plays elsewhere", (longest, name, namesake, short) => {
  const [seat, bo] = seatsNamed(name, "Bo");
  expect(shortNames([{ ...seat, namesakes: [namesake] }, bo], longest)).toEqual([short, "Bo"]);
});

test("a partner is told from those of the other side", () => {
  const seats = seatsNamed("Christopher", "Christina", "Ann-Charlotte", "Bo");
  const sides = [sideSeat(seats, [0, 2]), sideSeat(seats, [1, 3])];
  expect(shortNames(sides)).toEqual(["Christo. & Ann-C.", "Christi. & Bo"]);
});

test("short names fit, and differ at a table", () => {
  const name = fc.string({ unit: fc.constantFrom("An", "n", "a", "-", " ", "👍🏽"), minLength: 1, maxLength: 12 });
  const names = fc.uniqueArray(name.map(tidyName).filter(Boolean), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(names, fc.integer({ min: 7, max: 14 }), (names, longest) => {
      const short = shortNames(seatsNamed(...names.map((name) => `Eva${name}`)), longest);
      expect(new Set(short).size).toBe(names.length);
      for (const each of short) expect(graphemes(each.replace(/\.$/, "")).length).toBeLessThanOrEqual(longest + 2);
    }),
  );
});

test("only a name that runs from right to left is fenced in", () => {
  expect(shortNames(seatsNamed("שרה", "محمد", "Åsa", "李"))).toEqual([
    "\u2068שרה\u2069",
    "\u2068محمد\u2069",
    "Åsa",
    "李",
  ]);
});

test("the more columns there are, the shorter their names", () => {
  const six = seatsNamed(
    "Wilhelmina Gyllenstierna",
    "Karl-Johan",
    "Cecilia",
    "B",
    "Maximilian Berg",
    "Maximilian Lindberg",
  );
  expect(columnNames(six.slice(0, 4))).toEqual(["Wilhelmina", "Karl-Johan", "Cecilia", "B"]);
  expect(columnNames(six)).toEqual(["Wilhel.", "Karl-J.", "Cecilia", "B", "Maxi. B.", "Maxi. L."]);
});
