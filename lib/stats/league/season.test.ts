import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules } from "../../hearts";
import { range, sum } from "../../lists";
import { summarise } from "../../protocol";
import { FRIDAY_EVENING, opened, testGame, testPlayers } from "../../testing/games";
import { eveningsOf } from "../evenings";
import { seasonTable } from "./season";
import { fairPlace, fairPoints, fairWin } from "./table-size";

const NAMES = ["Anna", "Bo", "Cecilia", "David", "Elsa"];
const POINTS = [4, 2, 1, 0];
const WINTER = { dates: { from: "2000-10-01", to: "2100-04-30" }, rankBy: "points", points: POINTS, minGames: 1 };

/** A game from its finishing order, such as "Anna Bo=Cecilia David". */
function game(order: string, index: number, more = {}) {
  const places = order.split(" ").map((level) => level.split("="));
  const names = places.flat();
  const written = places.flatMap((level, place) => level.map(() => 100 + place));
  const rules = makeRules("classic", names.length);
  return { ...testGame({ id: `g${index}`, names, rules, play: [{ written }], now: FRIDAY_EVENING + index }), ...more };
}

function table(games, season = {}, players = testPlayers(NAMES)) {
  const made = games.map((each, index) => (typeof each === "string" ? game(each, index) : each));
  const evenings = eveningsOf(made.map((each) => summarise(opened(each))));
  return seasonTable(evenings, new Map(players.map((player) => [player.id, player])), { ...WINTER, ...season });
}
const lines = ({ rows }, figure) => rows.map((row) => `${row.rank} ${row.id.slice(2)} ${row[figure]}`);

test.each([
  [3, [3.5, 1.5, 0.25], [1, 2.5, 4], 0.75],
  [4, [4, 2, 1, 0], [1, 2, 3, 4], 1],
  [5, [4, 2.5, 1.5, 0.75, 0], [1, 1.75, 2.5, 3.25, 4], 1.25],
])("the places at a table of %i are worth what the docs say", (of, points, places, win) => {
  const finishes = range(of).map((ahead) => ({ ahead, level: 1, of }));
  expect(finishes.map((finish) => fairPoints(finish, POINTS))).toEqual(points.map((worth) => expect.closeTo(worth)));
  expect(finishes.map(fairPlace)).toEqual(places);
  expect(finishes.map(fairWin)).toEqual([win, ...range(of - 1).map(() => 0)]);
});

test("a seat earns the same on average at any table, with any ties and any points", () => {
  const totals = fc.array(fc.nat(5), { minLength: 2, maxLength: 10 });
  const lists = fc.array(fc.integer({ min: -20, max: 99 }), { minLength: 2, maxLength: 10 });
  fc.assert(
    fc.property(totals, lists, (all, points) => {
      const count = (test) => all.filter(test).length;
      const finishes = all.map((own) => ({
        ahead: count((t) => t < own),
        level: count((t) => t === own),
        of: all.length,
      }));
      const mean = (worth) => sum(finishes.map(worth)) / all.length;
      expect(mean(fairWin)).toBeCloseTo(1 / 4);
      expect(mean(fairPlace)).toBeCloseTo(2.5);
      expect(mean((finish) => fairPoints(finish, points))).toBeCloseTo(sum(points) / points.length);
    }),
  );
});

const THREE_GAMES = ["Anna Bo Cecilia David", "Bo Cecilia Anna", "Elsa Cecilia=Bo David Anna"];

test.each([
  ["points", ["1 Bo 7.5", "2 Cecilia 4.5", "3 Anna 4.25", "4 Elsa 4", "5 David 0.75"]],
  ["wins", ["1 Elsa 1.25", "2 Anna 1", "3 Bo 0.75", "4 Cecilia 0", "5 David 0"]],
  ["averagePlace", ["1 Elsa 1", "2 Bo 1.708333", "3 Cecilia 2.541667", "4 Anna 3", "5 David 3.625"]],
])("tables of three, four and five are ranked by %s", (rankBy, expected) => {
  expect(lines(table(THREE_GAMES, { rankBy }), rankBy === "wins" ? "fairWins" : rankBy)).toEqual(expected);
});

test("wins are shown whole, whatever they are worth", () => {
  expect(lines(table(THREE_GAMES, { rankBy: "wins" }), "wins").slice(0, 3)).toEqual(["1 Elsa 1", "2 Anna 1", "3 Bo 1"]);
});

test("those with too few games come last, with no rank", () => {
  expect(lines(table(THREE_GAMES, { rankBy: "averagePlace", minGames: 3 }), "games")).toEqual([
    "1 Bo 3",
    "2 Cecilia 3",
    "3 Anna 3",
    "null Elsa 1",
    "null David 2",
  ]);
});

test("level players share a rank, and a hidden one leaves the others' figures alone", () => {
  const players = testPlayers(NAMES).map((player) => ({ ...player, hidden: player.name === "Cecilia" }));
  expect(lines(table(["Anna=Bo Cecilia David"], {}, players), "points")).toEqual(["1 Anna 3", "1 Bo 3", "3 David 0"]);
});

test("a group's season has the same leader on a phone that hides them", () => {
  const players = testPlayers(NAMES).map((player) => ({ ...player, groupId: "club", hidden: player.name === "Bo" }));
  expect(table(THREE_GAMES, {}, players)).toEqual(table(THREE_GAMES));
});

test("a season runs over New Year, and takes in the small hours after its last night", () => {
  const when = [
    ["2025-10-01", "02:00"],
    ["2025-10-01", "19:00"],
    ["2026-05-01", "01:00"],
    ["2026-05-01", "19:00"],
    [null, null],
  ];
  const games = when.map(([date, time], index) => game(`${NAMES[index]} X Y Z`, index, { date, time }));
  const season = table([...games, game("Anna Bo Y Z", 9, { date: "2026-01-01", log: [] })], {
    dates: { from: "2025-10-01", to: "2026-04-30" },
  });
  expect(season).toMatchObject({ games: 2, evenings: 2 });
  expect(season.rows.filter(({ wins }) => wins > 0).map(({ id }) => id.slice(2))).toEqual(["Bo", "Cecilia"]);
});

test("a season by rating goes by wins until the tenth game", () => {
  const games = range(10).map((index) => (index < 2 ? "David Anna Bo Cecilia" : "Anna Bo Cecilia David"));
  const early = table(games.slice(1), { rankBy: "rating" });
  expect([early.rankedBy, ...lines(early, "wins").slice(0, 2)]).toEqual(["wins", "1 Anna 8", "2 David 1"]);
  const late = table(games, { rankBy: "rating" });
  expect([late.rankedBy, ...lines(late, "wins").slice(0, 2)]).toEqual(["rating", "1 Anna 8", "2 Bo 0"]);
});
