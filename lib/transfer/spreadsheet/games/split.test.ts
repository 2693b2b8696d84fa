import { describe, expect, test } from "vitest";
import {
  clean,
  essence,
  GAME,
  NAMES,
  numbered,
  read,
  running,
  SHORT_GAME,
  totalsOf,
  transposed,
} from "../testing/spreadsheets";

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
    const spreadsheet = await read([
      ["Game", ...NAMES, "Eva", "Finn", "Gun"],
      ...GAME.map((row) => [1, ...row]),
      ...three.map(([a, b, c]) => [2, a, "", "", "", b, "", c]),
    ]);
    expect(essence(spreadsheet)).toEqual([clean(), clean(three, ["Åsa", "Eva", "Gun"])]);
    expect(spreadsheet.games.map((game) => game.rules.players)).toEqual([4, 3]);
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
