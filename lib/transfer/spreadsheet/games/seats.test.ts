import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planGame } from "../preview/plan";
import {
  attempt,
  clean,
  GAME,
  LAYOUTS,
  NAMES,
  numbered,
  read,
  running,
  sample,
  totalsOf,
  transposed,
} from "../testing/spreadsheets";

const FIVE = [...NAMES, "Eva"];
const THREE = [
  [3, 10, 13],
  [20, 0, 6],
  [0, 22, 4],
  [5, 20, 1],
  [8, 18, 0],
  [2, 23, 1],
];

/** The totals of those who sit at the table in the end, and who won. */
function ending(game) {
  const { state } = planGame(game, { short: "finished" });
  const nameOf = (place) => game.players[state.keys[place]];
  const totals = Object.fromEntries(
    state.position.seating.map((place) => [nameOf(place), state.position.totals[place]]),
  );
  return { totals, winners: state.winners.map(nameOf) };
}
const totalsFor = (names, points = GAME) => Object.fromEntries(transposed([names, totalsOf(points)]));
/** Eva has Cecilia's seat in some deals. */
const relieved = (rows, deals, away = "") =>
  rows.map((row, deal) => (deals.includes(deal) ? [...row.with(2, away), row[2]] : [...row, away]));

describe.each(
  Object.entries({
    across: (names, rows) => [["Giv", ...names], ...numbered(rows)],
    "with the stand-in first": (names, rows) => [names, ...rows].map((row) => [row[4], ...row.slice(0, 4)]),
    down: (names, rows) => transposed([["Namn", ...names], ...numbered(rows)]),
    "as a list": (names, rows) => LAYOUTS["a row per player"](names, rows).filter((row) => /\w/.test(row[2])),
  }),
)("a stand-in, %s", (_, layout) => {
  test.each([
    [[3], "Cecilia"],
    [[0, 1], "Cecilia"],
    [[3, 4, 5], "Cecilia"],
    [[8], "Eva"],
    [[4, 5, 6, 7, 8], "Eva"],
  ])("in deals %j", async (deals, last) => {
    for (const [rows, away] of [
      [GAME, ""],
      [GAME, "-"],
      [running(GAME), ""],
    ]) {
      const { games, questions } = await read(layout(FIVE, relieved(rows, deals, away)));
      expect(games).toMatchObject([{ doubtful: [], rules: { players: 4 } }]);
      expect(ending(games[0])).toEqual({ totals: totalsFor(NAMES.with(2, last)), winners: [last] });
      expect(questions).toMatchObject([{ kind: "seat", guess: deals[0] ? "for:Cecilia" : "for:Eva" }]);
    }
  });
});

test("a stand-in for one deal does not win with the points of that deal", async () => {
  const { games, questions } = await read(sample("misread/stand-in-column.csv"));
  expect(questions).toMatchObject([{ kind: "seat", written: "Saga", deal: 4, options: ["for:Petra", "played"] }]);
  expect(ending(games[0])).toEqual({ totals: { Ines: 54, Otto: 106, Petra: 33, Ruben: 41 }, winners: ["Petra"] });
});

test.each(["", 0])("where %j is both no points and no seat, the answer says whose seat it was", async (nothing) => {
  const rows = [FIVE, ...relieved(GAME, [3]).map((row) => row.map((point) => point || nothing))];
  const [question] = (await read(rows)).questions;
  expect(question.options.toSorted()).toEqual(["for:Björn", "for:Cecilia", "played"]);
  const answered = (answer) => read(rows, { answers: { [question.id]: answer } });
  expect(ending((await answered("for:Cecilia")).games[0]).totals).toEqual(totalsFor(NAMES));
  expect(ending((await answered("for:Björn")).games[0]).totals).toMatchObject({ Björn: 120, Cecilia: 39 });
  expect(await answered("played")).toMatchObject({ games: [{ rules: { players: 5 } }], questions: [] });
});

test("someone who leaves early gets no place, unless the blanks were noughts", async () => {
  const rows = [NAMES, ...GAME.slice(0, 2), ...THREE];
  const { games, questions } = await read(rows);
  expect(questions).toMatchObject([{ kind: "seat", written: "David", deal: 3, guess: "left" }]);
  expect([games[0].doubtful, ending(games[0]).winners]).toEqual([[], ["Åsa"]]);
  expect(ending((await read(rows, { answers: { [questions[0].id]: "played" } })).games[0]).winners).toEqual(["David"]);
});

test("someone who comes late starts on the highest total", async () => {
  const { games, questions } = await read([NAMES, ...THREE.slice(0, 4), ...GAME.slice(0, 2)]);
  expect(questions).toMatchObject([{ kind: "seat", written: "David", deal: 5, guess: "joined" }]);
  expect(ending(games[0]).totals).toEqual({ Åsa: 32, Björn: 72, Cecilia: 46, David: 58 });
});

