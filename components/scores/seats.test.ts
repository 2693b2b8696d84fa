import { expect, test } from "vitest";
import { initialsOf } from "@/lib/protocol";
import { columnNames, shortNames } from "./seats";

const seatsNamed = (...names) => initialsOf(names).map((initials, place) => ({ initials, name: names[place] }));

test("a long name gives way to a first name, unless another player shares it", () => {
  const seats = seatsNamed("Wilhelmina Gyllenstierna", "Anna Karlsson-Lind", "Anna Svensson-Berg", "Bo Ek");
  expect(shortNames(seats)).toEqual(["Wilhelmina", "AK", "AS", "Bo Ek"]);
});

test("the more columns there are, the shorter their names", () => {
  const six = seatsNamed("Wilhelmina Gyllenstierna", "Karl-Johan", "Cecilia", "B", "David", "Eva");
  expect(columnNames(six.slice(0, 4))).toEqual(["Wilhelmina", "Karl-Johan", "Cecilia", "B"]);
  expect(columnNames(six)).toEqual([null, "Karl", "Cecilia", "B", "David", "Eva"]);
});
