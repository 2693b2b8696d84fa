import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../../lists";
import { summarise } from "../../protocol";
import { withFormat1Log } from "../../protocol/testing/format-1";
import { FRIDAY_EVENING, opened, playerId, testGame, testPlayers, WHOLE_GAME } from "../../testing/games";
import { testHistory } from "../../testing/history";
import { ratePlayers } from "..";
import { rankIn } from "./career";
import { dealStatsOf } from "../deal-stats";
import { eveningsOf } from "../evenings";
import { factsOf } from "../facts";
import { honoursOf } from "./honours";
import { leagueOf, withRatings } from "./league";
import { contendersOf, leaguePeople } from "../people";

const byId = (players) => new Map(players.map((player) => [player.id, player]));
const eveningsFrom = (games) => eveningsOf(games.map((game) => summarise(opened(game))));
const league = (games, players = testPlayers()) => leagueOf(eveningsFrom(games), byId(players));
const ratings = ({ ranking }) => Object.fromEntries(ranking.map(({ id, rating }) => [id.slice(2), rating]));
const endingOn = (written, game = {}) => testGame({ play: [{ written }], ...game });
const changed = (name, change) =>
  testPlayers().map((player) => (player.name === name ? { ...player, ...change } : player));

test("the league's ratings are those of ratePlayers, and the chart ends on them", () => {
  const { games, players } = testHistory(30);
  const summaries = games.map((game) => summarise(opened(game)));
  const placesIn = (game) => Object.fromEntries(contendersOf(game, byId(players)).map(({ key, rank }) => [key, rank]));
  const rated = (some) => ratePlayers(some.map((game) => ({ places: placesIn(game) })));
  const { ranking, results } = league(games, players);
  expect(Object.fromEntries(ranking.map(({ id, rating }) => [id, rating]))).toEqual(rated(summaries));
  const id = summaries.at(-1).roster[0].playerId;
  for (const { gameId, rating } of withRatings(id, results.get(id), summaries, byId(players))) {
    expect(rating).toBe(rated(summaries.slice(0, 1 + summaries.findIndex((game) => game.id === gameId)))[id]);
  }
});

test("a visitor's lucky evening does not put them above the regulars", () => {
  const even = range(12).map((index) =>
    endingOn(index % 2 ? [10, 50, 60, 100] : [100, 60, 50, 10], { id: `g${index}`, now: FRIDAY_EVENING + index }),
  );
  const visit = endingOn([10, 50, 60, 100], { id: "visit", names: ["Eva", "Bo", "Cecilia", "David"] });
  const { ranking } = league([...even, visit]);
  expect(ranking.at(-1)).toMatchObject({ id: playerId("Eva"), rating: Math.max(...ranking.map((row) => row.rating)) });
});

test("a group's league is the same on a phone that hides its leader", () => {
  const games = [testGame({ play: WHOLE_GAME })];
  expect(league(games, changed("Cecilia", { hidden: true, groupId: "club" }))).toEqual(league(games));
});

test("the rating follows the places from any seats, and a tie gives one rating and one rank", () => {
  const result = league([endingOn([50, 100, 20, 50])]);
  const { Anna, Bo, Cecilia, David } = ratings(result);
  expect([Cecilia > Anna, Anna === David, David > Bo]).toEqual([true, true, true]);
  expect(result.ranking.map((career) => rankIn(result.ranking, career))).toEqual([1, 2, 2, 4]);
});

test("the league goes by results until ten games, and a passing guest does not change that back", () => {
  const evening = (games) =>
    range(games).map((index) =>
      endingOn(index === 0 ? [50, 60, 100, 10] : [10, 50, 60, 100], { id: `g${index}`, now: FRIDAY_EVENING + index }),
    );
  const names = (games) => league(games).ranking.map(({ id }) => id.slice(2));
  expect(names(evening(9))).toEqual(["Anna", "David", "Bo", "Cecilia"]);
  expect(names(evening(10))).toEqual(["Anna", "Bo", "Cecilia", "David"]);
  const visitors = endingOn([10, 50, 60, 100], { id: "other", names: ["E", "F", "G", "H"] });
  expect(names([...evening(10), visitors]).slice(0, 2)).toEqual(["Anna", "Bo"]);
});

