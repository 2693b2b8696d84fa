import { describe, expect, test } from "vitest";
import { makeRules } from "../hearts";
import { summarise } from "../protocol";
import { opened, playerId, testGame, testPlayers } from "../testing/games";
import { dealStatsOf } from "./deal-stats";
import { eveningsOf, standingsOf, yearOf } from "./evenings";
import { factsOf } from "./facts";
import { highlightsOf } from "./highlights";
import { extremesOf, honoursOf, rivalriesOf } from "./league/honours";
import { leagueOf } from "./league/league";

// A small history, with every figure worked out in the comments. A is Anna, B Bo, C Cecilia and D David.

const [A, B, C, D] = ["Anna", "Bo", "Cecilia", "David"].map(playerId);
const on = (date, time, game) => ({ ...testGame(game), date, time });
const classic = (players, options) => makeRules("classic", players, options);

const GAMES = [
  on("2025-11-07", "19:00", {
    id: "one",
    rules: classic(4, { target: 50 }),
    play: [
      //               pass     points         totals
      "4 4Q 0 5", //   left     4 17  0  5     4 17  0  5
      "0 0 13Q 0", //  right   26 26  0 26    30 43  0 31   C shoots the moon
      "1 0 12Q 0", //  across   1  0 25  0    31 43 25 31   C is one heart short of it
      "0 7 3Q 3", //   hold     0  7 16  3    31 50 41 34   places 1 4 3 2
    ],
  }),
  // Half past midnight is still the same evening.
  on("2025-11-08", "00:30", {
    id: "two",
    rules: classic(4, { target: 30 }),
    play: [
      { written: [5, 5, 16, 0] }, //  left     5  5 16  0
      { adjust: [0, 0, 0, 5] }, //             5  5 16  5
      { type: "seating", seating: [0, 2, 1, 3] }, // now A C B D clockwise
      "0 0 2Q 11", //  right    0  0 15 11     5  5 31 16   places 1 1 4 3
      "0 0 0 13Q", //  after the end, so D's moon does not count
    ],
  }),
  // Only a date. "Ann" has since been merged into Anna, and the third seat is a guest's.
  on("2026-01-09", null, {
    id: "three",
    names: ["Ann", "Bo", ""],
    rules: classic(3, { target: 40 }),
    play: [
      "3Q 5 5", //     left    16  5  5
      { type: "rules", rules: classic(3, { target: 40, bonus: "JD" }) },
      // right, 24 −10 2, totals 40 −5 7, places 3 1 2. A is two hearts short of the moon.
      { hearts: [11, 0, 2], cards: { QS: 0, JD: 1 } },
    ],
  }),
  on("2026-01-09", "20:00", {
    id: "four",
    names: ["Anna", "Bo", "Cecilia"],
    rules: classic(3, { target: 40 }),
    play: [
      { type: "carry", totals: [10, 30, 20], deals: 3, dealer: 0 },
      "0 0Q 13", //    left     0 13 13       10 43 33      places 1 3 2. C lacks only the queen.
    ],
  }),
  // Left, 26 0 26 26: B's moon counts, but nobody wins.
  on("2026-02-06", "19:00", { id: "abandoned", play: ["0 13Q 0 0", { type: "end", how: "abandoned" }] }),
  // A void deal, which counts for nothing.
  on("2026-02-06", "20:00", { id: "unfinished", play: [{ written: [0, 0, 0, 0] }] }),
  {
    ...on("2026-03-06", "19:00", { id: "deleted", rules: classic(4, { target: 20 }), play: ["0 0 0 13Q"] }),
    deletedAt: 2e12,
    deletedEdit: { clock: 1, by: "phone", seen: 99 },
  },
  on("2026-04-03", "19:00", { id: "no-deals" }),
];

const PLAYERS = new Map(
  testPlayers(["Anna", "Bo", "Cecilia", "David", "Ann"]).map((player) => [
    player.id,
    player.name === "Ann" ? { ...player, aliasOf: A } : player,
  ]),
);

const evenings = eveningsOf(GAMES.map((game) => summarise(opened(game))));
const [february, january, november] = evenings;
const played = (...some) =>
  some
    .flatMap((evening) => evening.games)
    .map((summary) => ({ summary, facts: factsOf(opened(GAMES.find((game) => game.id === summary.id)).state) }));
