import { expect, test } from "vitest";
import { GAME, NAMES, read, SHORT_GAME } from "../testing/spreadsheets";
import { workbook } from "../testing/workbooks";

const today = "2026-12-25";
const dated = (...dates) => [
  ["Game", "Date", ...NAMES],
  ...dates.flatMap((date, game) => SHORT_GAME.map((row) => [game + 1, date, ...row])),
];
const SPELLINGS =
  "2026-12-18|2026/12/18|18/12/2026|12/18/2026|18.12.2026|18/12 2026|18/12-26|12/18/26|18 dec 2026|18-Dec-26|December 18th, 2026|fredag den 18:e december 2026|20261218|2026-12-18 00:00:00".split(
    "|",
  );

test.each(SPELLINGS)("%s, in a column and in a title", async (date) => {
  for (const rows of [dated(date), [[`Svarta Maja ${date}`], NAMES, ...GAME]]) {
    expect(await read(rows, { today })).toMatchObject({ games: [{ date: "2026-12-18", time: null }], questions: [] });
  }
});

test.each(["261218", "46374"])("%s is a date only under that heading", async (date) => {
  expect((await read(dated(date))).games[0].date).toBe("2026-12-18");
  expect((await read([[`Hearts ${date}`], NAMES, ...GAME])).games[0].date).toBeNull();
});

test.each(["2026-12-18T19:05:00", "12/18/2026 7:05 PM", "18/12 2026 kl 19:05"])("%s has a time", async (date) => {
  expect((await read(dated(date))).games).toMatchObject([{ date: "2026-12-18", time: "19:05" }]);
});

test("day or month first is asked once, and the answer holds for the file", async () => {
  const rows = dated("5/5/2026", "03/04/2026", "1/2/2026");
  expect((await read(rows)).questions).toEqual([
    {
      kind: "date-order",
      id: "date-order",
      options: ["day-first", "month-first"],
      guess: "day-first",
      written: "03/04/2026",
      dates: ["2026-04-03", "2026-03-04"],
    },
  ]);
  const answered = await read(rows, { answers: { "date-order": "month-first" } });
  expect(answered.games.map((game) => game.date)).toEqual(["2026-05-05", "2026-03-04", "2026-01-02"]);
  expect(answered.questions).toEqual([]);
});

test("one date that can only go one way settles the others", async () => {
  const { games, questions } = await read(dated("3/4/2026", "3/14/2026"));
  expect([games[0].date, questions]).toEqual(["2026-03-04", []]);
});

test("three short numbers may begin with the year", async () => {
  const { games, questions } = await read(dated("26-12-18"), { today });
  expect([games[0].date, questions[0].dates]).toEqual(["2026-12-18", ["2018-12-26", "2026-12-18"]]);
});

test("a date without a year is not in the future", async () => {
  expect((await read(dated("30 dec"), { today })).games[0].date).toBe("2025-12-30");
});

test("the file's name is the last resort, and when it was exported is none", async () => {
  const rows = [["Exported 2026-12-24"], NAMES, ...GAME];
  expect((await read(rows)).games[0].date).toBeNull();
  expect((await read(rows, { fileName: "hearts_2026-12-18.csv" })).games[0].date).toBe("2026-12-18");
});

test.each(["Omgång 2/3", "Round 1/3", "Match 1/3", "Spel 1/3", "Hand: 3/3", "Parti nr 1/3", "Sida 1/2"])(
  "%s is a count",
  async (title) => {
    expect(await read([[title], NAMES, ...GAME], { today })).toMatchObject({ games: [{ date: null }], questions: [] });
  },
);

test.each(["Match 18/12", "Game 12/18/26", "Spel 12/18 2026", "Round 1/3, 18/12"])("%s has a date", async (title) => {
  expect((await read([[title], NAMES, ...GAME], { today })).games[0].date).toBe("2026-12-18");
});

test.each(["18 Dec", "18/12"])("the year of %s is asked for, unless the file has it somewhere", async (date) => {
  const dateOf = async (rows, hints?) => (await read(rows, hints)).games[0].date;
  expect(await read(dated(date))).toMatchObject({
    games: [{ date: null }],
    questions: [{ kind: "year", guess: "none" }],
  });
  expect((await read(dated(date), { today })).questions).toMatchObject([{ kind: "year", guess: "2026" }]);
  expect(await dateOf(dated(date), { today, answers: { year: "2019" } })).toBe("2019-12-18");
  expect(await dateOf([["Säsong 2021/22"], ...dated(date)])).toBe("2021-12-18");
  expect(await dateOf(await workbook({ "Hjärter 2020": dated(date) }))).toBe("2020-12-18");
});