test("a hidden player leaves the table and the rivals, and changes nobody's figures", () => {
  const games = [testGame({ play: WHOLE_GAME })];
  const { Cecilia, ...others } = ratings(league(games));
  const hidden = league(games, changed("Cecilia", { hidden: true }));
  expect(ratings(hidden)).toEqual(others);
  expect(hidden.careers.get(playerId("Cecilia")).rating).toBe(Cecilia);
  expect([...hidden.ranking[0].rivals.keys()]).toEqual([playerId("Bo"), playerId("David")]);
  expect(hidden.ranking[0]).toMatchObject({ wins: 0, averagePlace: 2 });
});

test("a game continued at a new table is won once", () => {
  const first = testGame({ id: "first", play: ["0 4Q 4 5", { type: "end", how: "continued" }] });
  const carry = { type: "carry", totals: [0, 17, 4], deals: 1, dealer: 0 };
  const names = ["Anna", "Bo", "Cecilia"];
  const second = testGame({ id: "second", names, play: [carry, { written: [9, 90, 0] }], now: FRIDAY_EVENING + 1 });
  const { ranking } = league([first, second]);
  expect(ranking.map(({ id, wins, games }) => [id.slice(2), wins, games])).toEqual([
    ["Cecilia", 1, 1],
    ["Anna", 0, 1],
    ["Bo", 0, 1],
  ]);
});

test("a game whose two versions disagree has no winner until one is chosen", () => {
  const game = withFormat1Log(endingOn([0, 100, 1, 2]));
  const rival = { ...game.log[0], id: "rival", row: { written: [100, 0, 1, 2] } };
  expect(league([{ ...game, log: [...game.log, rival] }]).ranking).toEqual([]);
});

test("a merge from another phone that seats one player twice gives them one result, and no rivalry with themselves", () => {
  const anna = playerId("Anna");
  const { careers, results } = league([testGame({ play: WHOLE_GAME })], changed("Bo", { aliasOf: anna }));
  expect(results.get(anna).map((result) => result.place)).toEqual([2]);
  expect([...careers.get(anna).rivals.keys()]).toEqual([playerId("Cecilia"), playerId("David")]);
});

test("a player whose record is lost keeps their row and their name", () => {
  const games = [testGame({ play: WHOLE_GAME })];
  expect(league(games, []).ranking[0].id).toBe(playerId("Cecilia"));
  expect(leaguePeople(eveningsFrom(games)[0].games, new Map()).get(playerId("Cecilia")).name).toBe("Cecilia");
});

test("the queen's honours go by what chance would give at each size of table", () => {
  const { ranking } = league([testGame({ play: WHOLE_GAME })]);
  const queens = (taken, expected, deals = 60) => ({
    cards: { deals, moons: 0, clean: taken, queen: { deals, taken, expected } },
  });
  const deals = new Map([
    [playerId("Anna"), queens(18, 20)], // the most queens, but at a table of three
    [playerId("Bo"), queens(15, 10)], // at a table of six
    [playerId("David"), queens(19, 4.75, 19)], // too few deals
  ]);
  const holders = honoursOf(ranking, deals).map(({ key, holders }) => `${key} ${holders.map(({ id }) => id.slice(2))}`);
  expect(holders).toEqual(["evenings Cecilia", "queen Bo", "dodger Anna", "clean Anna"]);
});

test("in any history the figures add up, whatever the order in which the games were read @long", () => {
  fc.assert(
    fc.property(fc.nat(1e6), (seed) => {
      const { games, players } = testHistory(40, seed);
      const { ranking, careers } = league(games, players);
      expect(league([...games].reverse(), players).ranking).toEqual(ranking);
      const played = games.map(opened).map((open) => ({ summary: summarise(open), facts: factsOf(open.state) }));
      expect(sum(ranking.map((career) => career.wins))).toBe(sum(played.map(({ summary }) => summary.winners.length)));
      for (const { id, rivals } of ranking) {
        for (const [rival, { ahead, level, behind }] of rivals) {
          expect(careers.get(rival).rivals.get(id)).toEqual({ ahead: behind, level, behind: ahead });
        }
      }
      const stats = [...dealStatsOf(played, byId(players)).values()];
      const deals = sum(played.map(({ summary }) => summary.deals));
      expect(sum(stats.map(({ cards }) => cards.queen.taken))).toBe(deals);
      expect(sum(stats.map(({ cards }) => cards.queen.expected))).toBeCloseTo(deals);
      const points = stats.flatMap((one) => [...one.points.values()]);
      expect(sum(points.map(({ own }) => own.points))).toBe(sum(played.flatMap(({ summary }) => summary.totals)));
    }),
    { numRuns: 5 },
  );
});
