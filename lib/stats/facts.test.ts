import { expect, test } from "vitest";
import { HEARTS, makeRules } from "../hearts";
import { summarise } from "../protocol";
import { opened, playerId, testGame } from "../testing/games";
import { queenVerdict } from "./deal-stats";
import { factsOf } from "./facts";
import { highlightsOf } from "./highlights";
import { scoringOf } from "./scoring";

const facts = (game) => factsOf(opened(testGame(game)).state);
const cardsOf = (rules, row) => facts({ rules, play: [row] }).deals[0].cards;
const classic = (options) => makeRules("classic", 4, options);
const heartsTo = (seat, but = []) => Object.fromEntries(HEARTS.map((card) => [card, but.includes(card) ? 3 : seat]));

test.each([
  ["two hearts short", classic(), "11Q 2 0 0", 0],
  ["three hearts short", classic(), "10Q 3 0 0", null],
  ["the queen and a heart short", classic(), "1 12 0Q 0", 1],
  ["the moon itself", classic(), "13Q 0 0 0", null],
  ["no moon in play", classic({ moon: "off" }), "12Q 1 0 0", null],
  [
    "Black Maria, without the king and ace",
    makeRules("black-maria", 4),
    { hearts: [13, 0, 0, 0], cards: { QS: 0, KS: 1, AS: 1 } },
    0,
  ],
  [
    "Black Maria, with only the hearts",
    makeRules("black-maria", 4),
    { hearts: [13, 0, 0, 0], cards: { QS: 2, KS: 1, AS: 1 } },
    null,
  ],
  ["Spot Hearts, by cards and not by points", makeRules("spot", 4), { cards: { ...heartsTo(2, ["AH"]), QS: 3 } }, 2],
  [
    "a bonus card, which makes up for nothing",
    classic({ bonus: "JD" }),
    { hearts: [10, 3, 0, 0], cards: { QS: 0, JD: 0 } },
    null,
  ],
])("a near moon: %s", (_, rules, row, near) => {
  expect(cardsOf(rules, row).nearMoon).toBe(near);
});

test("a bonus card neither spoils a clean deal nor makes one", () => {
  const row = (JD) => ({ hearts: [10, 3, 0, 0], cards: { QS: 1, JD } });
  expect(cardsOf(classic({ bonus: "JD" }), row(2)).clean).toEqual([2, 3]);
  expect(cardsOf(classic({ bonus: "JD" }), row(0)).clean).toEqual([2, 3]);
});

test("a queen that costs nothing is not counted", () => {
  expect(cardsOf(classic({ values: { QS: 0 } }), "4Q 4 5 0").queens).toEqual([]);
});

test("a game stopped early is nobody's best, while a change of target spoils nothing", () => {
  expect(facts({ play: ["4Q 4 5 0", { type: "end", how: "finished" }] }).whole).toBe(false);
  expect(facts({ play: ["4Q 4 5 0", { type: "rules", rules: classic({ target: 30 }) }, "4Q 4 5 0"] }).whole).toBe(true);
});

test("card values alone decide which points belong together", () => {
  expect(scoringOf(makeRules("huse", 2))).toBe(scoringOf(classic({ target: 50, moon: "subtract" })));
  expect(scoringOf(classic({ values: { KS: 10, AS: 7 } }))).toMatchObject({ preset: "black-maria", changes: [] });
  expect(scoringOf(classic({ bonus: "JD" }))).not.toBe(scoringOf(classic({ bonus: "TD" })));
});

test("highlights weigh points against what a deal is worth", () => {
  const games = [
    // Back from 20 of 26, to win by 5 of 26.
    testGame({ id: "classic", play: [{ written: [20, 0, 3, 3] }, { written: [0, 25, 100, 50] }] }),
    // Back from 60 of 129, to win by 10 of 129.
    testGame({
      id: "spot",
      rules: makeRules("spot", 4),
      play: [{ written: [0, 60, 30, 39] }, { written: [70, 0, 500, 99] }],
    }),
  ].map(opened);
  const played = games.map((open) => ({ summary: summarise(open), facts: factsOf(open.state) }));
  expect(highlightsOf(played, new Map())).toMatchObject({
    queens: null,
    comeback: { gameId: "classic", who: playerId("Anna"), behind: 20 },
    closest: { gameId: "spot", margin: 10 },
  });
});

test.each([
  // 100 deals for four: 25 queens are expected, give or take 2 √(25 × 0.75) = 8.7.
  [100, 33, "chance"],
  [100, 34, "more"],
  [100, 16, "fewer"],
  [4, 4, "chance"],
])("in %i deals, %i queens is: %s", (deals, taken, verdict) => {
  expect(queenVerdict({ deals, taken, expected: deals / 4 })).toBe(verdict);
});
