import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { makeRules } from "../hearts";
import { tonight } from "../platform/clock";
import { nextDraw } from "../seating/next-round";
import { currentTables, nightFrom } from "../seating/rounds";
import { clubStandings } from "../seating/standings";
import { dump, newBrowser, newTab, valueOf } from "../storage/testing/browser";
import { testBackup } from "../testing/backups";
import { deal, playerId, testPlayers } from "../testing/games";

const NAMES = [..."ABCDEFGH"];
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
  const next = async () => valueOf(await tab.read(queries.nextRoundQuery(evening, null)));
  const open = async (id: string) => valueOf(valueOf(await tab.read(tab.gameQuery(id))).game);
  return {
    ...tab,
    ...(await import("./add-result")),
    ...(await import("./game-clock")),
    ...(await import("./new-game")),
    ...(await import("./sharing/table-codes")),
    ...(await import("./tonight")),
    ...(await import("./seasons")),
    next,
    open,
    play: async (id: string) => valueOf(await tab.saveDeal(await open(id), deal("3Q 5 5 0"), {})),
    /** The tables on the night's page, such as "2.1 ABCD". */
    async tables() {
      const { games, players } = await next();
      return currentTables(nightFrom(games, players), players).map(
        ({ round, table, game }) => `${round}.${table} ${game.roster.map(({ name }) => name).join("")}`,
      );
    },
    async records() {
      const { games, evenings, seasons } = await dump(tab);
      return { games, evenings, seasons };
    },
  };
}

let phone: Awaited<ReturnType<typeof newPhone>>;
beforeEach(async () => void (phone = await newPhone()));
afterEach(() => vi.useRealTimers());

/** Seats these tables as the screen would. */
async function seat(tables: string, on = phone, anyway = false) {
  const { round, stage, unbegun } = nextDraw(await on.next(), { anyway });
  const plan = {
    round,
    stage,
    tables: tables.split(" ").map((names) => table(names)),
    replaces: unbegun.map(({ id }) => id),
  };
  return valueOf(await on.startRound({ ...ROUND, ...plan }));
}

async function finish(...ids: string[]) {
  for (const id of ids) valueOf(await phone.fillWithResult(id, { totals: [10, 20, 30, 100] }));
}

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

test("Play again at an old result, and a new game with seated people, leave the round as it is", async () => {
  const first = await seat("ABCD EFGH");
  await finish(...first);
  await seat("ABEF CDGH");
  await phone.play(valueOf(await phone.playAgain(await phone.open(first[0]))).game.id);
  const seats = [..."ACEG"].map((name) => ({ name, pick: null }));
  await phone.startGame((await phone.next()).players, { seats, rules: makeRules("classic", 4), dealer: 0 });
  expect(await phone.tables()).toEqual(["2.1 ABEF", "2.2 CDGH"]);
  expect(nextDraw(await phone.next())).toMatchObject({ free: [], night: { beside: { length: 2 } } });
});

test("an offline phone's other draw displaces no table, and its play is kept beside the round", async () => {
  await finish(...(await seat("ABCD EFGH")));
  const before = await phone.records();
  const real = await seat("ABEF CDGH");
  const drawn = await phone.records();
  for (const id of real) await phone.play(id);
  const played = await phone.records();

  const offline = await newPhone(before);
  const [own] = await seat("ACEG BDFH", offline);
  await offline.restoreBackup(testBackup(drawn));
  expect(await offline.tables()).toEqual(["2.1 ABEF", "2.2 CDGH"]);
  await offline.play(own);
  expect(await offline.tables()).toEqual(["2.1 ACEG", "2.2 BDFH"]);
  await offline.restoreBackup(testBackup(played));
  expect(await offline.tables()).toEqual(["2.1 ABEF", "2.2 CDGH"]);
  const { games, players } = await offline.next();
  await offline.dropTables(nightFrom(games, players).rivals.map(({ game }) => game.id));
  expect(nextDraw(await offline.next()).night.rivals).toMatchObject([{ game: { id: own, deals: 1 } }]);
});

test("tables that finish at different times get numbers of their own, in the round that was announced", async () => {
  const [quick, slow] = await seat("ABCD EFGH");
  await phone.play(slow);
  await finish(quick);
  const [again] = await seat("BADC");
  expect(await phone.tables()).toEqual(["1.2 EFGH", "2.1 BADC"]);
  await phone.actionCommand()(await phone.open(slow), { type: "end", how: "finished" });
  expect(nextDraw(await phone.next())).toMatchObject({ round: 2, taken: [1] });
  await seat("FEHG");
  expect(await phone.tables()).toEqual(["2.1 BADC", "2.2 FEHG"]);
  await finish(again);
  expect(nextDraw(await phone.next()).round).toBe(3);
  await seat("ABCD");
  expect(await phone.tables()).toEqual(["2.2 FEHG", "3.1 ABCD"]);
});

