import { expect, test } from "vitest";
import { clean, essence, GAME, LAYOUTS, NAMES, read, running, transposed } from "./testing/spreadsheets";

const SIX = [...NAMES, "Erik", "Frida"];
const list = LAYOUTS["a row per player, without deals"];

test("a blank column in a short game stays at the table, unless noughts are written", async () => {
  const long = [
    [14, 2, 2, 3, 2, 3],
    [2, 4, 1, 1, 17, 1],
    [17, 1, 2, 3, 1, 2],
  ];
  const sheet = (first) => [SIX, first, [18, 5, 14, 6, "", 9], [], ["Revansch"], ...running(long)];
  const short = [
    [2, 2, 13, 3, 0, 6],
    [16, 3, 1, 3, 0, 3],
  ];
  expect(essence(await read(sheet([2, 2, 13, 3, "", 6])))).toEqual([clean(short, SIX), clean(long, SIX)]);
  expect((await read(sheet([4, 0, 13, 3, "", 6]))).games[0].players).toEqual(SIX.toSpliced(4, 1));
});

test("rising numbers with a slip are guessed to be totals, though they stand under Points", async () => {
  const points = [GAME[0], [1, 3, 22, 1]];
  const questions = [{ kind: "reading", guess: "totals" }];
  expect(await read(list(NAMES, running(points)))).toMatchObject({ games: [{ points, doubtful: [2] }], questions });
  expect(await read(list(NAMES, points))).toMatchObject({ games: [{ points, doubtful: [2] }] });
});

test("a title is no player above rows, when the games differ in length", async () => {
  const names = NAMES.slice(1);
  const long = [
    [15, 8, 3],
    [4, 18, 4],
    [19, 3, 4],
  ];
  const games = [long.slice(1), long];
  const rows = games.flatMap((points) => [["Revansch"], ...transposed([names, ...points]), []]);
  expect(essence(await read(rows))).toEqual(games.map((points) => clean(points, names)));
});

test("four of five running totals in a list are no result of their own", async () => {
  const names = SIX.slice(0, 5);
  // Erik comes to 26 as David passes the target, or a deal later.
  for (const erik of [
    [12, 0],
    [0, 12],
  ]) {
    const game = [...Array(7).fill([8, 0, 2, 14, 2]), ...erik.map((point) => [0, 0, 13 - point, 13, point])];
    expect(essence(await read(list(names, running(game))))).toEqual([clean(game, names)]);
  }
});

test.each([
  [[54, 107, 32, 41], 0, "player"],
  [[59, 108, 67], 0, "player"],
  [[52, 107, 15, 60], 0, "player"],
  [[52, 107, 15, 60], 2, "nothing"],
])("beside the lone result %j, a column with %i is asked about", async (totals, count, guess) => {
  const players = NAMES.slice(0, totals.length);
  const rows = [
    ["Datum", ...players, "Öl"],
    ["2025-03-14", ...totals, count],
  ];
  const { questions } = await read(rows);
  expect(questions).toMatchObject([{ kind: "column", written: "Öl", guess }]);
  const answered = await read(rows, { answers: { [questions[0].id]: "nothing" } });
  expect(answered).toMatchObject({ games: [{ players, points: [totals] }], questions: [] });
});

test("a nought among the usual number of players is a result like any other", async () => {
  const totals = [86, 0, 107, 41];
  expect(await read([NAMES, totals])).toMatchObject({ games: [{ players: NAMES, points: [totals] }], questions: [] });
});

/** A near name is asked about, and is another person until the answer says that it is `meant`. */
async function readAs(rows, meant) {
  const { games, questions } = await read(rows);
  expect([games.map(({ players }) => players.length), questions]).toMatchObject([[5], [{ kind: "seat" }]]);
  const same = questions[0].options.filter((option) => option.startsWith("is:"));
  expect([questions[0].written, ...same.map((option) => option.slice(3))]).toContain(meant);
  return read(rows, { answers: { [questions[0].id]: same[0] } });
}

test("a name that is a letter from two players' may be the one who lacks a score", async () => {
  const names = ["Per", "Ines", "Maj", "Petra"];
  const rows = list(names, GAME);
  rows[8][0] = "Petr";
  expect(essence(await readAs(rows, "Petra"))).toEqual([clean(GAME, names)]);
});

test.each(["Bjorn", "Björm", "Björnn", "Bjön", "Bjrön"])("%s, once in a list of deals, may be Björn", async (typo) => {
  for (const layout of [list, LAYOUTS["a row per player"], LAYOUTS["a row per player, sorted by player"]]) {
    for (const scores of [GAME, running(GAME)]) {
      for (const deal of [0, 4, 8]) {
        const rows = layout(NAMES, scores);
        const row = rows.filter((cells) => cells.includes("Björn"))[deal];
        row[row.indexOf("Björn")] = typo;
        expect(await readAs(rows, "Björn")).toMatchObject({ games: [clean()], questions: [] });
      }
    }
  }
});

test("names a letter apart are two people among results", async () => {
  const names = ["Jan", "Jan", "Jon"].map((name) => [name, ...NAMES.slice(1)]);
  const rows = names.flatMap((own, day) => transposed([own.map(() => `2025-03-1${day}`), own, [54, 107, 32, 41]]));
  const { games } = await read([["Datum", "Namn", "Poäng"], ...rows]);
  expect(games.map(({ players }) => players)).toEqual(names);
});
