import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { ok } from "../../result";
import { read, write } from "../../storage/database";
import { opened, testGame, testPlayers, WHOLE_GAME } from "../../testing/games";
import { saveLink } from "./link";

test("saving a link leaves a player who is damaged or from a newer version as they are", async () => {
  const [anna, bo, cecilia, david] = testPlayers();
  const unreadable = [{ id: anna.id }, { ...bo, format: 4 }];
  await write(async (db) => ok(await db.players.bulkPut([...unreadable, { ...cecilia, aliasOf: david.id }])));
  const matches = testPlayers().map(() => ({ kind: "new" }) as const);
  expect((await saveLink(opened(testGame({ play: WHOLE_GAME })), testPlayers(), matches)).ok).toBe(true);
  expect(await read((db) => db.players.toArray())).toEqual(
    ok([...unreadable, ...[cecilia, david].map(({ id }) => expect.objectContaining({ id, aliasOf: null }))]),
  );
});