test("a table with a penalty and no deal is not replaced", async () => {
  const replaces = await seat("ABCD EFGH");
  const penalty = { type: "record", row: { adjust: [5, 0, 0, 0], note: "" } } as const;
  valueOf(await phone.actionCommand()(await phone.open(replaces[0]), penalty));
  await phone.startRound({ ...ROUND, round: 2, tables: [table("ACEG"), table("BDFH")], replaces });
  expect((await phone.next()).games.map(({ totals }) => totals[0])).toEqual([5, 0, 0]);
});

test("a family that takes turns stores no rounds, until a second table makes its games the first ones", async () => {
  await finish(...(await seat("ABCD")));
  await seat("ABCE");
  expect((await phone.next()).games.map(({ drawn }) => drawn)).toEqual([undefined, undefined]);
  await seat("DFGH");
  expect((await phone.next()).games.map(({ drawn }) => [drawn.round, drawn.table])).toEqual([
    [1, 1],
    [2, 1],
    [2, 2],
  ]);
});

test("a finalist who leaves is replaced by the next in line, and the final names the champion", async () => {
  await phone.savePlan(evening, { name: "Cup", rounds: 1, ending: "final", points: [4, 2, 1, 0] });
  await finish(...(await seat("ABCD EFGH")));
  await seat("ABEF");
  expect(nextDraw(await phone.next())).toMatchObject({ complete: true, free: [] });
  await phone.setPresent(evening, playerId("A"), false);
  expect(nextDraw(await phone.next())).toMatchObject({ round: 2, stage: "final", free: { length: 7 } });
  await finish(...(await seat("CBEF")));
  await phone.setFinished(evening, true);
  await phone.savePlan(evening, { name: "Cup", rounds: 1, ending: "final", points: [9, 5, 2, 0] });
  const { games, players } = await phone.next();
  const { rows, finished } = clubStandings(games, players);
  expect([finished, ...rows.slice(0, 5).map(({ name, points }) => name + points)]).toEqual([
    true,
    "C2",
    "B5",
    "E9",
    "F5",
    "A9",
  ]);
});

test("once the clock has run out the next deal ends the game, which can still be reopened", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const ids = await seat("ABCD EFGH");
  await phone.setClock(ids, 1);
  expect((await phone.play(ids[0])).state.status).toBe("playing");
  vi.setSystemTime(Date.now() + 60_000);
  expect((await phone.play(ids[0])).state).toMatchObject({ status: "finished", deals: 2, winners: [3] });
  await phone.setClock(ids, null);
  await phone.actionCommand()(await phone.open(ids[0]), { type: "reopen" });
  expect((await phone.play(ids[0])).state).toMatchObject({ status: "playing", deals: 3 });
});

test("a list of names finds the known players, and makes the others", async () => {
  await phone.welcome(evening, ["a", "Ida", "Jon"]);
  const { attendance, players } = await phone.next();
  expect([...attendance.keys()].map((id) => players.get(id).name).sort()).toEqual(["A", "Ida", "Jon"]);
});

test("each table gets one code, which lasts until those of a later night are made", async () => {
  const stages = async () => (await dump(phone)).rooms.map(({ stage }) => stage).sort();
  const ids = await seat("ABCD EFGH");
  await phone.makeCodes(ids);
  await finish(ids[0]);
  await phone.makeCodes(ids);
  expect(await stages()).toEqual(["open", "open"]);
  await phone.playAgain(await phone.open(ids[0]));
  expect((await dump(phone)).shares.map(({ game }) => game).sort()).toEqual(ids.toSorted());
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 7 * 86_400_000 });
  await phone.makeCodes([]);
  expect(await stages()).toEqual(["closing", "open"]);
});

test("all the deals from a table's paper count, though they are typed in after the clock has run out", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const ids = await seat("ABCD EFGH");
  await phone.setClock(ids, 1);
  vi.setSystemTime(Date.now() + 120_000);
  const { state } = valueOf(
    await phone.fillWithResult(ids[0], {
      deals: [
        [16, 5, 5, 0],
        [0, 0, 13, 13],
      ],
    }),
  );
  expect(state).toMatchObject({ status: "finished", deals: 2, winners: [1] });
});

test("another round takes the champion's title back", async () => {
  await finish(...(await seat("ABCD EFGH")));
  await phone.setFinished(evening, true);
  await seat("ABEF CDGH");
  const { games, players } = await phone.next();
  expect(clubStandings(games, players).finished).toBe(false);
});
