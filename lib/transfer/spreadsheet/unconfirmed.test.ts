import { expect, test } from "vitest";
import {
  attempt,
  clean,
  essence,
  GAME,
  NAMES,
  numbered,
  read,
  running,
  totalsOf,
  transposed,
} from "./testing/spreadsheets";

const RESULTS = [
  [54, 107, 32, 41],
  [27, 21, 100, 8],
];
const results = RESULTS.map((totals) => ({ players: NAMES, points: [totals] }));

test.each([
  (name) => `Total ${name[0]}`,
  (name) => `Σ${name[0]}`,
  (name) => `${name} hittills`,
  (name) => name[0],
  () => "Yht.",
  () => "",
])("running totals beside the points are no players: %s", async (heading) => {
  for (const points of [GAME, GAME.slice(0, 3)]) {
    const [own, totals] = [
      [NAMES, ...points],
      [NAMES.map(heading), ...running(points)],
    ];
    for (const join of [(a, b) => [...a, ...b], (a, b) => [...a, "", ...b], (a, b) => transposed([a, b]).flat()]) {
      const rows = own.map((row, index) => [index || "Giv", ...join(row, totals[index])]);
      expect(essence(await read(rows)), rows.join("\n")).toEqual([clean(points)]);
    }
  }
});

test.each([
  [1, 0],
  [1, ""],
  ["x", ""],
  ["✓", ""],
  ["ja", "nej"],
  ["TRUE", "FALSE"],
])("%j and %j are ticks", async (yes, no) => {
  for (const ticked of [[2], [1, 5], [0, 2, 3, 7]]) {
    for (const rows of [GAME, running(GAME)]) {
      const ticks = rows.map((row, deal) => [...row, ticked.includes(deal) ? yes : no]);
      expect(essence(await read([[...NAMES, "Slam"], ...ticks]))).toEqual([clean()]);
    }
  }
});

const FIGURES = [
  ["Damer", 1, 4, 2, 2],
  ["Bästa", 0, 0, 0, 0],
  ["Sämsta", 26, 26, 22, 26],
  ["Nollor", 2, 1, 3, 2],
];

test.each(["Statistik", ""])("statistics under %j are no game, beside the deals or below", async (corner) => {
  const [side, game] = [
    [[corner, ...NAMES], ...FIGURES],
    [["Giv", ...NAMES], ...numbered(GAME)],
  ];
  for (const rows of [
    game.map((row, index) => [...row, "", ...(side[index] ?? [])]),
    game.map((row, index) => [...row, ...(side[index] ?? [])]),
    [...game, [], ...side],
    [["", ...NAMES], ...GAME.map((row) => ["", ...row]), ...FIGURES],
  ]) {
    expect(essence(await read(rows)), rows.join("\n")).toEqual([clean()]);
  }
});

test.each([
  ["Spel", "Hjärter", "Tärning"],
  ["Vad", "Svarta Maja", "Skitgubbe"],
  ["Game", "", "Whist"],
  ["Game", " ", "Uno"],
])("under %s, rows of another game are asked about", async (heading, hearts, other) => {
  const rows = [
    ["Datum", heading, ...NAMES],
    ["2025-03-14", hearts || 1, ...RESULTS[0]],
    ["2025-03-15", other, 104, 52, 26, 78],
    ["2025-03-16", hearts || 2, ...RESULTS[1]],
  ];
  const spreadsheet = await read(rows);
  expect(spreadsheet).toMatchObject({
    games: results,
    questions: [{ cause: "other-game", rows: 1 }],
    skipped: [{ from: 3 }],
  });
  expect((await read(rows, { answers: { [spreadsheet.questions[0].id]: "keep" } })).games).toHaveLength(3);
});

test("a result that no deals add up to is asked about, and left out unless it ends at the target", async () => {
  const rows = [NAMES, ...RESULTS, ...RESULTS, [54, 107, 32, 42], [212, 187, 240, 166]];
  const { games, questions } = await read(rows);
  expect(games).toHaveLength(5);
  expect(questions).toMatchObject([
    { cause: "sum", guess: "keep", written: "Åsa 54, Björn 107, Cecilia 32, David 42" },
    { cause: "sum", guess: "leave-out" },
  ]);
  expect((await read(rows, { answers: { [questions[0].id]: "leave-out" } })).games).toHaveLength(4);
});

test("a table of places is no scores", async () => {
  const places = [
    [1, 3, 4, 2],
    [4, 3, 2, 1],
    [2, 2, 1, 4],
    [3, 1, 4, 2],
    [1, 2, 3, 4],
  ];
  const dated = places.map((row, day) => [`2025-03-1${day}`, ...row]);
  for (const rows of [
    [NAMES, ...places],
    [["Omgång", ...NAMES], ...numbered(places), ["Summa", ...totalsOf(places)]],
    [["Datum", ...NAMES], ...dated],
    transposed([["Namn", ...NAMES], ...numbered(places)]),
    dated.map(([date, ...row]) => [`${date}: ${NAMES.map((name, seat) => `${name} ${row[seat]}`).join(", ")}`]),
  ]) {
    expect(await attempt(rows), rows.join("\n")).toEqual({ ok: false, error: { kind: "no-scores" } });
  }
});

test.each(["Place", "Plats", "Var", "Venue"])(
  "a column of words under %s is where the game was played",
  async (heading) => {
    const places = ["Stugan", "Hos Bo"];
    const expected = results.map((game, index) => ({ ...game, place: places[index] }));
    const across = RESULTS.map((totals, game) => [`2025-03-1${game}`, places[game], ...totals]);
    expect((await read([["Datum", heading, ...NAMES], ...across])).games).toMatchObject(expected);
    const listed = across.flatMap(([date, place, ...totals]) =>
      NAMES.map((name, seat) => [date, place, name, totals[seat]]),
    );
    expect((await read([["Datum", heading, "Namn", "Poäng"], ...listed])).games).toMatchObject(expected);
    const deals = GAME.map((row, deal) => [...row, deal ? "" : "Stugan"]);
    expect((await read([[...NAMES, heading], ...deals])).games).toMatchObject([{ ...clean(), place: "Stugan" }]);
  },
);

test("a column of ranks under Place is not", async () => {
  const rows = NAMES.map((name, seat) => [name, RESULTS[0][seat], ["3rd", "4th", "1st", "2nd"][seat]]);
  expect((await read([["Name", "Score", "Place"], ...rows])).games).toMatchObject([{ ...results[0], place: null }]);
});
