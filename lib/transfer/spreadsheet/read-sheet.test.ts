import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeRules, scoreGame } from "../../hearts";
import { dealtBy } from "../../testing/games";
import {
  attempt,
  clean,
  csv,
  essence,
  GAME,
  LAYOUTS,
  NAMES,
  numbered,
  read,
  running,
  sample,
  SHORT_GAME,
  totalsOf,
} from "./testing/spreadsheets";

test.each(Object.entries(JSON.parse(sample("expected.json").toString())))("%s", async (name, expected) => {
  if (expected === "refused")
    return expect(await attempt(sample(name))).toEqual({ ok: false, error: { kind: "no-scores" } });
  const spreadsheet = await read(sample(name));
  expect(essence(spreadsheet)).toEqual(expected);
  expect(spreadsheet).toMatchObject({ questions: [], skipped: [], betterRules: null });
});

const SLIPS = GAME.with(1, [0, 3, 23, 1]).with(4, [7, 7, 6, 6]).with(6, [0, 26, 0, 0]).with(8, [3, 20, 0, 1]);

describe.each(Object.entries(LAYOUTS))("%s", (_, layout) => {
  test.each([
    ["a whole game", GAME, []],
    ["a short game", SHORT_GAME, []],
    ["slips", SLIPS, [2, 5, 7, 9]],
    [
      "mostly slips",
      [
        [14, 6, 0, 8],
        [10, 1, 15, 0],
        [1, 0, 18, 10],
        [0, 20, 8, 0],
        [2, 0, 9, 15],
      ],
      [1, 3, 4],
    ],
  ])("%s, as points and as running totals", async (_, points, doubtful) => {
    for (const rows of [points, running(points)]) {
      const cells = layout(NAMES, rows, totalsOf(points));
      const spreadsheet = await read(cells);
      expect(essence(spreadsheet)).toEqual([{ players: NAMES, points, doubtful }]);
      const skipped = cells.flatMap(([label], row) => (label === "Place" ? { from: row + 1 } : []));
      expect(spreadsheet).toMatchObject({ questions: [], skipped });
    }
  });

  test("any fair game at any table", async () => {
    const table = fc.record({
      players: fc.integer({ min: 2, max: 6 }),
      picks: fc.infiniteStream(fc.noBias(fc.nat(59))),
      asTotals: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(table, async ({ players, picks, asTotals }) => {
        const rules = makeRules(players === 2 ? "huse" : "classic", players);
        const deals = Array.from({ length: 30 }, () => dealtBy(rules, () => picks.next().value % players));
        const points = scoreGame(rules, deals)
          .value.rows.filter((row) => row.counted)
          .map((row) => row.points);
        const names = [...NAMES, "Eva", "Finn"].slice(0, players);
        const spreadsheet = await read(layout(names, asTotals ? running(points) : points, totalsOf(points)));
        expect(essence(spreadsheet)).toEqual([clean(points, names)]);
      }),
      { numRuns: 25 },
    );
  });

  test("two games, one under the other", async () => {
    for (const as of [(points) => points, running]) {
      const [first, second] = [GAME, SHORT_GAME].map((points) => layout(NAMES, as(points), totalsOf(points)));
      expect(essence(await read([...first, [], ...second]))).toEqual([clean(), clean(SHORT_GAME)]);
    }
  });
});

describe("slips", () => {
  test("a cell that is no number is marked with its text, even if the guess adds up", async () => {
    const { games } = await read([
      ["Deal", ...NAMES],
      ...numbered(GAME.with(1, ["?", 3, "ca 22", 1]).with(3, [2, 0, 9.5, "#REF!"]).with(4, [])),
    ]);
    expect(games[0].doubtful).toEqual([2, 4, 5]);
    expect(games[0].lines[1]).toEqual({ type: "deal", points: GAME[1], unclear: ["?", "ca 22"] });
    expect(games[0].lines[3].unclear).toEqual(["9.5", "#REF!"]);
  });

  test("a spreadsheet of nothing but slips is still read", async () => {
    expect(essence(await read([NAMES, [7, 7, 6, 7]]))).toEqual([
      { players: NAMES, points: [[7, 7, 6, 7]], doubtful: [1] },
    ]);
  });

  test("a short spreadsheet with a slip is read the way that comes nearer", async () => {
    expect(await read([NAMES, GAME[0], [0, 3, 23, 1]])).toMatchObject({ games: [{ doubtful: [2] }], questions: [] });
    const { games } = await read([NAMES, [4, 17, 0, 5], [4, 20, 32, 6], [6, 20, 31, 21]]);
    expect(games[0].points[1]).toEqual([0, 3, 32, 1]);
  });

  test("a wrong row of totals is handed on, and changes nothing", async () => {
    const { games } = await read([["Deal", ...NAMES], ...numbered(GAME), ["Total", 59, 101, 48, 68]]);
    expect(games).toMatchObject([{ ...clean(), statedTotals: [59, 101, 48, 68] }]);
  });

  test("rows that are part of no game are reported", async () => {
    const spreadsheet = await read([["Deal", ...NAMES], ...numbered(GAME), ["Beers", 1, 2, 0, 4]]);
    expect(essence(spreadsheet)).toEqual([clean()]);
    expect(spreadsheet.skipped).toEqual([{ tab: "", from: 11, to: 11 }]);
  });
});

describe("rules", () => {
  const three = NAMES.slice(0, 3);
  const maria = [
    [13, 10, 20],
    [3, 30, 10],
    [43, 0, 43],
    [7, 23, 13],
  ];

  test("are classic unless given, and better ones are suggested", async () => {
    const spreadsheet = await read([three, ...running(maria)]);
    expect(spreadsheet.games).toMatchObject([{ points: maria, doubtful: [1, 2, 3, 4] }]);
    expect(spreadsheet.betterRules).toEqual(makeRules("black-maria", 3));
    expect(essence(await read([three, ...maria], { rules: makeRules("black-maria", 4) }))).toEqual([
      clean(maria, three),
    ]);
  });

  test("let running totals fall", async () => {
    const points = [
      [4, 17, -10, 5],
      [-26, 0, -10, 0],
      [0, 3, 12, 1],
      [16, -5, 5, 0],
    ];
    const rules = makeRules("classic", 4, { bonus: "JD", moon: "subtract" });
    const text = csv([NAMES, ...running(points)]).replaceAll("-", "−");
    expect(essence(await read(text, { rules }))).toEqual([clean(points)]);
  });

  test("explain a total that dropped from the target", async () => {
    const rules = makeRules("classic", 4, { target: 30, exactTarget: "half" });
    const { games } = await read([NAMES, [20, 2, 2, 2], [24, 19, 7, 2], [15, 19, 7, 22], [16, 19, 27, 27]], { rules });
    expect(games).toMatchObject([
      {
        points: [
          [20, 2, 2, 2],
          [4, 17, 5, 0],
          [6, 0, 0, 20],
          [1, 0, 20, 5],
        ],
        doubtful: [],
      },
    ]);
  });

  test("that cannot be played are refused", async () => {
    expect(await attempt([NAMES, ...GAME], { rules: {} })).toMatchObject({ error: { kind: "bad-rules" } });
  });
});

test("points or totals is asked where neither adds up, and the answer is followed", async () => {
  const rows = [NAMES, [5, 5, 5, 5], [10, 12, 10, 10]];
  const { questions, games } = await read(rows);
  expect(questions).toMatchObject([{ kind: "reading", guess: "totals", game: 0 }]);
  expect(games[0].points[1]).toEqual([5, 7, 5, 5]);
  for (const id of [questions[0].id, "reading"]) {
    const answered = await read(rows, { answers: { [id]: "points" } });
    expect(answered).toMatchObject({ questions: [], games: [{ points: rows.slice(1) }] });
  }
});

test("the breathe hint is awaited between the stages, with a rising share, and changes nothing", async () => {
  const shares = [];
  let waiting = false;
  async function breathe(share) {
    expect(waiting).toBe(false);
    waiting = true;
    await new Promise((resolve) => setTimeout(resolve));
    shares.push(share);
    waiting = false;
  }
  expect(await read([NAMES, ...GAME], { breathe })).toEqual(await read([NAMES, ...GAME]));
  expect(shares).toEqual([0.3, 0.8]);
});

test("a stray quote spoils no other row's quotes", async () => {
  const text = csv([['"Berg, Åsa"', ...NAMES.slice(1)], ...GAME, ['"What a night']]);
  expect(essence(await read(text))).toEqual([clean(GAME, NAMES.with(0, "Berg, Åsa"))]);
});
