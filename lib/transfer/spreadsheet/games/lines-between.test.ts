import { expect, test } from "vitest";
import {
  clean,
  csv,
  essence,
  GAME,
  NAMES,
  numbered,
  read,
  running,
  SHORT_GAME,
  transposed,
} from "../testing/spreadsheets";

const TODAY = { today: "2026-12-26" };
const UNFINISHED = GAME.slice(0, 6);
const around = (rows, ...lines) => [NAMES, ...rows.toSpliced(3, 0, ...lines)];

test.each([";", " "])("a date in the midst of a game does not split it, parted by %j", async (separator) => {
  const text = (rows) => csv([["2025-03-14"], ...around(rows, ["2025-03-15"])], separator);
  const games = [{ ...clean(), date: "2025-03-14" }];
  expect(await read(text(running(GAME)), TODAY)).toMatchObject({ games, questions: [] });
  const questions = [{ kind: "row", id: "row:6", guess: "nothing", written: "2025-03-15" }];
  expect(await read(text(GAME), TODAY)).toMatchObject({ games, questions });
  expect(await read(text(GAME), { answers: { "row:6": "title" } })).toMatchObject({
    games: [games[0], { date: "2025-03-15" }].map((game, index) => ({
      ...game,
      points: index ? GAME.slice(3) : GAME.slice(0, 3),
    })),
    questions: [],
  });
});

test("a date after a game that is over begins the next", async () => {
  const rows = [["2025-03-14"], NAMES, ...GAME, ["2025-03-21"], ...SHORT_GAME];
  const games = [
    { points: GAME, date: "2025-03-14" },
    { points: SHORT_GAME, date: "2025-03-21" },
  ];
  expect(await read(rows, TODAY)).toMatchObject({ games, questions: [] });
});

test.each(["Fika", "Björn gav fel", "Bra spel av Åsa", "good game so far"])(
  "the remark %j does not split an unfinished game",
  async (remark) => {
    expect(essence(await read(around(UNFINISHED, [remark])))).toEqual([clean(UNFINISHED)]);
  },
);

test.each(["15 min paus", "20.30", "20:30", "2030", "21.00", "kl 20.30"])("%j is no deal", async (line) => {
  for (const separator of [";", " "])
    expect(await read(csv(around(GAME, [line]), separator))).toMatchObject({ games: [clean()], questions: [] });
});

test.each([`14 mars 2025 ${NAMES.join(" ")}`, `2025-03-14: ${NAMES.join(", ")}`, `${NAMES.join(" ")} 14/3 2025`])(
  "%j gives both the names and the date",
  async (line) => {
    const games = [{ ...clean(), date: "2025-03-14" }];
    expect(await read(csv([[line], ...GAME], " "), TODAY)).toMatchObject({ games, questions: [] });
  },
);

test("January under the title of an autumn is in the next year, unless the person says otherwise", async () => {
  const rows = [["Hösten 2023"], ["Datum", ...NAMES], ["15 dec", 54, 107, 32, 41], ["19 jan", 27, 21, 100, 8]];
  const { games, questions } = await read(rows, TODAY);
  expect(games.map(({ date }) => date)).toEqual(["2023-12-15", "2024-01-19"]);
  expect(questions).toMatchObject([{ kind: "year", options: ["2024", "2023"], written: "19 jan" }]);
  const answered = await read(rows, { answers: { [questions[0].id]: "2023" } });
  expect(answered).toMatchObject({ games: [{ date: "2023-12-15" }, { date: "2023-01-19" }], questions: [] });
});

test("a game of two deals, one with a slip, is read beside another", async () => {
  const short = [GAME[0], [0, 30, 22, 1]];
  const { games } = await read([NAMES, ...GAME, [], NAMES, ...short]);
  expect(games).toMatchObject([clean(), { points: short, doubtful: [2] }]);
});

test("names without a column of deals head a new game, though its first row looks like a step from the last", async () => {
  const [first, second] = [
    [...SHORT_GAME, [4, 3, 2, 17]],
    [[1, 4, 17, 4], ...SHORT_GAME],
  ];
  const rows = [["Deal", ...NAMES], ...numbered(first), [], NAMES, ...second];
  expect(essence(await read(rows))).toEqual([clean(first), clean(second)]);
});

test("a number in a remark about the game is no game's number", async () => {
  expect(await read(around(GAME, ["Game paused 10 min"]))).toMatchObject({ games: [clean()], questions: [] });
  for (const title of ["Julen, parti 2", "Game no. 2 at Bo's", "2nd game"]) {
    const games = [clean(UNFINISHED.slice(0, 3)), clean(UNFINISHED.slice(3))];
    expect(await read(around(UNFINISHED, [title]))).toMatchObject({ games, questions: [] });
  }
});

test("a remark among deals without names gives no names", async () => {
  const text = csv(GAME.toSpliced(3, 0, ["# Otto: misdeal"]), " ");
  expect(essence(await read(text))).toEqual([clean(GAME, ["", "", "", ""])]);
});

test("an unfinished game over two days is asked about, when no time of day settles it", async () => {
  const rows = [["Datum", ...NAMES], ...UNFINISHED.map((deal, index) => [`2025-03-${index < 3 ? 14 : 15}`, ...deal])];
  const { games, questions } = await read(rows);
  expect([games.length, questions]).toMatchObject([2, [{ kind: "row", guess: "title", written: "2025-03-15" }]]);
  expect(await read(rows, { answers: { [questions[0].id]: "nothing" } })).toMatchObject({
    games: [{ points: UNFINISHED, date: "2025-03-14" }],
    questions: [],
  });
});

test("places that go 1, 2, 3, 4 are no deals' numbers, and hide no game under them", async () => {
  const sheet = (points) => [["Deal", ...NAMES], ...numbered(points)];
  const rows = [...sheet(SHORT_GAME), ["Place", 1, 2, 3, 4], [], ["Revansch"], ...sheet(GAME)];
  expect(essence(await read(rows))).toEqual([clean(SHORT_GAME), clean()]);
});

test("a title of one word is no player among rows, and a name with only dashes is one", async () => {
  const three = [
    [15, 8, 3],
    [4, 18, 4],
    [19, 3, 4],
  ];
  const rows = transposed([NAMES.slice(1), ...three]);
  expect(essence(await read([["Revansch"], ...rows]))).toEqual([clean(three, NAMES.slice(1))]);
  for (const seat of [0, 2]) {
    const points = three.map((deal) => deal.toSpliced(seat, 0, 0));
    const names = NAMES.slice(1).toSpliced(seat, 0, "Åsa");
    expect(essence(await read(rows.toSpliced(seat, 0, ["Åsa", "–", "–", "–"])))).toEqual([clean(points, names)]);
  }
});

test("a title of one word is no player in a list of scores, though a name without a score is", async () => {
  const list = (points) => [
    ["Name", "Points"],
    ...points.flatMap((deal) => transposed([NAMES, deal.map((point) => point || "")])),
  ];
  expect(essence(await read([...list(SHORT_GAME), [], ["Revansch"], ...list(GAME)]))).toEqual([
    clean(SHORT_GAME),
    clean(),
  ]);
});
