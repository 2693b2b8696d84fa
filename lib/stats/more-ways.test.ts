import { describe, expect, test } from "vitest";
import { makeRules } from "../hearts";
import { summarise } from "../protocol";
import { FOUR, opened, playerId, testGame, testPlayers } from "../testing/games";
import { dealStatsOf } from "./deal-stats";
import { eveningsOf } from "./evenings";
import { factsOf } from "./facts";
import { highlightsOf } from "./highlights";
import { leagueOf } from "./league/league";
import { contendersOf } from "./people";
import { settlementsOf } from "./stakes";

const EIGHT = [...FOUR, "Eva", "Folke", "Gun", "Hans"];
const players = new Map(testPlayers(EIGHT).map((player) => [player.id, player]));
const [anna, bo, cecilia, david] = FOUR.map(playerId);

function played(options, play, { id = "game", names = FOUR, preset = "classic" } = {}) {
  const open = opened(
    testGame({ id, names, rules: makeRules(preset, names.length, { maxDeals: 2, ...options }), play }),
  );
  return { summary: summarise(open), facts: factsOf(open.state) };
}
const careersAfter = (...games) => leagueOf(eveningsOf(games.map(({ summary }) => summary)), players).careers;

describe("partners", () => {
  // Alone, Bo would win on 2. Anna and Cecilia have 20 between them, against 32.
  const separate = played({ partners: "separate" }, ["5 1 5 2Q", "5 1 5 2Q"]);
  const pooled = played({ partners: "pooled" }, ["1 4Q 1 7", "6Q 0 7 0"]);

  test("places go by side", () => {
    expect(contendersOf(separate.summary, players).map(({ total, rank }) => [total, rank])).toEqual([
      [10, 1],
      [2, 2],
      [10, 1],
      [30, 2],
    ]);
    expect(highlightsOf([separate], players).closest).toMatchObject({ winners: [anna, cecilia], margin: 12 });
  });

  test("both get the win and the same rating, and neither is the other's rival", () => {
    const careers = careersAfter(separate);
    expect([anna, bo, cecilia, david].map((id) => careers.get(id).wins)).toEqual([1, 0, 1, 0]);
    expect(careers.get(anna).rating).toBe(careers.get(cecilia).rating);
    expect(careers.get(anna).rating).toBeGreaterThan(careers.get(bo).rating);
    expect([...careers.get(anna).rivals.keys()]).toEqual([bo, david]);
  });

  test("a win beside a strong partner is worth less than one beside a weak one", () => {
    const alone = played({}, ["0 2 4 7Q", "0 2 4 7Q"], { id: "a" });
    const beside = (names) => played({ partners: "pooled" }, ["0 7Q 1 5", "0 7Q 1 5"], { id: "b", names });
    const gain = (names) => careersAfter(alone, beside(names)).get(playerId("Eva")).rating;
    expect(gain(["Eva", "Folke", "Anna", "Gun"])).toBeLessThan(gain(["Eva", "Folke", "David", "Gun"]));
  });

  test("a career counts the games with each partner", () => {
    const other = played({ partners: "pooled" }, ["9Q 4 0 0", "9Q 4 0 0"], {
      id: "b",
      names: ["Anna", "Cecilia", "Bo", "David"],
    });
    expect(Object.fromEntries(careersAfter(separate, other).get(anna).partners)).toEqual({
      [cecilia]: { games: 1, wins: 1 },
      [bo]: { games: 1, wins: 0 },
    });
  });

  test("pooled cards are nobody's own, and a pooled moon is the side's", () => {
    expect(dealStatsOf([pooled], players).get(anna)).toMatchObject({
      cards: { deals: 0, moons: 0 },
      points: new Map(),
    });
    expect(dealStatsOf([separate], players).get(david).cards.queen.taken).toBe(2);
    expect(highlightsOf([pooled], players)).toMatchObject({
      queens: null,
      moons: [{ deal: 2, who: anna, partner: cecilia }],
    });
  });
});

test("with two decks each queen counts, and the points are kept apart from one deck's", () => {
  const big = played({}, ["20QQ 6 0 0 0 0 0 0", "25Q 1Q 0 0 0 0 0 0"], { names: EIGHT, preset: "cancellation" });
  const stats = dealStatsOf([big, played({}, ["3Q 5 5 0"], { id: "b" })], players).get(anna);
  expect(stats.cards).toMatchObject({ nearMoons: 1, queen: { deals: 3, taken: 4, expected: 0.75 } });
  expect([...stats.points.keys()].map(({ preset, penaltySum }) => [preset, penaltySum])).toEqual([
    ["cancellation", 52],
    ["classic", 26],
  ]);
});

test("an evening's stakes are settled once for each unit, from its finished games", () => {
  // The totals are 32, 10, 10 and 0 around a mean of 13.
  const game = (id, options, names = FOUR, deals = 2) =>
    played(options, Array(deals).fill("3Q 5 5 0"), { id, names }).summary;
  const games = [
    game("a", { stake: 1, stakeUnit: "kronor" }),
    game("b", { stake: 1, stakeUnit: "Kronor" }, [...FOUR].reverse()),
    game("c", { stake: 0.5, stakeUnit: "matches" }),
    game("d", { stake: 100, stakeUnit: "kronor" }, FOUR, 1),
    game("e", {}),
  ];
  const pays = (from, to, amount) => ({ from, to, amount });
  expect(settlementsOf(games, players)).toEqual([
    { unit: "kronor", payments: [pays(anna, bo, 6), pays(david, cecilia, 6)] },
    { unit: "matches", payments: [pays(anna, david, 6.5), pays(anna, bo, 1.5), pays(anna, cecilia, 1.5)] },
  ]);
});
