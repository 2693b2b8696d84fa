import { expect, test } from "vitest";
import { outlineOf } from "../../../records/repeats/outline";
import { opened, testGame } from "../../../testing/games";
import { GAME, NAMES, read, SHORT_GAME, totalsOf } from "../testing/spreadsheets";
import { peopleIn } from "./people";
import { findOverlaps, overlapIn } from "./repeats";

const gameOf = async (points, names = NAMES) => (await read([names, ...points])).games[0];
const played = (points) => testGame({ names: NAMES, play: points.map((written) => ({ written })) });

function known(stored, games, groupId = null) {
  const history = { games: stored.map((game) => outlineOf(opened(game))), erased: new Set(), players: new Map() };
  const { findings } = overlapIn(findOverlaps(games, peopleIn(games, String), history), groupId);
  return findings.map((finding) => finding.known ?? "new").join();
}

test("a repeat is noticed though its columns have moved, and is a question if its slips were corrected", async () => {
  const mirrored = (points) =>
    gameOf(
      points.map((row) => row.toReversed()),
      NAMES.toReversed(),
    );
  expect(known([played(GAME)], [await mirrored(GAME)])).toBe("stored");
  expect(known([played(GAME)], [await mirrored([[9, 9, 9, 9], ...GAME.with(1, [0, 3, 23, 1])])])).toBe("near");
});

test("a short game is no repeat if it differs, or is from another day", async () => {
  expect(known([played(GAME)], [await gameOf(GAME.slice(0, 2))])).toBe("new");
  expect(known([played([GAME[0], GAME[1]])], [await gameOf([[9, 9, 9, 9], GAME[1]])])).toBe("new");
  const short = await gameOf(SHORT_GAME);
  expect(known([played(SHORT_GAME)], [{ ...short, date: "2020-01-01" }])).toBe("new");
  expect(known([played(SHORT_GAME)], [short])).toBe("stored");
});

test("a repeat is noticed within a file, and in another group", async () => {
  expect(known([], [await gameOf(GAME), await gameOf(GAME)])).toBe("new,twice");
  expect(known([played(GAME)], [await gameOf(GAME)], "club")).toBe("elsewhere");
});

test("a game that has grown, and a result and its deals, know each other", async () => {
  const [whole, result] = [await gameOf(GAME), await gameOf([totalsOf(GAME)])];
  const carried = testGame({ names: NAMES, play: [{ type: "carry", totals: totalsOf(GAME), deals: 0, dealer: 0 }] });
  expect(known([played(GAME.slice(0, 4))], [whole])).toBe("grown");
  expect(known([carried], [whole])).toBe("grown");
  expect(known([played(GAME)], [result])).toBe("played");
  expect(known([played(GAME)], [{ ...result, date: "2020-01-01" }])).toBe("new");
});
