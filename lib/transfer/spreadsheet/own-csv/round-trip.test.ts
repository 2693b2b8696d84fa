import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { makeRules } from "../../../hearts";
import { anyDeal, anyRules } from "../../../hearts/testing/arbitraries";
import { namesError } from "../../../names";
import { opened, testGame, WHOLE_GAME } from "../../../testing/games";
import { tidyCell } from "../cells/cells";
import { gameOf, planGame } from "../preview/plan";
import { attempt, read, sample } from "../testing/spreadsheets";
import { csvFile, gameCsv } from "./write";

const ENGLISH = { language: "en", separator: "," };
const SWEDISH = { language: "sv", separator: ";" };

function exported(games, style) {
  const parts = games.map((game) =>
    gameCsv(
      opened(game),
      game.roster.map(({ name }) => name),
      style,
    ),
  );
  return csvFile(parts, style).join("");
}

const rules = makeRules("classic", 4, { target: 50, exactTarget: "half", moon: "choose" });
const EVERYTHING = testGame({
  names: ["Åsa", "=1+1", "Total", "7"],
  rules,
  firstDealer: 2,
  play: [
    { type: "carry", totals: [34, 10, 20, 14], deals: 3, dealer: 1 },
    "3Q 5 5 0",
    { adjust: [0, 10, 0, -5], note: '-5; "revoke", twice' },
    { type: "seating", seating: [0, 2, 1, 3] },
    { hearts: [0, 0, 13, 0], cards: { QS: 2 }, moon: "subtract" },
    { type: "rules", rules: makeRules("black-maria", 4, { pointsOnFirstTrick: false }) },
    { type: "turn", dealer: 0, passStep: 0 },
    { written: [1, 2, 3, 4] },
    { type: "end", how: "finished" },
  ],
});

test("a game is written as a spreadsheet shows it best", () => {
  expect(
    exported([testGame({ play: WHOLE_GAME.slice(1, 3) })], SWEDISH)
      .replace(/;\d\d:\d\d/, "")
      .split("\r\n"),
  ).toEqual([
    "\ufeffSvarta Maja CSV;2",
    "",
    "Parti;1",
    expect.stringMatching(/^Datum;2026-12-1\d$/),
    "Regler;classic",
    "Status;Oavslutat",
    "Giv;Anna;Bo;Cecilia;David;Givare;Skicka;Anteckning",
    "1;0;3;22;1;Anna;vänster",
    "2;26;26;0;26;Bo;höger;Månen: Cecilia",
    "Summa;26;29;22;27",
    "",
  ]);
});

test.each(["export-1-en.csv", "export-1-sv.csv"])("%s, of the first format, opens whole", async (name) => {
  const { games } = await read(sample(name));
  const { state } = planGame(games[0]);
  expect(games).toMatchObject([{ players: ["Åsa", "=1+1", "Total", "7"], date: "2026-12-18", time: "18:00", rules }]);
  expect(state.lines.map((line) => line.after)).toEqual(opened(EVERYTHING).state.lines.map((line) => line.after));
  expect([state.position.totals, state.status]).toEqual([[26, 27, 2, 13], "finished"]);
  expect(state.lines[2].row.note).toBe('-5; "revoke", twice');
});

test("a released file of every variant is read as the release read it, and written as the release wrote it", async () => {
  const file = sample("export-1-variants.csv");
  const { games } = await read(file);
  expect(games).toEqual(
    JSON.parse(sample("export-1-variants.json").toString()).map((game) => ({ ...game, place: null })),
  );
  expect(games.map(({ rules }) => rules.pointsOnFirstTrick)).toEqual([false, true, false, true, false, false]);
  const stored = games.map((game) => {
    let ids = 0;
    const roster = game.players.map((name) => ({ playerId: null, name }));
    return gameOf(game, planGame(game), { id: "g", roster, date: game.date, moment: 0, newId: () => `e${ids++}` });
  });
  expect(exported(stored, ENGLISH)).toBe(file.toString().replace("CSV,1", "CSV,2"));
});

test("no cell starts a formula, whichever separator the spreadsheet splits on", async () => {
  const names = ["=1+1", "@SUM(A1)", "a,=2;-3", "'+1"];
  for (const style of [ENGLISH, SWEDISH]) {
    const text = exported(
      [testGame({ names, play: ["0 0 13Q 0", { adjust: [-1, 0, 0, 0], note: "\t=cmd\n=x" }] })],
      style,
    );
    const cells = [",", ";"].flatMap((delimiter) => Papa.parse(text, { delimiter }).data.flat());
    expect(cells.filter((cell) => /^\s*([=+@]|-\D|-3)/.test(cell))).toEqual([]);
    expect((await read(text)).games[0].players).toEqual(names);
  }
});

