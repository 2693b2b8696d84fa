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
  transposed,
} from "./testing/sheets";

test.each(Object.entries(JSON.parse(sample("expected.json").toString())))("%s", async (name, expected) => {
  if (expected === "refused")
    return expect(await attempt(sample(name))).toEqual({ ok: false, error: { kind: "no-scores" } });
  const sheet = await read(sample(name));
  expect(essence(sheet)).toEqual(expected);
  expect(sheet).toMatchObject({ questions: [], skipped: [], betterRules: null });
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
      const sheet = await read(layout(NAMES, rows, totalsOf(points)));
      expect(essence(sheet)).toEqual([{ players: NAMES, points, doubtful }]);
      expect(sheet).toMatchObject({ questions: [], skipped: [] });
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
        const sheet = await read(layout(names, asTotals ? running(points) : points, totalsOf(points)));
        expect(essence(sheet)).toEqual([clean(points, names)]);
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

describe("several games", () => {
  const both = [GAME, SHORT_GAME];
  const each = (rows) => both.flatMap((points, game) => rows(points, game + 1));
  test.each(
    Object.entries({
      "by a column of games": [
        ["Game", "Deal", ...NAMES],
        ...each((points, game) => numbered(points).map((row) => [game, ...row])),
      ],
      "by a game written once": [
        ["Parti", ...NAMES],
        ...each((points, game) => points.map((row, deal) => [deal ? "" : game, ...row])),
      ],
      "by rounds that hold deals": [
        ["Omgång", "Giv", ...NAMES],
        ...each((points, game) => numbered(points).map((row) => [game, ...row])),
      ],
      "by deals that start over": [["Deal", ...NAMES], ...each((points) => numbered(running(points)))],
      "by totals that start over": [NAMES, ...each(running)],
      "by an empty row after the end": [NAMES, ...each((points) => [...points, []])],
      "by rows of totals": [
        ["", ...NAMES],
        ...each((points) => [...points.map((row) => ["", ...row]), ["Summa", ...totalsOf(points)]]),
      ],
      "by unlabelled totals": [NAMES, ...each((points) => [...points, totalsOf(points)])],
      "by titles": [NAMES, ...each((points, game) => [[`Game ${game}`], ...points])],
      "by dates": [["Date", ...NAMES], ...each((points, game) => points.map((row) => [`2026-12-1${game}`, ...row]))],
      "side by side": [
        ["Deal", ...NAMES, "", "Deal", ...NAMES],
        ...numbered(GAME).map((row, deal) => [...row, "", ...(numbered(SHORT_GAME)[deal] ?? [])]),
      ],
      "side by side, sharing the deals": [
        ["Deal", ...NAMES, ...NAMES],
        ...numbered(GAME).map((row, deal) => [...row, ...(SHORT_GAME[deal] ?? [])]),
      ],
      "as rows, by a column of games": [
        ["Game", "Player", 1, 2, 3, 4, 5, 6, 7, 8, 9],
        ...each((points, game) => transposed([NAMES, ...points]).map((row) => [game, ...row])),
      ],
      "as rows, one after the other": transposed([["Player", ...NAMES], ...each(numbered)]),
      "a row per player, with points and totals": [
        ["game_id", "hand_id", "player", "total_score", "points_per_hand", "passed_cards_to"],
        ...each((points, game) =>
          points.flatMap((row, deal) =>
            NAMES.map((name, seat) => [game, deal + 1, name, running(points)[deal][seat], row[seat], "Åsa"]),
          ),
        ),
      ],
      "a row per player, numbered anew each evening": [
        ["date", "game", "deal", "player", "points"],
        ...each((points, game) =>
          points.flatMap((row, deal) => NAMES.map((name, seat) => [`2026-12-1${game}`, 1, deal + 1, name, row[seat]])),
        ),
      ],
    }),
  )("%s", async (_, rows) => {
    expect(essence(await read(rows))).toEqual([clean(), clean(SHORT_GAME)]);
  });

  test("with a column for everyone who ever played", async () => {
    const three = [
      [3, 10, 13],
      [20, 1, 5],
      [26, 0, 26],
    ];
    const sheet = await read([
      ["Game", ...NAMES, "Eva", "Finn", "Gun"],
      ...GAME.map((row) => [1, ...row]),
      ...three.map(([a, b, c]) => [2, a, "", "", "", b, "", c]),
    ]);
    expect(essence(sheet)).toEqual([clean(), clean(three, ["Åsa", "Eva", "Gun"])]);
    expect(sheet.games.map((game) => game.rules.players)).toEqual([4, 3]);
  });

  test("of which only the final totals were kept", async () => {
    const { games } = await read([
      ["Datum", ...NAMES, "Eva"],
      ["2019-07-01", 59, 111, 48, 68],
      ["2019-07-02", 104, "", 33, 80, 43],
    ]);
    expect(games).toMatchObject([
      { players: NAMES, date: "2019-07-01", lines: [{ type: "carry", totals: [59, 111, 48, 68] }], doubtful: [] },
      { players: ["Åsa", "Cecilia", "David", "Eva"], date: "2019-07-02", points: [[104, 33, 80, 43]] },
    ]);
  });
});

describe("one game", () => {
  const totals = running(GAME);
  const pairs = GAME.map((row, deal) => row.flatMap((point, seat) => [point, totals[deal][seat]]));
  test.each(
    Object.entries({
      "two columns under each name": [
        ["Giv", ...NAMES.flatMap((name) => [name, ""])],
        ["", ...NAMES.flatMap(() => ["Poäng", "Summa"])],
        ...numbered(pairs),
      ],
      "a total beside each name": [["Deal", ...NAMES.flatMap((name) => [name, `${name} total`])], ...numbered(pairs)],
      "each name twice": [NAMES.flatMap((name) => [name, name]), ...pairs],
      "points on the left and totals on the right": [
        ["Deal", ...NAMES, "", ...NAMES],
        ...numbered(GAME).map((row, deal) => [...row, "", ...totals[deal]]),
      ],
      "a total under each deal": [
        ["", ...NAMES],
        ...GAME.flatMap((row, deal) => [
          ["", ...row],
          ["Total", ...totals[deal]],
        ]),
      ],
      "an unlabelled total under each deal": [
        NAMES,
        GAME[0],
        ...GAME.slice(1).flatMap((row, deal) => [row, totals[deal + 1]]),
      ],
      "totals written only when they change": [
        NAMES,
        ...totals.map((row, deal) => row.map((total, seat) => (GAME[deal][seat] ? total : "-"))),
      ],
      "totals from a row of zeros, filled down": [
        ["Deal", ...NAMES],
        [0, 0, 0, 0, 0],
        ...numbered([...totals, totals[8], totals[8]]),
      ],
      "a sum dragged over the deals' numbers too": [
        ["Date", "Deal", ...NAMES],
        ...numbered(GAME).map((row) => ["2026-12-18", ...row]),
        ["Total", 45, ...totals[8]],
      ],
      "the same without a label": [["Deal", ...NAMES], ...numbered(GAME), [45, ...totals[8]]],
      "names from the margin, over numbered rows": csv([NAMES, ...numbered(GAME)], " "),
      "a column of who took the queen": [
        ["Giv", ...NAMES, "Vem"],
        ...numbered(GAME).map((row) => [...row, NAMES[row[0] % 4]]),
      ],
      "a row per player, with games that mean deals": [
        ["Spel", "Namn", "Poäng"],
        ...GAME.flatMap((row, deal) => NAMES.map((name, seat) => [deal + 1, name, row[seat] || "-"])),
      ],
      "a row per player, newest first": [
        ["deal", "player", "total"],
        ...totals
          .map((row, deal) => NAMES.map((name, seat) => [deal + 1, name, row[seat]]))
          .reverse()
          .flat(),
      ],
      "settings above and standings beside": [
        ["Target", 100],
        [],
        ["Deal", ...NAMES, "", "Player", "Total"],
        ...numbered(GAME).map((row, deal) => [...row, "", NAMES[deal] ?? "", totals[8][deal] ?? ""]),
      ],
      "standings below": [
        ["Deal", ...NAMES],
        ...numbered(GAME),
        [],
        ["Player", "Total"],
        ...NAMES.map((name, seat) => [name, totals[8][seat]]),
      ],
      "standings above": [
        ["Player", "Total"],
        ...NAMES.map((name, seat) => [name, totals[8][seat]]),
        [],
        ["Deal", ...NAMES],
        ...numbered(GAME),
      ],
      "the deal's number last": [
        [...NAMES, "Deal"],
        ...GAME.map((row, deal) => [...row, deal + 1]),
        [...totals[8], "Total"],
      ],
      "an index and a sum, both unnamed": [
        ["", ...NAMES],
        ...GAME.map((row, deal) => [deal, ...row, row.reduce((a, b) => a + b)]),
      ],
      "averages under the totals": [NAMES, ...GAME, [], totals[8], totals[8].map((total) => (total / 9).toFixed(1))],
      "players as rows, with a dealer, a date and places": [
        ["Player", "Date", 1, 2, 3, 4, 5, 6, 7, 8, 9, "Total", "Place"],
        ["Dealer", "", ...GAME.map((_, deal) => NAMES[deal % 4])],
        ...transposed([NAMES, NAMES.map(() => "2026-12-18"), ...GAME, totals[8], [2, 4, 1, 3]]),
      ],
      "players as rows, with empty rows between": transposed([["Player", ...NAMES], ...numbered(GAME)]).flatMap(
        (row) => [["", ...row], []],
      ),
      "a column of who dealt, under another name": [
        ["Game", "Deal", "Player", ...NAMES, "Sum"],
        ...numbered(GAME).map(([deal, ...row]) => [1, deal, NAMES[deal % 4], ...row, row.reduce((a, b) => a + b)]),
      ],
      "a break for coffee": [NAMES, ...GAME.slice(0, 4), [], ["Fika", "och tårta"], ...GAME.slice(4)],
      "marks for the queen and the moon": [
        NAMES,
        ["4", "17Q", "x", "+5"],
        ["0.0", "3 p", "22*", "１"],
        [26, 26, "🌙", 26],
        [2, "—", 9, "13+2"],
        ...GAME.slice(4),
      ],
      "totals in brackets": [
        NAMES,
        ...GAME.map((row, deal) => row.map((point, seat) => `${point} (${totals[deal][seat]})`)),
      ],
      "a deal a day": [["Date", ...NAMES], ...GAME.map((row, deal) => [`2026-11-1${deal}`, ...row])],
      "past midnight": [
        ["Date", "Deal", ...NAMES],
        ...numbered(GAME).map((row) => [row[0] < 6 ? "2026-12-18" : "2026-12-19", ...row]),
      ],
      "a table from a chat":
        "```\n" +
        csv(
          [
            ["", "Deal", ...NAMES, ""],
            ["", "---", "---", "---", "---", "---", ""],
            ...numbered(GAME).map((row) => ["", ...row, ""]),
          ],
          " | ",
        ) +
        "```",
      "a note typed with spaces": csv([NAMES, ...GAME], "  "),
      "a line that names the separator": "sep=;\n" + csv([NAMES, ...GAME], ";"),
      "a title full of commas": "Hearts, Friday, at Åsa's, late, again\n" + csv([NAMES, ...GAME], ";"),
      "a stray quote": '"The big one\n' + csv([NAMES, ...GAME]),
      "quotes and spaces": csv(
        [NAMES, ...GAME].map((row) => row.map((cell) => `"${cell}"`)),
        ", ",
      ),
      "decimal commas": csv([NAMES, ...GAME.map((row) => row.map((point) => `${point},00`))], ";"),
    }),
  )("%s", async (_, sheet) => {
    expect(essence(await read(sheet))).toEqual([clean()]);
  });

  test.each([
    [["Dag", "Max", "Maj", "Jan"]],
    [["Player 1", "Player 2", "Player 3", "Player 4"]],
    [["N", "E", "S", "W"]],
    [["Åsa", "", "李", "🐱"]],
  ])("among %j", async (names) => {
    expect(essence(await read([["Giv", ...names], ...numbered(GAME)]))).toEqual([clean(GAME, names)]);
  });

  test("in which someone's points count up like the deals", async () => {
    const points = [
      [1, 25, 0, 0],
      [2, 0, 24, 0],
      [3, 0, 0, 23],
      [4, 13, 9, 0],
    ];
    expect(essence(await read([["Deal", ...NAMES], ...numbered(points)]))).toEqual([clean(points)]);
    expect(essence(await read([NAMES, ...points]))).toEqual([clean(points)]);
  });

  test("without names", async () => {
    expect(essence(await read(numbered(GAME)))).toEqual([clean(GAME, ["", "", "", ""])]);
  });

  test("in which someone has not scored yet", async () => {
    expect(essence(await read([NAMES, [13, 13], ["", 1, 25]]))).toEqual([clean(SHORT_GAME.slice(0, 2))]);
  });

  test("with a penalty and totals from another paper", async () => {
    const lines = [
      { type: "carry", totals: [10, 20, 30, 44], deals: 4, dealer: 1 },
      { type: "deal", points: GAME[0] },
      { type: "adjust", points: [0, 10, 0, 0], note: "Straff Björn" },
      { type: "deal", points: GAME[1] },
      { type: "deal", points: GAME[3] },
    ];
    const points = lines.map((line) => line.points ?? line.totals);
    for (const rows of [points, running(points)]) {
      const labels = [
        ["Överfört", ""],
        [5, "B"],
        ["Straff Björn", ""],
        [6, "C"],
        [7, "D"],
      ];
      const { games } = await read([
        ["Giv", "Givare", ...NAMES],
        ...rows.map((row, index) => [...labels[index], ...row]),
      ]);
      expect(games).toMatchObject([{ lines, points, doubtful: [], firstDealer: 1 }]);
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

  test("a sheet of nothing but slips is still read", async () => {
    expect(essence(await read([NAMES, [7, 7, 6, 7]]))).toEqual([
      { players: NAMES, points: [[7, 7, 6, 7]], doubtful: [1] },
    ]);
  });

  test("a short sheet with a slip is read the way that comes nearer", async () => {
    expect(await read([NAMES, GAME[0], [0, 3, 23, 1]])).toMatchObject({ games: [{ doubtful: [2] }], questions: [] });
    const { games } = await read([NAMES, [4, 17, 0, 5], [4, 20, 32, 6], [6, 20, 31, 21]]);
    expect(games[0].points[1]).toEqual([0, 3, 32, 1]);
  });

  test("a wrong row of totals is handed on, and changes nothing", async () => {
    const { games } = await read([["Deal", ...NAMES], ...numbered(GAME), ["Total", 59, 101, 48, 68]]);
    expect(games).toMatchObject([{ ...clean(), statedTotals: [59, 101, 48, 68] }]);
  });

  test("rows that are part of no game are reported", async () => {
    const sheet = await read([["Deal", ...NAMES], ...numbered(GAME), ["Beers", 1, 2, 0, 4]]);
    expect(essence(sheet)).toEqual([clean()]);
    expect(sheet.skipped).toEqual([{ tab: "", from: 11, to: 11 }]);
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
    const sheet = await read([three, ...running(maria)]);
    expect(sheet.games).toMatchObject([{ points: maria, doubtful: [1, 2, 3, 4] }]);
    expect(sheet.betterRules).toEqual(makeRules("black-maria", 3));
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
