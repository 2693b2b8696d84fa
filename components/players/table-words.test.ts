import { expect, test } from "vitest";
import { tableText } from "@/components/features/share/pictures/table";
import { figuresCsv } from "@/lib/transfer/spreadsheet/own-csv/figures";
import { cellText, shortFigure, shownNumber, tableWords } from "./table-words";

const row = {
  id: "a",
  rank: 1,
  games: 40,
  wins: 10,
  fairWins: 9.75,
  averagePlace: 2.675,
  rating: 1042,
  points: -1.005,
};

test("the CSV rounds as the screen does", () => {
  const columns = ["averagePlace", "points", "games"] as const;
  expect(columns.map((column) => cellText("sv", row, column))).toEqual(["2,68", "−1,01", "40"]);
  expect(figuresCsv([columns.map((column) => shownNumber(row, column))], ";")).toBe("\ufeff2,68;-1,01;40\r\n");
  expect([0, 100, 2.5].map((figure) => shortFigure("en", figure))).toEqual(["0", "100", "2.5"]);
});

test("a table as text has whole wins, and says what it is ranked by", () => {
  const people = new Map([["a", { name: "<b>Anna</b>", initials: "A", colour: 0 }]]);
  expect(tableText(tableWords("en", { rankedBy: "wins", rows: [row], games: 40, people }, "Winter", true))).toBe(
    "<b>Anna</b> won\nSvarta Maja · Winter\nRanked by wins, allowing for table size · 40 games\n\n" +
      "1. <b>Anna</b>: 10 wins · 40 games · average place 2.68",
  );
});
