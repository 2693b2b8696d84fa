import { readFileSync } from "node:fs";
import { readSheet } from "../..";

export const NAMES = ["Åsa", "Björn", "Cecilia", "David"];
export const GAME = [
  [4, 17, 0, 5],
  [0, 3, 22, 1],
  [26, 26, 0, 26],
  [2, 0, 9, 15],
  [16, 5, 5, 0],
  [1, 19, 6, 0],
  [0, 8, 4, 14],
  [7, 13, 0, 6],
  [3, 20, 2, 1],
];
export const SHORT_GAME = [
  [13, 13, 0, 0],
  [0, 1, 25, 0],
  [5, 2, 3, 16],
];

export function sample(name) {
  return readFileSync(new URL(`samples/${name}`, import.meta.url));
}

export function running(points) {
  let totals = points[0].map(() => 0);
  return points.map((row) => (totals = totals.map((total, seat) => total + row[seat])));
}

export const totalsOf = (points) => running(points).at(-1);
export const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
export const numbered = (rows) => rows.map((row, index) => [index + 1, ...row]);
export const csv = (rows, separator = ",") => rows.map((row) => row.join(separator)).join("\n") + "\n";

/** Reads bytes, text or rows of cells. */
export function attempt(spreadsheet, hints?) {
  const text = Array.isArray(spreadsheet) ? csv(spreadsheet, ";") : spreadsheet;
  return readSheet(typeof text === "string" ? new TextEncoder().encode(text) : text, hints);
}

export async function read(spreadsheet, hints?) {
  const result = await attempt(spreadsheet, hints);
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

export const essence = ({ games }) => games.map(({ players, points, doubtful }) => ({ players, points, doubtful }));
export const clean = (points = GAME, players = NAMES) => ({ players, points, doubtful: [] });

const PASSES = ["V", "H", "M", "-"];
const dashed = (row) => row.map((point) => point || "–");
const blanked = (row) => row.map((point) => point || "");
const long = (names, rows, before = []) =>
  rows.flatMap((row, deal) => names.map((name, seat) => [...before, deal + 1, name, row[seat]]));

/** Ways to lay one game out, each as rows of cells. `rows` is its points or its running totals. */
export const LAYOUTS = {
  bare: (names, rows) => [names, ...rows],
  "numbered, with totals": (names, rows, totals) => [["Deal", ...names], ...numbered(rows), ["Total", ...totals]],
  "an empty corner": (names, rows, totals) => [["", ...names], ...numbered(rows), ["S:a", ...totals]],
  "an unlabelled totals row": (names, rows, totals) => [["#", ...names], ...numbered(rows), [], ["", ...totals]],
  "totals on top": (names, rows, totals) => [["HAND", ...names], ["TOTALT", ...totals], ...numbered(rows)],
  "deals in words": (names, rows) => [["", ...names], ...rows.map((row, deal) => [`Giv ${deal + 1}`, ...row])],
  "an unknown word for deals": (names, rows) => [["Spelrunda", ...names], ...numbered(rows)],
  "newest first": (names, rows) => [["Round", ...names], ...numbered(rows).reverse()],
  "dashes for nothing": (names, rows) => [["Giv", ...names], ...numbered(rows.map(dashed))],
  "blanks for nothing": (names, rows) => [names, ...rows.map(blanked)],
  "a title, margins and empty rows": (names, rows) => [
    [],
    ["", "Hjärter hos mormor, julen"],
    ["", "Plats:", "Visby"],
    [],
    ["", "Nr", "", ...names.flatMap((name) => [name, ""])],
    ...numbered(rows).flatMap(([deal, ...row]) => [["", deal, "", ...row.flatMap((point) => [point, ""])], []]),
  ],
  "pass, dealer, date and sum": (names, rows, totals) => [
    ["DATUM", "giv", "Givare", "skicka", ...names, "Summa", "Kommentar"],
    ...rows.map((row, deal) => [
      "2026-12-18",
      deal + 1,
      names[deal % names.length],
      PASSES[deal % 4],
      ...blanked(row),
      row.reduce((a, b) => a + b),
      deal === 1 ? "Total kaos" : "",
    ]),
    ["", "Summa", "", "", ...totals],
  ],
  "passes and no numbers": (names, rows) => [
    ["Pass", ...names],
    ...rows.map((row, deal) => [["Left", "Right", "Across", "No pass"][deal % 4], ...row]),
  ],
  "a column of something else": (names, rows) => [
    ["Deal", ...names, "Minutes"],
    ...numbered(rows).map((row) => [...row, 5 + (row[0] % 3)]),
  ],
  "rows prepared ahead": (names, rows, totals) => [
    ["Deal", ...names, "Check"],
    ...numbered([...rows, [], [], []]),
    ["Sum", ...totals],
    ["Place", ...names.map((_, seat) => seat + 1)],
    ["Winner", names[0]],
  ],
  "a header on each page": (names, rows) => [
    ["Deal", ...names],
    ...numbered(rows).slice(0, 4),
    [],
    ["Deal", ...names],
    ...numbered(rows).slice(4),
  ],
  "a row of units": (names, rows) => [["Deal", ...names], ["", ...names.map(() => "pts")], ...numbered(rows)],
  "players as rows": (names, rows, totals) =>
    transposed([["Spelare", ...names], ...numbered(rows), ["Totalt", ...totals]]),
  "players as bare rows": (names, rows) => transposed([names, ...rows.map(dashed)]),
  "players as rows, with blanks and extras": (names, rows) => [
    ["Hearts night"],
    [],
    ...transposed([
      ["", "Pass", ...names, "Sum"],
      ...rows.map((row, deal) => [`Deal ${deal + 1}`, PASSES[deal % 4], ...blanked(row), row.reduce((a, b) => a + b)]),
    ]),
  ],
  "a row per player": (names, rows) => [["Hand no.", "Player name", "Score"], ...long(names, rows)],
  "a row per player, sorted by player": (names, rows) => [
    ["Parti", "Giv", "Namn", "Poäng"],
    ...names.flatMap((name) => long(names, rows, [7]).filter((row) => row[2] === name)),
  ],
  "a row per player, without deals": (names, rows) => [
    ["player", "points"],
    ...long(names, rows).map((row) => row.slice(1)),
  ],
};