const league = leagueOf(evenings, PLAYERS);
const deals = dealStatsOf(played(november, january, february), PLAYERS);

describe("evenings", () => {
  test("hold the games of one night, without the deleted and the empty", () => {
    expect(evenings.map(({ night, games }) => [night, ...games.map((game) => game.id)])).toEqual([
      ["2026-02-06", "abandoned", "unfinished"],
      ["2026-01-09", "three", "four"],
      ["2025-11-07", "one", "two"],
    ]);
  });

  const table = ({ games }) =>
    standingsOf(games, PLAYERS).map((row) => [row.rank, row.key, row.wins, row.averagePlace]);

  test("go to whoever has most wins, and a shared win counts for both", () => {
    expect(table(november)).toEqual([
      [1, A, 2, 1], // (1 + 1) / 2
      [2, B, 1, 2.5], // (4 + 1) / 2
      [3, D, 0, 2.5], // (2 + 3) / 2, and so ahead of C
      [4, C, 0, 3.5], // (3 + 4) / 2
    ]);
  });

  test("are shared when wins and average place are level", () => {
    expect(table(january)).toEqual([
      [1, A, 1, 2], // (3 + 1) / 2
      [1, B, 1, 2], // (1 + 3) / 2
      [3, "seat:2", 0, 2],
      [3, C, 0, 2],
    ]);
  });

  test("have no winner without a finished game", () => {
    expect(table(february)).toEqual([A, B, C, D].map((id) => [null, id, 0, null]));
  });

  test("have highlights", () => {
    expect(highlightsOf(played(november), PLAYERS)).toEqual({
      moons: [{ gameId: "one", deal: 2, who: C }],
      // Four deals of game one and one of game two have known cards. B took the first queen, and C the rest.
      queens: { who: [C], times: 4, deals: 5 },
      // A was 4, 30, 6 and 0 behind the leader.
      comeback: { gameId: "one", who: A, behind: 30, afterDeal: 2 },
      // Game one was won by 3, and game two by nothing.
      closest: { gameId: "two", winners: [A, B], seconds: [], margin: 0 },
    });
    expect(highlightsOf(played(january), PLAYERS)).toEqual({
      moons: [],
      queens: { who: [A], times: 2, deals: 3 },
      // Both winners led all the way.
      comeback: null,
      // 7 − (−5) = 12 in game three, and 33 − 10 = 23 in game four.
      closest: { gameId: "three", winners: [B], seconds: ["seat:2"], margin: 12 },
    });
    expect(highlightsOf(played(february), PLAYERS)).toMatchObject({ moons: [{ who: B }], closest: null });
  });
});

describe("the league", () => {
  test.each([
    // player, places, wins, win rate, average place, evenings won, streak now, longest, longest without a win
    [A, [1, 1, 3, 1], 3, 3 / 4, 6 / 4, 2, 1, 2, 1],
    [B, [4, 1, 1, 3], 2, 2 / 4, 9 / 4, 1, 0, 2, 1],
    [C, [3, 4, 2], 0, 0, 9 / 3, 0, 0, 0, 3],
    [D, [2, 3], 0, 0, 5 / 2, 0, 0, 0, 2],
  ])(
    "counts the finished games of %s",
    (id, places, wins, winRate, averagePlace, eveningsWon, current, longest, drought) => {
      const career = league.careers.get(id);
      expect(league.results.get(career.id).map((result) => result.place)).toEqual(places);
      expect(career).toMatchObject({
        wins,
        winRate,
        averagePlace,
        eveningsWon,
        streaks: { current, longest, drought },
      });
    },
  );

  test("has no row for a guest or an alias, and Anna at the top", () => {
    expect(league.ranking.map((career) => career.id).sort()).toEqual([A, B, C, D]);
    expect(league.ranking[0].id).toBe(A);
  });

  test("of one year holds that year's games", () => {
    const year = leagueOf(
      evenings.filter((evening) => yearOf(evening) === "2026"),
      PLAYERS,
    );
    expect([...year.careers].map(([id, { games }]) => [id, games])).toEqual([
      [A, 2],
      [B, 2],
      [C, 1],
    ]);
  });

  test("sets players head to head", () => {
    expect(Object.fromEntries(league.careers.get(A).rivals)).toEqual({
      [B]: { ahead: 2, level: 1, behind: 1 }, // ahead in one and four, level in two, behind in three
      [C]: { ahead: 3, level: 0, behind: 0 },
      [D]: { ahead: 2, level: 0, behind: 0 },
    });
    // Three pairs have met three times or more. C was ahead of B in one and four, and behind in two.
    expect(rivalriesOf(league.ranking).map(({ ids, ahead, behind }) => [...ids, ahead, behind])).toEqual([
      [A, B, 2, 1],
      [C, B, 2, 1],
      [A, C, 3, 0],
    ]);
    expect(extremesOf(league.careers.get(C))).toEqual({ nemesis: A, favourite: B });
  });

  test("gives only the honours that so few deals can carry", () => {
    const honours = honoursOf(league.ranking, deals);
    expect(
      honours.map(({ key, holders }) => [key, ...holders.map(({ id, times }) => `${id} ${times}`).sort()]),
    ).toEqual([
      ["evenings", `${A} 2`],
      ["streak", `${A} 2`, `${B} 2`],
      ["moons", `${B} 1`, `${C} 1`],
    ]);
  });
});

