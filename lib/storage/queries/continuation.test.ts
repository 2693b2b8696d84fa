import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { addGame, setDeleted } from "../../commands/game";
import { FRIDAY_EVENING, opened, testGame } from "../../testing/games";
import { read } from "../database";
import { findContinuation, findEarlierTable } from "./continuation";

const DAY = 86_400_000;
const CARRY = { type: "carry", totals: [16, 5, 5, 0], deals: 1, dealer: 1 } as const;

function handedOverAt(at: number) {
  const game = testGame({ id: "old", play: ["3Q 5 5 0", { type: "end", how: "continued" }] });
  return { ...game, log: game.log.map((entry) => (entry.type === "end" ? { ...entry, at } : entry)) };
}

const found = async (game) => (await read((db) => findContinuation(db, opened(game)))).value;

beforeEach(() => read((db) => Promise.all([db.games.clear(), db.summaries.clear()])));

test.each([
  ["the same night", FRIDAY_EVENING + 600_000],
  ["a later night", FRIDAY_EVENING + 7 * DAY],
])("the game that carried on is told from the others of %s", async (_, now) => {
  const old = handedOverAt(now);
  await addGame(old, []);
  await addGame(testGame({ id: "from-paper", play: [CARRY], now: now + 1 }), []);
  await addGame(testGame({ id: "fresh", play: ["3Q 5 5 0"], now }), []);
  expect(await found(old)).toBeNull();
  await addGame(testGame({ id: "next", play: [CARRY], now }), []);
  expect(await found(old)).toBe("next");
  await setDeleted("next", true);
  expect(await found(old)).toBeNull();
});

test("a game finds the one that its totals came from, though that began on another night", async () => {
  const now = FRIDAY_EVENING + 7 * DAY;
  const earlier = async (game) => (await read((db) => findEarlierTable(db, game))).value;
  const next = testGame({ id: "next", play: [CARRY], now });
  await addGame(handedOverAt(now), []);
  expect(await earlier(next)).toBe("old");
  expect(await earlier(testGame({ id: "from-paper", play: [CARRY], now: now - 1 }))).toBeNull();
  expect(await earlier(testGame({ id: "fresh", now }))).toBeNull();
  await setDeleted("old", true);
  expect(await earlier(next)).toBeNull();
});
