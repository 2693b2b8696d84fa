import fc from "fast-check";
import { expect, test } from "vitest";
import { chance, KINDS, saved } from "./testing/kinds";
import {
  attempt,
  clean,
  csv,
  essence,
  GAME,
  NAMES,
  numbered,
  read,
  sample,
  totalsOf,
  transposed,
} from "./testing/spreadsheets";

const EXPECTED = Object.entries(JSON.parse(sample("misread/expected.json").toString()));
const ASKED = {
  "big-points.csv": ["reading"],
  "near-name-stand-in.csv": ["seat"],
  "other-games-too.csv": ["unconfirmed"],
  "year-of-an-older-game.csv": ["year"],
};

test.each(EXPECTED)("%s", async (name, expected) => {
  const bytes = sample(`misread/${name}`);
  if (expected === null) return expect(await attempt(bytes)).toEqual({ ok: false, error: { kind: "no-scores" } });
  const { games, questions } = await read(bytes, { today: "2026-12-26" });
  expect(games).toMatchObject(expected);
  expect(questions.map(({ kind }) => kind)).toEqual(ASKED[name] ?? []);
});

test.each(Object.entries(KINDS))("%s, in any spelling", async (kind, make) => {
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat(99_999))), async (stream) => {
      const c = chance(() => stream.next().value);
      const { rows, expected } = make(c);
      const { text, inCase } = saved(c, rows, kind.endsWith("spaced"));
      const { games } = await read(text, { today: "2026-12-26" });
      expect(games, text).toMatchObject(expected.map((game) => ({ ...game, players: game.players.map(inCase) })));
    }),
    { numRuns: 30 },
  );
});

test("the grid says what everything was taken for, and its ids take answers", async () => {
  const rows = [
    ["Jul 2023-12-26"],
    ["Giv", ...NAMES, "Öl"],
    ...numbered(GAME).map((row) => [...row, 3]),
    ["Plats", 2, 4, 1, 3],
  ];
  const { columns, rows: lines } = (await read(rows)).grids[0];
  expect(columns.map(({ role }) => role)).toEqual(["deal", "player", "player", "player", "player", "nothing"]);
  expect(lines.map(({ role }) => role)).toEqual(["date", "headings", ...GAME.map(() => "scores"), "nothing"]);
  const answers = { [columns[5].id]: "part", [lines[0].id]: "nothing", [lines[2].id]: "nothing" };
  const points = GAME.slice(1).map((deal) => deal.with(3, deal[3] + 3));
  expect((await read(rows, { answers })).games).toMatchObject([{ players: NAMES, points, date: null }]);
});

test("any columns can be called players", async () => {
  const answers = { "column:B": "player", "column:C": "player", "column:D": "player" };
  const [game] = (await read(sample("misread/not-scores.csv"), { answers })).games;
  expect([game.players, game.points[0]]).toEqual([
    ["minutes", "titleRef", "seats"],
    [15, 75, 2],
  ]);
});

test("a small number that nothing vouches for is asked about", async () => {
  const rows = [
    [...NAMES, "Öl"],
    [50, 61, 104, 66, 7],
    [40, 67, 117, 81, 9],
  ];
  const { games, questions } = await read(rows);
  const unsound = { kind: "unconfirmed", cause: "sum" };
  expect([games[0].players, questions]).toMatchObject([
    NAMES,
    [{ kind: "column", written: "Öl", guess: "nothing" }, unsound],
  ]);
  const answered = await read(rows, { answers: { [questions[0].id]: "player" } });
  expect([answered.games[0].players, answered.questions]).toMatchObject([rows[0], [unsound]]);
});

test("words that could be names are asked about in the midst of a game", async () => {
  const text = csv([NAMES, ...GAME.slice(0, 4), ["Kaffe", "Och", "Tårta", "Nu"], ...GAME.slice(4)]);
  const spreadsheet = await read(text);
  expect([essence(spreadsheet), spreadsheet.questions]).toMatchObject([[clean()], [{ kind: "row", id: "row:6" }]]);
  expect((await read(text, { answers: { "row:6": "headings" } })).games).toHaveLength(2);
});

