import "fake-indexeddb/auto";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { setDeleted } from "@/lib/commands/game";
import { editPlayer } from "@/lib/commands/players";
import { change, emptyDatabase, played, store } from "@/lib/storage/testing/history";
import { playerId } from "@/lib/testing/games";
import { testHistory } from "@/lib/testing/history";
import { storedHistory } from "./stored-history";

beforeEach(emptyDatabase);

const ids = ({ evenings }) => evenings.flatMap(({ games }) => games.map((game) => game.id));
function follow() {
  const seen = new Set();
  onTestFinished(storedHistory.subscribe(() => storedHistory.get() && seen.add(storedHistory.get().value)));
  return seen;
}
const whole = () => vi.waitUntil(() => storedHistory.get()?.value.complete && storedHistory.get().value, 30_000);

test("the history gives the newest whole evenings first, and then every game once @long", async () => {
  const { games, players } = testHistory(400);
  await store(games, players);
  const seen = follow();
  const all = await whole();
  const [first] = seen;
  expect(ids(first).length).toBeGreaterThan(30);
  expect(ids(first).length).toBeLessThan(40);
  expect(first.evenings).toEqual(all.evenings.slice(0, first.evenings.length));
  expect(ids(all).sort()).toEqual(games.map((game) => game.id).sort());
});

test("the history follows a deletion, and a new name", async () => {
  await store([played("a"), played("b")]);
  follow();
  await whole();
  await setDeleted("a", true);
  await editPlayer(playerId("Anna"), { name: "Annika" });
  await vi.waitFor(() => {
    const history = storedHistory.get().value;
    expect([ids(history), history.players.get(playerId("Anna")).name]).toEqual([["b"], "Annika"]);
  }, 30_000);
});

test("the history lists a game whose summary is damaged or missing, and counts those that cannot be read", async () => {
  await store(["a", "b", "c"].map((id) => played(id)));
  await change(async (db) => {
    await db.summaries.put({ id: "a" });
    await db.summaries.delete("b");
    await db.games.bulkPut([
      { id: "c", format: 1 },
      { id: "d", format: 99 },
    ]);
  });
  follow();
  const history = await whole();
  expect([ids(history), history.unreadable]).toEqual([["a", "b", "c"], 1]);
});