describe("a player's deals", () => {
  test("give card figures, to which written points add nothing", () => {
    // A knows the cards of 4 + 1 + 2 + 1 + 1 = 9 deals. Six had four players and three had three: 6/4 + 3/3 queens.
    // She took nothing in the last deals of games one, two and four. Under the two moons, nothing is not clean.
    expect(deals.get(A)).toMatchObject({
      written: 1,
      cards: {
        deals: 9,
        moons: 0,
        nearMoons: 1,
        clean: 3,
        queen: { deals: 9, taken: 2, expected: expect.closeTo(2.5) },
      },
    });
    // C missed game three: 6/4 + 1/3.
    expect(deals.get(C).cards).toEqual({
      deals: 7,
      moons: 1,
      nearMoons: 2,
      clean: 1,
      queen: { deals: 7, taken: 4, expected: expect.closeTo(1.833) },
    });
    expect(deals.get(D).cards.moons).toBe(0);
  });

  const [usual, withJack] = deals.get(A).points.values();

  test("are averaged under each set of card values apart", () => {
    // 4 + 26 + 1 + 0, 5 + 0, 16, 0 and 26. The carried 10 belongs to no deal.
    expect(usual.own).toEqual({ points: 78, deals: 9 });
    // Five deals of 26/4, two moons of 78/4 and two deals of 26/3.
    expect(usual.table).toEqual({ points: expect.closeTo(88.833), deals: 9 });
    expect(usual.scoring).toMatchObject({ preset: "classic", changes: [] });
    expect(withJack).toMatchObject({ own: { points: 24, deals: 1 }, scoring: { changes: [["JD", -10]] } });
    // 5 + 26 + 0 + 3, 0 + 11 and 26, without D's penalty of 5.
    expect([...deals.get(D).points.values()].map((stats) => stats.own)).toEqual([{ points: 71, deals: 7 }]);
  });

  test("are split by the pass, and by who passed", () => {
    expect(Object.fromEntries(usual.byPass)).toEqual({
      left: { points: 51, deals: 5 }, // 4 + 5 + 16 + 0 + 26
      right: { points: 26, deals: 2 }, // 26 + 0
      across: { points: 1, deals: 1 },
      hold: { points: 0, deals: 1 },
    });
    expect(usual.byGiver).toEqual(
      new Map([
        [D, { points: 35, deals: 3 }], // left at the table of four: 4 + 5 + 26
        [B, { points: 26, deals: 1 }], // right in game one
        [C, { points: 1, deals: 3 }], // across in one, right from her new seat in two, and left in four: 1 + 0 + 0
        [null, { points: 16, deals: 1 }], // the guest, left in game three
      ]),
    );
  });

  test("have a best and a worst game, among those played to the end under one set of values", () => {
    // 31, 5 and 10. The 40 of game three mixes two sets of values.
    expect(usual).toMatchObject({
      games: 3,
      best: { total: 5, game: { id: "two" } },
      worst: { total: 31, game: { id: "one" } },
    });
    expect(withJack).toMatchObject({ games: 0, best: null });
  });
});