test("the app's own CSV may have a column of remarks anywhere, or have been through another region's Excel", async () => {
  const lines = sample("misread/own-csv-with-title.csv").toString().split(/\r?\n/);
  const early = lines.map((line, row) => (row > 6 ? line.replace(",", row === 7 ? ",Remarks," : ",fun,") : line));
  const wrapped = lines.map((line) => (line.includes('"') ? `"${line.replaceAll('"', '""')}"` : line));
  for (const changed of [early, wrapped, lines.map((line) => line && `${line},,,,,fun`)]) {
    const game = {
      players: ["Anna", "Bo", "Cecilia", "David"],
      rules: { target: 50 },
      status: "finished",
      doubtful: [],
    };
    expect((await read(changed.join("\n"))).games).toMatchObject([game]);
  }
});

test("BG Stats: sums are added, a play without scores is listed, and other games are passed over", async () => {
  const play = (gameRefId, scores) => ({
    gameRefId,
    playDate: "2025-03-14 19:30:00",
    playerScores: scores.map((score, seat) => ({ playerRefId: Math.min(seat, 2), score })),
  });
  const games = [
    { id: 1, name: "Kortspelet", bggId: 6887 },
    { id: 2, name: "Kingdom Hearts" },
  ];
  const players = [
    { id: 0, name: "Ines " },
    { id: 1, name: "Otto" },
    { id: 2, name: "Anonymous player", isAnonymous: true },
  ];
  const plays = [play(2, ["1", "2"]), play(1, ["4+0+26 + 24", 107, "2*26-20", "41.0"]), play(1, ["3", null, "5"])];
  expect(await read(JSON.stringify({ games, players, plays }))).toMatchObject({
    games: [{ players: ["Ines", "Otto", "", ""], points: [[54, 107, 32, 41]], time: "19:30" }],
    skipped: [{ from: 3 }],
  });
  expect((await attempt(JSON.stringify({ games, players, plays: [] }))).error.format).toBe("other-games");
});

test("an empty row parts no table of results, and Excel's day numbers are dates under any heading", async () => {
  const rows = [["Begun", "Name", "Score"], ...NAMES.map((name, seat) => [45758, name, [101, 72, 98, 93][seat]])];
  expect((await read(rows.toSpliced(2, 0, []))).games).toMatchObject([{ players: NAMES, date: "2025-04-11" }]);
});

const TODAY = { today: "2026-12-26" };
const RESULTS = [
  [54, 107, 32, 41],
  [27, 21, 100, 8],
];
const DATES = ["2025-03-14", "2025-04-15"];
const DATED_RESULTS = RESULTS.map((totals, game) => ({ players: NAMES, points: [totals], date: DATES[game] }));
const told = (totals, between = ", ") => NAMES.map((name, seat) => `${name} ${totals[seat]}`).join(between);

test.each([
  `14 mars 2025: ${told(RESULTS[0])}\n15 april 2025: ${told(RESULTS[1])}`,
  `2025\nMarch 14 - ${told(RESULTS[0], "; ")}.\nApril 15 - ${told(RESULTS[1], " and ")}.`,
  csv(
    [
      ["Datum", ...NAMES],
      ["14 mars 2025", ...RESULTS[0]],
      ["15 april 2025", ...RESULTS[1]],
    ],
    " ",
  ),
  csv(transposed([["Namn", ...NAMES], ...RESULTS.map((totals, game) => [DATES[game], ...totals])]), " "),
])("results typed as a note keep their dates: %j", async (text) => {
  expect(await read(text, TODAY)).toMatchObject({ games: DATED_RESULTS, questions: [] });
});

test("a sentence dates the game that it tells of, and is listed as left out beside another", async () => {
  const beside = (totals) => read([[`14 mars 2025: ${told(totals)}`], NAMES, ...GAME], TODAY);
  expect(await beside(totalsOf(GAME))).toMatchObject({ games: [{ date: DATES[0] }], skipped: [] });
  expect(await beside(RESULTS[0])).toMatchObject({ games: [{ date: null }], skipped: [{ from: 1, to: 1 }] });
});