test("it still reads after Excel has saved it its own way", async () => {
  const rows = Papa.parse(exported([EVERYTHING], ENGLISH)).data.map((row) =>
    row[0] === "Date" ? ["Date", "12/18/2026", "6:00 PM"] : row,
  );
  const { games } = await read(
    Papa.unparse(
      rows.map((row) => [...row, ...Array(9 - row.length).fill("")]),
      { delimiter: ";" },
    ),
  );
  expect(games).toMatchObject([{ date: "2026-12-18", time: "18:00", statedTotals: [26, 27, 2, 13] }]);
});

test("a game begun at midnight keeps its time, and so its evening", async () => {
  const text = exported([{ ...EVERYTHING, date: "2026-12-19", time: "00:00" }], ENGLISH);
  for (const time of ["00:00", "0:00:00", "12:00 AM"]) {
    expect((await read(text.replace("00:00", time))).games).toMatchObject([{ date: "2026-12-19", time: "00:00" }]);
  }
  expect((await read(text.replace(",00:00", " 00:00:00"))).games[0].time).toBeNull();
});

test("one that is cut off, has lost its rules or is too new says so", async () => {
  const text = exported([EVERYTHING], ENGLISH);
  expect((await attempt(text.slice(0, -30))).error.kind).toBe("damaged-export");
  expect((await attempt(text.replace("classic", "bridge"))).error).toEqual({ kind: "damaged-export", line: 5 });
  expect((await attempt(text.replace("CSV,2", "CSV,99"))).error).toEqual({ kind: "too-new" });
});

const anyName = fc
  .oneof(
    fc.string({ unit: "grapheme", maxLength: 12 }),
    fc.string({ unit: fc.constantFrom(..."=+-@'\",; 1e|"), maxLength: 5 }),
    fc.constantFrom("Dealer", "Summa", "Game", "18/12"),
  )
  .map(tidyCell)
  .filter(Boolean);

const anyGame = anyRules.chain((rules) => {
  const { players } = rules;
  const numbers = fc.array(fc.integer({ min: -30, max: 30 }), { minLength: players, maxLength: players });
  const seat = fc.nat(players - 1);
  const stretch = (rules) =>
    fc.array(
      fc.oneof(
        { weight: 8, arbitrary: anyDeal(rules) },
        fc.record({ written: numbers }),
        fc.record({ adjust: numbers, note: anyName }),
        fc.record({ type: fc.constant("turn"), dealer: seat, passStep: fc.nat(3) }),
        fc.record({
          type: fc.constant("seating"),
          seating: fc.shuffledSubarray([...Array(players).keys()], { minLength: players }),
        }),
      ),
      { maxLength: 8 },
    );
  const play = fc.tuple(
    fc.array(fc.record({ type: fc.constant("carry"), totals: numbers, deals: fc.nat(5), dealer: seat }), {
      maxLength: 1,
    }),
    anyDeal(rules),
    stretch(rules),
    fc.option(
      anyRules
        .filter((next) => next.players === players)
        .chain((next) => stretch(next).map((rows) => [{ type: "rules", rules: next }, ...rows])),
      { nil: [] },
    ),
    fc.array(fc.record({ type: fc.constant("end"), how: fc.constantFrom("finished", "abandoned", "continued") }), {
      maxLength: 1,
    }),
  );
  const names = fc.array(anyName, { minLength: players, maxLength: players }).filter((all) => !namesError(all));
  return fc
    .record({ names, rules: fc.constant(rules), play: play.map((parts) => parts.flat()), firstDealer: seat })
    .map(testGame);
});

test("any history comes back with the same names, dates, rules, points, totals and winners @long", async () => {
  const outcome = ({ lines, position, status, winners }) => ({
    rows: lines.map((line) => [line.type, line.points, line.after.totals, line.counted, line.row?.note]),
    rules: position.rules,
    status,
    winners,
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyGame, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(ENGLISH, SWEDISH),
      async (games, style) => {
        const spreadsheet = await read(exported(games, style));
        expect(spreadsheet.questions).toEqual([]);
        expect(spreadsheet.games.map((game) => [game.players, game.date, outcome(planGame(game).state)])).toEqual(
          games.map((game) => [game.roster.map(({ name }) => name), game.date, outcome(opened(game).state)]),
        );
      },
    ),
  );
});