test("five who take turns to sit out keep their own scores", async () => {
  const points = GAME.filter((row) => !row.includes(26));
  const turns = (blank) => points.map((row, deal) => row.toSpliced(deal % 5, 0, blank));
  expect(await read([FIVE, ...turns("")])).toMatchObject({ games: [clean(turns(0), FIVE)], questions: [] });
});

test("a forgotten nought moves nobody", async () => {
  expect(await read([NAMES, ...GAME.with(0, [4, 17, "", 5]).with(4, [16, 5, 5])])).toMatchObject({
    games: [{ ...clean(), rules: { players: 4 } }],
  });
});

test.each([0, "x"])("a column of %j all through the game is someone who was away", async (cell) => {
  const spreadsheet = await read([FIVE, ...GAME.map((row) => [...row, cell])]);
  expect(spreadsheet.games).toMatchObject([clean()]);
});

test("among results, a nought is someone who was away", async () => {
  const rows = [FIVE, [0, 71, 112, 51, 52], [100, 85, 76, 51, 78], [101, 85, 76, 50, 78]];
  const { games, questions } = await read(rows);
  expect([games[0].players, questions]).toMatchObject([FIVE.slice(1), [{ kind: "no-points", written: "Åsa" }]]);
  expect((await read(rows, { answers: { [questions[0].id]: "played" } })).games[0].players).toEqual(FIVE);
});

