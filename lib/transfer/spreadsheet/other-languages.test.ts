import { expect, test } from "vitest";
import { clean, essence, GAME, NAMES, read, SHORT_GAME, transposed } from "./testing/spreadsheets";

const OTHERS = ["Saga", "Tom", "Uma", "Vide"];
const RESULTS = [
  { date: "2025-10-02", players: NAMES, points: [[101, 72, 98, 93]] },
  { date: "2025-10-02", players: OTHERS, points: [[60, 66, 113, 21]] },
  { date: "2025-10-16", players: NAMES, points: [[33, 29, 57, 115]] },
  { date: "2025-10-16", players: OTHERS, points: [[54, 107, 32, 41]] },
];

test.each(["14. März 2025", "14 marts 2025", "14. maaliskuuta 2025", "14 de marzo de 2025", "14 MAART 2025"])(
  "%s is a date",
  async (title) => {
    expect(await read([[title], NAMES, ...GAME])).toMatchObject({ games: [{ date: "2025-03-14" }], questions: [] });
  },
);

test.each(["14 Spieler 2025", "Hos Maj 2 partier"])("%s is none", async (title) => {
  expect(await read([[title], NAMES, ...GAME])).toMatchObject({ games: [{ date: null }], questions: [] });
});

test("14.03 beside a year is a day, under any headings", async () => {
  const rows = [
    ["Jahr", "Tag", ...NAMES],
    [2025, "14.03", 54, 107, 32, 41],
    [2025, "18.04", 27, 21, 100, 8],
  ];
  expect((await read(rows)).games).toMatchObject([{ date: "2025-03-14" }, { date: "2025-04-18" }]);
});

test("names and then their scores are paired, though a table's number stands before them", async () => {
  const headings = ["Spieler", "Punkte"].flatMap((word) => NAMES.map((_, seat) => `${word} ${seat + 1}`));
  const rows = RESULTS.map(({ date, players, points }, game) => [date, 1 + (game % 2), ...players, ...points[0]]);
  expect(await read([["Datum", "Tisch", ...headings], ...rows])).toMatchObject({ games: RESULTS, questions: [] });
});

test("tables with names part the results of one day", async () => {
  const rows = RESULTS.flatMap(({ date, players, points }, game) =>
    players.map((name, seat) => [name, date, ["Küche", "Saal"][game % 2], points[0][seat]]),
  );
  const byName = rows.toSorted((a, b) => a[0].localeCompare(b[0], "en"));
  const { games } = await read([["Spieler", "Datum", "Tisch", "Punkte"], ...byName]);
  expect(games).toHaveLength(4);
  for (const game of RESULTS) expect(games).toContainEqual(expect.objectContaining(game));
});

test("tables with names part players who are rows", async () => {
  const table = (name, players, deals) => transposed([players, players.map(() => name), ...deals]);
  const rows = [...table("A", NAMES, GAME.slice(0, 3)), ...table("B", OTHERS, SHORT_GAME)];
  const spreadsheet = await read([["Spieler", "Tisch", "Punkte 1", "Punkte 2", "Punkte 3"], ...rows]);
  expect(essence(spreadsheet)).toEqual([clean(GAME.slice(0, 3)), clean(SHORT_GAME, OTHERS)]);
});