test.each(["Påsken 2025: 14 mars", "Game 2 March 14, 2025", "2025, 14 mars 12 givar", "14MAR2025", "250314"])(
  "the title %s has its date",
  async (title) => {
    expect((await read([[title], NAMES, ...GAME], TODAY)).games).toMatchObject([{ points: GAME, date: DATES[0] }]);
  },
);

test.each(["PAUS FÖR KAFFE NU", "ÅSA BJÖRN BYTER PLATS"])(
  "%s is no row of names without a question",
  async (remark) => {
    const around = (deals) => read(csv([NAMES, ...deals.toSpliced(3, 0, [], [remark], [])], " ").toUpperCase());
    expect(await around(GAME)).toMatchObject({ games: [{ points: GAME }], questions: [{ kind: "row" }] });
    expect((await around(GAME.slice(0, 5))).questions).toMatchObject([{ kind: "row" }]);
  },
);

test("figures under a list of results are listed as left out", async () => {
  const rows = [["Datum", ...NAMES], ...RESULTS.map((totals, game) => [DATES[game], ...totals])];
  const spreadsheet = await read([...rows, ["Sämsta", 54, 107, 100, 41]]);
  expect(spreadsheet).toMatchObject({ games: DATED_RESULTS, questions: [], skipped: [{ from: 4 }] });
});

test("a lone result that adds up without one of its columns asks about it", async () => {
  const { questions } = await read([
    ["Kassa", ...NAMES],
    [40, ...RESULTS[0]],
  ]);
  expect(questions).toMatchObject([
    { kind: "column", written: "Kassa" },
    { kind: "unconfirmed", cause: "sum" },
  ]);
});

test.each([
  csv([NAMES, ...RESULTS.map((totals, game) => [DATES[game], ...totals])], " "),
  csv([[2025], ["Datum", ...NAMES], ["14 mars", ...RESULTS[0]], ["15 april", ...RESULTS[1]]], " "),
  `14 mars 2025: ${told(RESULTS[0], "p, ")}p (Cecilia vann)\n15 april 2025: ${told(RESULTS[1])}`,
])("a date at the margin moves no score to another name: %j", async (text) => {
  expect(await read(text, TODAY)).toMatchObject({ games: DATED_RESULTS, questions: [] });
});

test.each([
  GAME.map((deal, index) => `Giv ${index + 1}: ${told(deal)}`).join("\n"),
  csv([NAMES, ...GAME.map((deal) => ["-", ...deal])], " "),
])("deals typed as a list: %j", async (text) => {
  expect(essence(await read(text))).toEqual([clean()]);
});

test.each(["14 mars kl 1930", "14 mars 19-22", "March 14, 10 pm", "Klubben, grundad 1998\n14 mars"])(
  "%j has no year",
  async (title) => {
    expect((await read([[title], NAMES, ...GAME], TODAY)).questions).toMatchObject([{ kind: "year" }]);
  },
);

test("players as rows may have their names last", async () => {
  const rows = transposed([["Name", ...NAMES], ...GAME.map((deal, index) => [`Points: Deal ${index + 1}`, ...deal])]);
  expect(essence(await read(rows.map(([name, ...deals]) => [...deals, name])))).toEqual([clean()]);
  expect(essence(await read(rows.map((row) => row.toReversed())))).toEqual([clean()]);
});

test("a full stop after a name makes no fifth player", async () => {
  const text = sample("misread/split-score.csv").toString().replace("Ines", "Ines.");
  expect((await read(text)).games).toMatchObject(Object.fromEntries(EXPECTED)["split-score.csv"]);
});

test("of two columns of points, the one that lacks a deal is left out", async () => {
  const text = sample("misread/blank-points.csv").toString().replace(/^\w+,/gm, "");
  expect((await read(text)).games).toMatchObject(Object.fromEntries(EXPECTED)["blank-points.csv"]);
});
