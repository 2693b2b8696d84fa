import { beforeEach, expect, test } from "vitest";
import { ok } from "../result";
import { dump, newBrowser, newTab, putRaw, type Tab, valueOf } from "../storage/testing/browser";
import { FROZEN_BACKUP, testBackup } from "../testing/backups";
import { FRIDAY_EVENING, testGame } from "../testing/games";
import { readBackup } from "../transfer/backup/backup";

let tab: Tab;

beforeEach(async () => {
  newBrowser();
  tab = await newTab();
});

test("emptying the deleted list leaves only markers of those games, and touches no other", async () => {
  const games = ["doomed", "rescued"].map((id, day) => testGame({ id, now: FRIDAY_EVENING - day * 86_400_000 }));
  const evenings = games.map((game) => ({ id: `of-${game.id}`, night: game.date }));
  await tab.restoreBackup(testBackup({ games: [...games, { id: "doomed", log: "damaged" }] }));
  await putRaw(tab, { evenings });
  for (const { id } of games) {
    await tab.setDeleted(id, true);
    localStorage.setItem(`svarta-maja:draft:${id}`, "{}");
  }
  const ids = valueOf(await tab.read(tab.deletedGameIds));
  expect(ids).toEqual(["rescued", "doomed"]);

  // Put back from another tab while the question was on screen.
  await tab.setDeleted("rescued", false);
  expect(await tab.eraseDeleted(ids)).toEqual(ok(undefined));

  const { erased, ...left } = await dump(tab);
  expect(erased).toEqual([
    { id: "doomed", seen: [], groupId: null, deletedEdit: { by: expect.any(String), clock: 1, seen: [] } },
  ]);
  expect(JSON.stringify(left)).not.toContain("doomed");
  expect([left.games, left.summaries, left.evenings].map((records) => records.length)).toEqual([1, 1, 1]);
  expect(games.map(({ id }) => localStorage.getItem(`svarta-maja:draft:${id}`))).toEqual([null, "{}"]);
});

test("erasing everything empties every table and forgets the app's keys, but no other site's", async () => {
  const backup = valueOf(await readBackup(FROZEN_BACKUP));
  await tab.restoreBackup({ ...backup, players: [...backup.players, "damaged"] });
  await tab.eraseDeleted(["deleted"]);
  const row = [{ id: "any" }];
  await putRaw(tab, {
    seasons: row,
    groups: row,
    memberships: row,
    rooms: row,
    shares: row,
    outbox: row,
    delivered: row,
    pending: row,
    departures: row,
    figures: row,
    choices: row,
    removals: row,
  });
  expect(Object.values(await dump(tab)).every((records) => records.length > 0)).toBe(true);
  for (const key of ["svarta-maja:draft:whole", "svarta-maja:theme", "neighbour"]) localStorage.setItem(key, "1");
  sessionStorage.setItem("svarta-maja:place", "1");

  expect(await tab.eraseEverything()).toEqual(ok(undefined));
  expect(Object.values(await dump(tab)).flat()).toEqual([]);
  expect([localStorage.length, localStorage.key(0), sessionStorage.length]).toEqual([1, "neighbour", 0]);
});