test("whoever comes and goes, and whatever is answered, the game is stored with every point @long", async () => {
  const stays = fc.array(fc.tuple(fc.nat(4), fc.nat(8), fc.nat(8)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(stays, fc.nat(2), fc.nat(3), fc.boolean(), async (changes, how, answer, long) => {
      const rows = [...GAME, ...(long ? GAME : [])].map((row) => [...row, "", ""]);
      for (const [index, [seat, from, length]] of changes.entries()) {
        for (const row of rows.slice(from, from + length * 2 + 1)) {
          const to = how === 0 ? (seat + 1) % 4 : 4 + (index % 2);
          [row[to], row[seat]] =
            row[seat] === "" || to === seat ? [row[to], row[seat]] : [Number(row[to]) + row[seat], ""];
        }
      }
      const sheet = [["Giv", ...FIVE, "Evy"], ...numbered(rows)];
      const asked = (await attempt(sheet)).value.questions.filter(({ kind }) => kind === "seat");
      const answers = Object.fromEntries(asked.map(({ id, options }) => [id, options[answer % options.length]]));
      for (const game of (await read(sheet, { answers })).games) {
        const stored = planGame(game).state.lines.filter(({ type }) => type === "row");
        const sums = (all) => all.map((row) => row.reduce((a, b) => a + b));
        expect(sums(stored.map(({ points }) => points))).toEqual(sums(game.points));
      }
    }),
    { numRuns: 150 },
  );
});

const LEFT = [107, 50, 45, 6];
const resultLine = (totals, names = NAMES) => names.map((name, seat) => `${name} ${totals[seat]}`).join(", ");
const results = (row, ...below) => [
  ["Datum", ...NAMES],
  ["2025-03-14", ...row],
  ["2025-03-21", 54, 106, 33, 41],
  ...below,
];

test.each([
  [`${resultLine(LEFT)} (gick efter två givar)`],
  [`${resultLine(LEFT)}, gick kl 21`],
  [`${resultLine(LEFT)}. David went home`],
  [`${resultLine(LEFT)}\nDavid kom sent`],
  [`${resultLine(LEFT).replaceAll(", ", "\n")} gick hem`],
  [`14 mars 2025 (David åkte tidigt)\n${resultLine(LEFT)}`],
  [results([...LEFT, "David gick hem"])],
  [results([...LEFT, "left early"])],
  [results(LEFT.with(3, "6 (bröt)"))],
  [results(LEFT.with(3, "6 (left after 2 hands)"))],
  [results(LEFT.with(3, "6*"), ["* gick hem"])],
  [transposed(results(LEFT.with(3, "6 (quit)")).with(0, ["Namn", ...NAMES]))],
  [[["Namn", "Poäng", "Kommentar"], ...transposed([NAMES, LEFT, ["", "", "", "gick hem"]])]],
])("a result's winner who is said to have left is asked about, and has no place meanwhile: %j", async (sheet) => {
  const { games, questions } = await read(sheet);
  expect(questions).toMatchObject([{ kind: "part-game", written: "David", guess: "left", game: 0 }]);
  expect(ending(games[0])).toEqual({ totals: { Åsa: 107, Björn: 50, Cecilia: 45 }, winners: ["Cecilia"] });
  const stayed = await read(sheet, { answers: { [questions[0].id]: "played" } });
  expect([ending(stayed.games[0]).winners, stayed.questions]).toEqual([["David"], []]);
});

test.each([" (stand-in for David)", ". Eva hoppade in för David"])(
  "a stand-in's points in a result go to the seat: %s",
  async (remark) => {
    const { games, questions } = await read(resultLine([54, 106, 33, 36, 5], FIVE) + remark);
    expect(questions).toMatchObject([{ kind: "part-game", written: "Eva", guess: "for:David" }]);
    expect(games).toMatchObject([{ players: NAMES, points: [[54, 106, 33, 41]] }]);
  },
);

test("an extra player who wins with next to no points is asked about, with no remark to go by", async () => {
  const sheet = resultLine([54, 106, 33, 36, 5], FIVE);
  const { questions } = await read(sheet);
  expect(questions).toMatchObject([{ kind: "part-game", written: "Eva", remark: "", guess: "played" }]);
  const { games } = await read(sheet, { answers: { [questions[0].id]: "for:David" } });
  expect(games).toMatchObject([{ players: NAMES, points: [[54, 106, 33, 41]] }]);
  expect((await read(resultLine([54, 106, 33, 21, 20], FIVE))).questions).toEqual([]);
});

test("other words about a winner who is far ahead are asked about, and change nothing meanwhile", async () => {
  expect(await read(results([...LEFT, "David blev hämtad"]))).toMatchObject({
    games: [{ players: NAMES }, { players: NAMES }],
    questions: [{ kind: "part-game", remark: "David blev hämtad", guess: "played" }],
  });
});

test.each(["Cecilia went for the moon", "Björn gick hem sur", "No cake left", "Cecilia vikarierade för Eva"])(
  "%s says nothing against the winner",
  async (remark) => {
    for (const sheet of [results([54, 106, 33, 41, remark]), `${resultLine([54, 106, 33, 41])} (${remark})`]) {
      const { games, questions } = await read(sheet);
      expect([games[0].players, questions]).toEqual([NAMES, []]);
    }
  },
);

test("noughts after a remark that someone left are not theirs", async () => {
  const rows = [GAME[0], [...GAME[1], "David gick hem"], ...THREE.slice(0, 4).map((row) => [...row, 0])];
  const { games, questions } = await read([NAMES, ...rows]);
  expect(questions).toMatchObject([{ kind: "seat", written: "David", deal: 3, guess: "left" }]);
  expect(ending(games[0]).winners).toEqual(["Åsa"]);
});

test.each([
  ["on a line of its own", (rows) => rows.toSpliced(5, 0, ["", "", "Eva"])],
  ["among the other names", (rows) => rows.toSpliced(5, 0, NAMES.with(2, "Eva"))],
  ["beside a score", (rows) => rows.with(5, rows[5].with(2, `${rows[5][2]} (Eva)`))],
  ["in a remark", (rows) => rows.toSpliced(5, 0, ["Eva tog över efter Cecilia"])],
  ["in a remark beside the scores", (rows) => rows.with(5, [...rows[5], "Eva replaces Cecilia"])],
])("a name %s takes over the seat", async (_, write) => {
  for (const rows of [GAME, running(GAME)]) {
    const { games, questions } = await read([NAMES, ...write(rows)]);
    const question = questions.at(-1);
    expect(question).toMatchObject({ kind: "seat", written: "Eva", deal: 6, guess: "for:Cecilia" });
    expect(games).toMatchObject([{ doubtful: [] }]);
    expect(ending(games[0])).toEqual({ totals: totalsFor(NAMES.with(2, "Eva")), winners: ["Eva"] });
    const ignored = await read([NAMES, ...write(rows)], { answers: { [question.id]: "remark" } });
    expect(ignored.games).toMatchObject([{ players: NAMES, points: GAME }]);
  }
});

test.each([[["DAVID GAV FEL"]], [["", "Fika"]], [["Halvtid"]], [["Björn", "Byter", "Plats"]]])(
  "%j among the deals is nobody",
  async (remark) => {
    const { games, questions } = await read([NAMES, ...GAME.toSpliced(5, 0, remark)]);
    expect([games, questions.filter(({ kind }) => kind === "seat")]).toMatchObject([[clean()], []]);
  },
);

test.each([
  [GAME.toSpliced(5, 0, ["", "", "Cecilia"]).toSpliced(3, 0, ["", "", "Eva"])],
  [GAME.map((row, deal) => (deal === 3 || deal === 4 ? row.with(2, `Eva ${row[2]}`) : row))],
])("a seat is given back where its own name returns, or the other stops", async (rows) => {
  const [game] = (await read([NAMES, ...rows])).games;
  expect(game.points.map((row) => row[4])).toEqual([0, 0, 0, 9, 5, 0, 0, 0, 0]);
  expect(ending(game)).toEqual({ totals: totalsFor(NAMES), winners: ["Cecilia"] });
});
