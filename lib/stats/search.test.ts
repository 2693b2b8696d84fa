import { expect, test } from "vitest";
import { searchKey, termsOf } from "./search";

const finds = (search, { date = "2025-12-24", text = "", swedish = true } = {}) =>
  termsOf(search, swedish).every(({ isIn, isOn }) => isIn(searchKey(text)) || isOn(date));

test.each([
  ...[
    "24 december",
    "24 Dec",
    "24 dec.",
    "24dec",
    "24-dec-25",
    "den 24:e december 2025",
    "24e december",
    "24. december",
  ],
  ...["December 24", "Dec 24th, 2025", "the 24th of December", "Wednesday, 24 December 2025", "onsdag 24 december"],
  ...["24/12", "24/12 2025", "24/12-25", "24/12/2025", "24.12.2025", "24.12.", "12/24", "12/24/25", "12-24", "12/2025"],
  ...[
    "2025-12-24",
    "2025/12/24",
    "25-12-24",
    "251224",
    "20251224",
    "2025-12",
    "2025",
    "december",
    "dec 2025",
    "onsdag",
  ],
])("%s is Christmas Eve 2025", (search) => {
  expect([finds(search), finds(search, { date: "2024-11-23" })]).toEqual([true, false]);
});

test.each([
  "4 december",
  "12 december",
  "24 november",
  "24 dec 2024",
  "24/11",
  "24/12/24",
  "241225",
  "fredag",
  "ons",
  ".",
])("%s is not", (search) => expect(finds(search)).toBe(false));

test.each(["24 december", "2025-12-24", "december 24"])("%s is found all the while that it is typed", (search) => {
  const starts = Array.from(search, (_, index) => search.slice(0, index + 1)).slice(2);
  expect(starts.filter((start) => !finds(start) && start !== "december 2")).toEqual([]);
});

test("both languages' months are known, and 3/4 is in April", () => {
  for (const search of ["3 maj", "May 3rd", "03/05", "2025-5-3"])
    expect(finds(search, { date: "2025-05-03" })).toBe(true);
  expect([finds("3/4", { date: "2025-04-03" }), finds("3/4", { date: "2025-03-04" })]).toEqual([true, false]);
});

test("a day beside a month is a date, not a day and the start of a name", () => {
  expect(finds("24 maj", { text: "Maja" })).toBe(false);
  expect(finds("24 maja", { text: "Maja" })).toBe(true);
  expect(finds("24 maj", { text: "Revansch den 24 maj!" })).toBe(true);
  expect(finds("4 maj", { text: "Revansch den 24 maj!" })).toBe(false);
});

test.each([
  ["cafe", "Café Linné", true, true],
  ["CAFÉ", "cafe", true, true],
  ["cafe\u0301", "Café", true, true],
  ["muller", "Müller", true, true],
  ["sören", "Søren", true, true],
  ["lukasz", "Łukasz", true, true],
  ["maja's", "Maja’s kitchen", true, true],
  ["ake", "Åke", false, true],
  ["malmo (a", "Malmö (ånyo)", false, true],
  ["åke", "Akela", false, false],
  ["här", "hår", false, false],
  ["a.", "ab", false, false],
])("%s in %s: %s in Swedish, %s in English", (search, text, inSwedish, inEnglish) => {
  expect([true, false].map((swedish) => finds(search, { text, swedish }))).toEqual([inSwedish, inEnglish]);
});

test.each(["24/12 -25", "24/12 –25", "24 dec -25", "24/12 '25", "24/12 -", "24/12 -2", '"24 december"'])(
  "%s is Christmas Eve",
  (search) => expect([finds(search), finds(search, { date: "2025-12-23" })]).toEqual([true, false]),
);

test("a year after a space and a dash rules other years out", () => {
  expect([finds("24/12 -26"), finds("24/12 -26", { date: "2026-12-24" })]).toEqual([false, true]);
});

test.each(["Anna, Bo", "Anna,Bo", "anna och bo", "Anna and Bo", "Anna & Bo", "Anna&Bo", "Bo, Anna och Eva, 24 dec"])(
  "%s takes everyone who is named",
  (search) => expect(["Eva Bo Anna", "Eva Anna"].map((text) => finds(search, { text }))).toEqual([true, false]),
);

test("on its own, and is the start of a name", () => {
  expect(["Anders", "Bo"].map((text) => finds("and", { text }))).toEqual([true, false]);
});

test.each(['"hos Åke"', "”hos Åke”", "“HOS  åke”", '"hos Å', 'kaffe "hos Åke"'])("%s is a phrase", (search) => {
  expect(["Kaffe hos Åke.", "Åke hos Bo, kaffe"].map((text) => finds(search, { text }))).toEqual([true, false]);
});

test("a closed phrase is whole words, and its commas and ands are its own", () => {
  expect(["Bo", "Bosse"].map((text) => finds('"Bo"', { text }))).toEqual([true, false]);
  expect(["Fox and Hounds", "Fox Hounds"].map((text) => finds('"fox and hounds"', { text }))).toEqual([true, false]);
});
