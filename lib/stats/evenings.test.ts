import { afterEach, expect, test, vi } from "vitest";
import { summarise } from "../protocol";
import { opened, testGame } from "../testing/games";
import { eveningsOf } from "./evenings";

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
