import { beforeEach, expect, test } from "vitest";
import { makeRules } from "../hearts";
import { tonight } from "../platform/clock";
import { dump, newBrowser, newTab, valueOf } from "../storage/testing/browser";
import { testBackup } from "../testing/backups";
import { deal, playerId, testPlayers } from "../testing/games";

const NAMES = [..."ABCDEFG"];
const evening = tonight();
const table = (names: string, options = {}) => ({
  roster: [...names].map((name) => ({ name, playerId: playerId(name) })),
  rules: makeRules("classic", names.length, options),
});
const ROUND = { evening, round: 1, tables: [table("ABCD"), table("EFG")], unticked: [], replaces: [], follow: null };

/** A phone of its own, with the players and all that another has `sent`. */
async function newPhone(sent = {}) {
  newBrowser();
  const tab = await newTab();
  await tab.restoreBackup(testBackup({ players: testPlayers(NAMES), ...sent }));
  const queries = await import("../storage/queries/next-round");
  return {
    ...tab,
    ...(await import("./tonight")),
    ...(await import("./seasons")),
    next: async () => valueOf(await tab.read(queries.nextRoundQuery(evening, null))),
    async records() {
      const { games, evenings, seasons } = await dump(tab);
      return { games, evenings, seasons };
    },
  };
}

let phone: Awaited<ReturnType<typeof newPhone>>;
beforeEach(async () => void (phone = await newPhone()));

test("two phones that start the same round get one game at each table, in the tables' order", async () => {
  const ids = valueOf(await phone.startRound(ROUND));
  const sent = await phone.records();
  const other = await newPhone();
  await other.startRound(ROUND);
  await other.restoreBackup(testBackup(sent));
  expect((await other.next()).games.map(({ id }) => id)).toEqual(ids);
});

test("a table gives way to a new seating, unless it has got a deal meanwhile", async () => {
  const replaces = valueOf(await phone.startRound(ROUND));
  const open = valueOf(valueOf(await phone.read(phone.gameQuery(replaces[0]))).game);
  await phone.saveDeal(open, deal("3Q 5 5 0"), {});
  const [fresh] = valueOf(await phone.startRound({ ...ROUND, tables: [table("GFE")], replaces }));
  expect((await phone.next()).games.map(({ id }) => id)).toEqual([replaces[0], fresh]);
});

test("the next round has the rules of a table of four, though the last was of three", async () => {
  await phone.startRound({ ...ROUND, tables: [table("ABCD", { target: 50 }), table("EFG")] });
  expect((await phone.next()).rules).toMatchObject({ players: 4, target: 50 });
});

test("two phones' ticks all hold, and an untick beats the ticks that it saw", async () => {
  for (const name of "AB") await phone.setPresent(evening, playerId(name), true);
  const first = await phone.records();
  const other = await newPhone();
  await other.setPresent(evening, playerId("C"), true);
  await other.restoreBackup(testBackup(first));
  await other.setPresent(evening, playerId("B"), false);
  await other.restoreBackup(testBackup(first));
  expect(Object.fromEntries((await other.next()).attendance)).toEqual({ "p-A": true, "p-B": false, "p-C": true });
});

test("a season keeps two phones' edits of different fields, and an old backup does not undelete it", async () => {
  const dates = { from: "2026-10-01", to: "2027-04-30" };
  const plan = { groupId: null, name: "Winter", dates, rankBy: "wins" as const, points: [4, 2, 1, 0], minGames: 1 };
  const season = valueOf(await phone.addSeason(plan));
  await phone.changeSeason(season, { name: "Vinter" });
  const renamed = await phone.records();
  const other = await newPhone({ seasons: [season] });
  expect(valueOf(await other.restoreBackup(testBackup(renamed))).changes.editedSeasons).toBe(1);
  // Its dialog was opened before the new name arrived.
  await other.changeSeason(season, { ...plan, minGames: 5, deleted: true });
  await other.restoreBackup(testBackup(renamed));
  expect((await other.records()).seasons).toMatchObject([{ name: "Vinter", minGames: 5, deleted: true }]);
});
