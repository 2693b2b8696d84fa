import { afterEach, expect, test, vi } from "vitest";
import { summarise } from "../protocol";
import { opened, testGame, WHOLE_GAME } from "../testing/games";
import { eveningsOf, yearOf } from "./evenings";
import { filterEvenings } from "./filter";
import { leagueOf } from "./league/league";

afterEach(() => vi.unstubAllEnvs());
const listed = (games) => eveningsOf(games.map((game) => summarise(opened(game))));

test.each([
  ["Europe/Stockholm", "2026-10-24T23:50Z", ["01:50", "02:15", "02:40", "02:05", "02:30", "02:55", "03:20"]],
  ["America/New_York", "2026-11-01T04:50Z", ["00:50", "01:15", "01:40", "01:05", "01:30", "01:55", "02:20"]],
])("games keep their order on the night when the clocks go back in %s", (zone, first, times) => {
  vi.stubEnv("TZ", zone);
  const games = times.map((_, index) =>
    testGame({ id: `game-${9 - index}`, play: ["4Q 4 5 0"], now: Date.parse(first) + index * 25 * 60_000 }),
  );
  expect(listed(games.toReversed())[0].games.map(({ time }) => time)).toEqual(times);
  // A time that was typed in goes by what it says.
  expect(listed([...games.slice(0, -2), { ...games[5], time: "00:10" }])[0].games[0].id).toBe(games[5].id);
});

test("a game with no date is the oldest, and counts in the league but in no evening or year", () => {
  const on = (id, date) => ({ ...testGame({ id, play: WHOLE_GAME }), date, time: null });
  const evenings = listed([on("old", "1000-01-01"), on("undated", null), on("new", "2026-12-18")]);
  expect(evenings.map(yearOf)).toEqual(["2026", "1000", ""]);
  const orders = evenings.map(({ games }) => games[0].order);
  expect(orders.toSorted()).toEqual(orders.toReversed());

  const { ranking, results } = leagueOf(evenings, new Map());
  expect(ranking[0]).toMatchObject({ id: "p-Cecilia", wins: 3, eveningsWon: 2 });
  expect(results.get("p-Cecilia").map(({ gameId }) => gameId)).toEqual(["undated", "old", "new"]);
  const found = (search) =>
    filterEvenings(evenings, { player: "", variant: "", year: "", search }, { players: new Map(), notes: new Map() });
  expect([found("anna").length, found("1 januari").length]).toEqual([3, 1]);
});
