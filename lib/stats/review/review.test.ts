import { describe, expect, test } from "vitest";
import { makeRules } from "../../hearts";
import { summarise } from "../../protocol";
import { opened, playerId, testGame, testPlayers, WHOLE_GAME } from "../../testing/games";
import { eveningsOf, yearOf } from "../evenings";
import { factsOf } from "../facts";
import { figuresOf } from "../game-figures";
import { newsOf, recordsOf, seasonTitle, yearTitles } from "./record-book";
import { reviewOf, yearToReview } from "./review";

// A small history, with every figure worked out in the comments. A is Anna, B Bo, C Cecilia, D David and E Eva.

const NAMES = ["Anna", "Bo", "Cecilia", "David", "Eva"];
const [A, B, C, D, E] = NAMES.map(playerId);
const PLAYERS = new Map(testPlayers(NAMES).map((player) => [player.id, player]));

function game(id, date, play, more = {}) {
  const open = opened({ ...testGame({ id, play, ...more }), date, time: "19:00" });
  const summary = summarise(open);
  return { summary, figures: figuresOf(summary, factsOf(open.state)) };
}
const result = (id, date, written, more?) => game(id, date, [{ written }], more);

const GAMES = [
  result("old", "2025-03-07", [70, 20, 50, 100]), //     B C A D, by 30
  // C 48, A 59, D 68, B 111, by 11. C shot the moon in deal 3, after lying 18 behind. Queens: A 1, B 4, C 2, D 2.
  game("whole", "2026-01-09", WHOLE_GAME),
  result("near", "2026-02-06", [40, 42, 60, 120]), //    A B C D, by 2
  result("rout", "2026-02-20", [15, 101, 60, 70]), //    A C D B, by 45
  // Three players and another target, so its totals are no records. A E B, by 45.
  result("small", "2026-05-01", [5, 200, 50], {
    names: ["Anna", "Bo", "Eva"],
    rules: makeRules("classic", 3, { target: 200 }),
  }),
];
const evenings = eveningsOf(GAMES.map(({ summary }) => summary));
const inYear = (year) => ({ evenings: evenings.filter((evening) => yearOf(evening) === year) });
const review = (player?) => reviewOf(inYear("2026"), inYear("2025"), GAMES.slice(1), PLAYERS, player);
const ranks = ({ rows }) => rows.map(({ id, rank }) => [rank, id]);

describe("the year in review", () => {
  test("has the table, by wins and then average place", () => {
    // A won three and C one. E's place is 2, D's (3 + 4 + 3) / 3, and B's (4 + 2 + 4 + 3) / 4 = 3.25.
    expect(review().outcome).toMatchObject({ rankedBy: "wins", games: 4, evenings: 4 });
    expect(ranks(review().outcome)).toEqual([
      [1, A],
      [2, C],
      [3, E],
      [4, B],
      [5, D],
    ]);
  });

  test("has the race, for the months with games", () => {
    expect(review().race.map(({ month, ranks }) => [month, ranks.get(A), ranks.get(C), ranks.get(E)])).toEqual([
      ["2026-01", 2, 1, undefined],
      ["2026-02", 1, 2, undefined],
      ["2026-05", 1, 2, 3],
    ]);
  });

  test("has the closest finish, the comeback, the moons and the queens", () => {
    expect(review()).toMatchObject({
      closest: { game: { id: "near" }, places: [0], seconds: [1], value: 2 },
      comeback: { game: { id: "whole" }, places: [2], value: 18, afterDeal: 2 },
      moons: { count: 1, shooters: [{ id: C, times: 1 }] },
    });
    expect(review().queens.map(({ id, times, of }) => [id, times, of])).toEqual([
      [B, 4, 9],
      [C, 2, 9],
      [D, 2, 9],
      [A, 1, 9],
    ]);
  });

  test("has a rivalry, and what changed since the year before", () => {
    // A–C, C–B and D–B all stand 2–1, and A is highest in the table. A went from third to first.
    expect(review()).toMatchObject({
      rivalry: { ids: [A, C], ahead: 2, behind: 1 },
      before: { games: 1 },
      climber: { id: A, from: 3, to: 1 },
      newcomers: [E],
    });
  });

  test("for one player holds what they took part in, as they see it", () => {
    // C was first in "whole" and second in "rout", but third in "near".
    expect(review(C)).toMatchObject({
      player: { row: { rank: 2, games: 3, wins: 1 } },
      closest: { game: { id: "whole" }, value: 11 },
      queens: [{ id: C, times: 2, of: 9 }],
      rivalry: { ids: [C, A], ahead: 1, behind: 2 },
    });
    expect(review(A)).toMatchObject({ comeback: null, moons: { count: 0 } });
    expect(review("nobody")).toBeNull();
  });

  test("of a single result has a table and nothing else", () => {
    expect(reviewOf(inYear("2025"), inYear("2024"), GAMES.slice(0, 1), PLAYERS)).toMatchObject({
      outcome: { games: 1 },
      ...{ before: null, race: [], closest: null, comeback: null, queens: [], rivalry: null, newcomers: [] },
      moons: { count: 0 },
    });
    expect(reviewOf(inYear("2024"), null, [], PLAYERS)).toBeNull();
  });

  test.each([
    ["2026-12-14", null],
    ["2026-12-15", "2026"],
    ["2027-01-31", "2026"],
    ["2027-02-01", null],
  ])("on %s is offered for %s", (today, year) => expect(yearToReview(today)).toBe(year));
});

describe("the record book", () => {
  test("compares totals only among games of the usual kind", () => {
    expect(
      recordsOf(GAMES, PLAYERS).map(({ key, game, places, value, beat }) => [key, game.id, places, value, beat]),
    ).toEqual([
      ["lowest", "rout", [0], 15, 20],
      ["margin", "rout", [0], 45, 30],
      ["comeback", "whole", [2], 18, null],
      ["streak", "small", [0], 3, 2],
      ["moons", "whole", [2], 1, null],
      ["highest", "near", [3], 120, 111],
      ["longest", "whole", [2], 9, null],
    ]);
  });

  test("leaves an equalled record with whoever set it", () => {
    const again = result("again", "2026-06-05", [101, 15, 60, 70]);
    expect(recordsOf([...GAMES, again], PLAYERS)[0].game.id).toBe("rout");
  });

  test("has each year's champion, and a season's by its own points", () => {
    expect(yearTitles(evenings, PLAYERS).map(({ of, holders }) => [of, holders[0].id])).toEqual([
      [{ year: "2026" }, A],
      [{ year: "2025" }, B],
    ]);
    // "old" and "whole" give C 2 + 4, B 4 + 0 and A 1 + 2.
    const season = {
      dates: { from: "2025-01-01", to: "2026-01-31" },
      rankBy: "points",
      points: [4, 2, 1, 0],
      minGames: 1,
    };
    expect(seasonTitle(evenings, PLAYERS, season).holders).toMatchObject([{ id: C, points: 6 }]);
    expect(seasonTitle(evenings, PLAYERS, { ...season, minGames: 3 })).toBeNull();
  });

  test("tells what a game changed, but not in the first few", () => {
    const news = (id) => newsOf(id, GAMES, PLAYERS);
    expect(news("near")).toEqual({ records: [], leader: null });
    // Before it A and C each had one win and an average place of 2, and shared the lead. The streak had no record to beat.
    expect([news("rout").records.map(({ key }) => key), news("rout").leader]).toEqual([["lowest", "margin"], A]);
    expect([news("small").records.map(({ key }) => key), news("small").leader]).toEqual([["streak"], null]);
  });
});