test("a date in the future is left out until the person keeps it", async () => {
  const rows = dated("2062-12-18");
  expect(await read(rows, { today })).toMatchObject({ games: [{ date: null }], questions: [{ kind: "future-date" }] });
  expect((await read(rows, { today, answers: { "future-date": "keep" } })).games[0].date).toBe("2062-12-18");
});

test("a game has the date above it only if that heads the evening, or the person says so", async () => {
  const datesOf = async (rows, answers?) => (await read(rows, { answers })).games.map(({ date }) => date);
  const rows = [["2024-05-17"], NAMES, ...GAME, [], NAMES, ...SHORT_GAME];
  expect(await datesOf(rows)).toEqual(["2024-05-17", null]);
  expect(await datesOf(rows, { "date-above": "same" })).toEqual(["2024-05-17", "2024-05-17"]);
  expect(await datesOf([["2024-05-17"], NAMES, ...GAME, [], ...SHORT_GAME])).toEqual(["2024-05-17", null]);
  const evening = [["2024-05-17"], ["Game 1"], NAMES, ...GAME, [], ["Game 2"], NAMES, ...SHORT_GAME];
  expect(await datesOf(evening)).toEqual(["2024-05-17", "2024-05-17"]);
});

test.each([
  "2025-03-15 00:00",
  "3/15/2025, 12:00 AM",
  "15 mars 2025 kl 00.00",
  "March 15, 2025 12 am",
  "15/3 2025 midnatt",
])("%s is at midnight", async (date) => {
  for (const rows of [dated(date), [[date], NAMES, ...GAME]]) {
    expect((await read(rows)).games).toMatchObject([{ date: "2025-03-15", time: "00:00" }]);
  }
});

test.each([
  ["Julafton 2024", "2024-12-24"],
  ["Christmas Eve, 2023", "2023-12-24"],
  ["nyårsafton -22", "2022-12-31"],
  ["2021 New Year’s Eve", "2021-12-31"],
  ["Midsommarafton 2024", "2024-06-21"],
  ["Midsummer's Eve 2021", "2021-06-25"],
  ["MIDSUMMER EVE 2026", "2026-06-19"],
  ["Påskafton 2025", "2025-04-19"],
  ["Good Friday 2024", "2024-03-29"],
  ["Påskdagen 1981", "1981-04-19"],
  ["Annandag påsk -24", "2024-04-01"],
  ["Kristi himmelsfärdsdag 2023", "2023-05-18"],
  ["Pingstafton 2022", "2022-06-04"],
  ["Valborg 2023", "2023-04-30"],
  ["Trettondagsafton 2025", "2025-01-05"],
])("%s is a date", async (written, date) => {
  const told = `${written}: Åsa 54, Björn 107, Cecilia 32, David 41`;
  for (const rows of [
    dated(written),
    [[written], NAMES, ...GAME],
    told,
    `${written}\n${[NAMES, ...GAME].map((row) => row.join(" ")).join("\n")}`,
  ]) {
    expect(await read(rows, { today })).toMatchObject({ games: [{ players: NAMES, date }], questions: [] });
  }
});

test("a feast takes its year from the heading, or is asked about", async () => {
  expect((await read([["2023"], ...dated("Midsommarafton")])).games[0].date).toBe("2023-06-23");
  expect(await read(dated("Julafton"))).toMatchObject({ games: [{ date: null }], questions: [{ kind: "year" }] });
  expect((await read([["Dagen före julafton 2024"], NAMES, ...GAME])).games[0].date).toBeNull();
});

test("a year is never borrowed from an older game without a question", async () => {
  const titled = (...titles) => titles.flatMap((title) => [[title], NAMES, ...GAME, []]);
  for (const [titles, date] of [
    [["Midsommar 2024", "27 dec"], null],
    [["Hjärter 2023", "14 mars 2025", "21 mars"], "2025-03-21"],
    [["26 dec 2024", "2 jan"], "2025-01-02"],
    [["3 jan 2021", "27 dec"], null],
  ]) {
    const { games, questions } = await read(titled(...titles), date ? { today } : {});
    expect([games.at(-1).date, questions.map(({ kind }) => kind)]).toEqual([date, ["year"]]);
  }
});

test("a result without a date does not take that of the result above", async () => {
  const result = (date) => NAMES.map((name, seat) => [seat ? "" : date, name, [54, 107, 32, 41][seat]]);
  expect(await read([["Datum", "Namn", "Poäng"], ...result("2025-03-14"), ...result("")])).toMatchObject({
    games: [{ date: "2025-03-14" }, { date: null }],
    questions: [{ kind: "date-above" }],
  });
});
