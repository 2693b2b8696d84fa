import { expect, test } from "vitest";
import { hasTwoColumns, readNames } from "./name-list";

test.each([
  "Anna\nBo Ek\nEva-Lena",
  "Anna, Bo Ek och Eva-Lena",
  "\ufeffAnna\r\n\r\n Bo  Ek \r\nEva-Lena\r\n",
  "1. Anna\n2) Bo Ek\n3 Eva-Lena",
  "- Anna\n• Bo Ek\n[x] Eva-Lena",
  '"Anna" <anna@example.org>; Bo Ek <bo@example.org>; Eva-Lena;',
  "17\tAnna\t070-123 45 67\n18\tBo Ek\t\n19\tEva-Lena\teva@example.org",
])("%j is three people", (list) => {
  expect([readNames(list), hasTwoColumns(list)]).toEqual([{ names: ["Anna", "Bo Ek", "Eva-Lena"], twice: [] }, false]);
});

test("a name that is repeated comes once, and is told of", () => {
  expect(readNames("Anna, Bo, anna")).toEqual({ names: ["Anna", "Bo"], twice: ["Anna"] });
});

test("two columns can be read either way", () => {
  const list = "Anna\tEk\nBo\tLind";
  expect(hasTwoColumns(list)).toBe(true);
  expect(readNames(list, true).names).toEqual(["Anna Ek", "Bo Lind"]);
  expect(readNames(list).names).toHaveLength(4);
});
