import { describe, expect, test } from "vitest";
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
  )("%s", async (_, spreadsheet) => {
    expect(essence(await read(spreadsheet))).toEqual([clean()]);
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

describe("a deal with a remark in its label", () => {
  const labelled = (label, rows) => [["Deal", ...NAMES], ...numbered(rows).with(2, [label, ...rows[2]])];
  const NUMBERED = ["3 (moon)", "3 månen", "3 (dam)", "Giv 3, månen", "3 (left)", "3 (26 pts)", "3 (final)"];

  test.each([...NUMBERED, "Moon", "Moon: Bo", "Damen till Bo", "Left"])("%s is kept", async (label) => {
    for (const rows of [labelled(label, GAME), labelled(label, running(GAME))]) {
      for (const spreadsheet of [await read(rows), await read(transposed(rows.with(0, ["Player", ...NAMES])))]) {
        expect([essence(spreadsheet), spreadsheet.skipped]).toEqual([[clean()], []]);
      }
    }
  });

  test.each(["1 (left)", "1 (moon)", "Round 1/9"])("%s begins a game", async (label) => {
    const rows = [["Deal", ...NAMES], ...numbered(SHORT_GAME), [label, ...GAME[0]], ...numbered(GAME).slice(1)];
    expect(essence(await read(rows))).toEqual([clean(SHORT_GAME), clean()]);
  });

  test("is told from a total, and from figures about the game, which are listed as left out", async () => {
    const spreadsheet = await read([
      ["Deal", ...NAMES],
      ...numbered(GAME),
      ["9 (total)", ...running(GAME)[8]],
      ["Queen", 1, 4, 2, 2],
      ["Average of 9", 7, 13, 5, 1],
      ["Winner", "", "", "x"],
    ]);
    expect(essence(spreadsheet)).toEqual([clean()]);
    expect(spreadsheet.skipped.map(({ from }) => from)).toEqual([12, 13]);
  });
});

test.each([2, 3])("a column of something else is no player in a game of %i deals", async (deals) => {
  const points = [
    [3, 10, 13],
    [20, 1, 5],
    [0, 22, 4],
  ].slice(0, deals);
  const names = NAMES.slice(0, 3);
  const rows = [[...names, "Minutes"], ...points.map((row, deal) => [...row, [7, 0, 5].at(-deal)])];
  expect(essence(await read(rows))).toEqual([clean(points, names)]);
});
