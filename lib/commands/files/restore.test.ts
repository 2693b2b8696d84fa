import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { makeRules } from "../../hearts";
import { type Game, mergeGames } from "../../protocol";
import { withFormat1Log } from "../../protocol/testing/format-1";
import { fail } from "../../result";
import { dump, newBrowser, newTab, putRaw, type Tab, valueOf } from "../../storage/testing/browser";
import { testBackup } from "../../testing/backups";
import { deal, deletedGame, FRIDAY_EVENING, opened, testGame, testPlayers, WHOLE_GAME } from "../../testing/games";
import { testHistory } from "../../testing/history";
import { type Backup, readBackup } from "../../transfer/backup/backup";

const LATER = FRIDAY_EVENING + 86_400_000;
let tab: Tab;

beforeEach(async () => {
  newBrowser();
  tab = await newTab();
});

afterEach(() => vi.restoreAllMocks());

/** Restores, and checks on the way that the preview stored nothing and told the truth. Gives the counts above 0. */
async function restore(parts: Partial<Backup>) {
  const backup = testBackup(parts);
  const before = await dump(tab);
  const plan = valueOf(await tab.planRestore(backup));
  expect(await dump(tab)).toEqual(before);
  const { changes, settings } = valueOf(await tab.restoreBackup(backup));
  expect(changes).toEqual(plan.changes);
  tab.adoptSettings(settings);
  return Object.fromEntries(Object.entries(plan.changes).filter(([, count]) => count > 0));
}

async function exported() {
  const file = valueOf(await tab.makeBackup(tab.settingsForBackup()));
  return valueOf(await readBackup(new Uint8Array(await file.arrayBuffer())));
}

const played = (deals: number) => testGame({ play: WHOLE_GAME.slice(0, deals) });

describe("copies of games from several phones", () => {
  /** One of three games, played on from a shared start with deals of the phone's own, perhaps redated or deleted. */
  const copy = (phone: string) =>
    fc
      .record({
        id: fc.constantFrom("a", "b", "c"),
        shared: fc.nat(3),
        own: fc.array(fc.constantFrom(...WHOLE_GAME.slice(3, 6)), { maxLength: 2 }),
        date: fc.option(fc.constantFrom("2026-01-01", "2026-02-02")),
        deleted: fc.boolean(),
        editedAt: fc.constantFrom(FRIDAY_EVENING + 1, LATER),
      })
      .map(({ id, shared, own, date, deleted, editedAt }): Game => {
        const game = withFormat1Log(testGame({ id, play: WHOLE_GAME.slice(0, shared) }));
        for (const [index, notation] of own.entries()) {
          const place = { id: `${phone}-${index}`, parent: game.log.at(-1)?.id ?? null, at: LATER - 10 + index };
          game.log.push({ type: "record", row: deal(notation), ...place });
        }
        if (date) Object.assign(game, { date, editedAt: { ...game.editedAt, date: editedAt } });
        if (deleted) Object.assign(game, { deletedAt: editedAt, editedAt: { ...game.editedAt, deleted: editedAt } });
        return game;
      });
  const player = fc
    .record({ name: fc.constantFrom("Anna", "Ann", "Annie"), editedAt: fc.nat(2) })
    .map((edit) => ({ ...testPlayers()[0], ...edit }));
  const junk = fc.record({ id: fc.constantFrom("a", "b", 7), format: fc.constantFrom(1, 0), log: fc.string() });
  const backup = (phone: string) =>
    fc
      .tuple(fc.uniqueArray(copy(phone), { selector: (game) => game.id }), fc.array(junk, { maxLength: 1 }), player)
      .map(([games, damaged, anna]) => ({ readable: games, games: [...games, ...damaged], players: [anna] }));
  const backups = fc.tuple(backup("x"), backup("y"), backup("z"));

  async function after(order: Partial<Backup>[]) {
    await tab.eraseEverything();
    for (const parts of order) valueOf(await tab.restoreBackup(testBackup(parts)));
    const tables = await dump(tab);
    // The order in which a log is stored carries no meaning.
    return { ...tables, games: tables.games.map((game) => valueOf(mergeGames(game, game))) };
  }

  test("give the same in any order @long", async () => {
    await fc.assert(
      fc.asyncProperty(backups, async ([x, y, z]) => {
        const first = await after([x, y, z]);
        expect(await after([z, y, x])).toEqual(first);
        expect(await after([y, x, z])).toEqual(first);
      }),
      { numRuns: 25 },
    );
  });

  test("lose no deal, and change nothing the second time @long", async () => {
    await fc.assert(
      fc.asyncProperty(backups, async (all) => {
        const { games } = await after(all);
        for (const { id, log } of all.flatMap((parts) => parts.readable)) {
          expect(games.find((game) => game.id === id).log).toEqual(expect.arrayContaining(log));
        }
        const before = await dump(tab);
        for (const parts of all) expect(await restore(parts)).toEqual({});
        expect(await dump(tab)).toEqual(before);
      }),
      { numRuns: 25 },
    );
  });

  test("come back whole from a backup on an erased phone @long", async () => {
    await fc.assert(
      fc.asyncProperty(backups, async (all) => {
        const before = await after(all);
        expect(await after([await exported()])).toEqual(before);
      }),
      { numRuns: 25 },
    );
  });
});

test("a history of many pages comes back whole, with progress that only rises @long", async () => {
  const history = testHistory(450);
  const shares: number[] = [];
  await tab.restoreBackup(testBackup(history), {}, (share) => shares.push(share));
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);

  const before = await dump(tab);
  expect(before.summaries).toHaveLength(450);
  const backup = await exported();
  await tab.eraseEverything();
  expect(await restore(backup)).toEqual({ newGames: 450, players: 10, evenings: history.evenings.length });
  expect(await dump(tab)).toEqual(before);
});

test("a restore that fails near its end stores nothing @long", async () => {
  const put = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (record) {
    if (this.name === "evenings") throw new DOMException("", "QuotaExceededError");
    return put.call(this, record);
  });
  expect(await tab.restoreBackup(testBackup(testHistory(120)))).toEqual(fail({ kind: "storage-full" }));
  expect(Object.values(await dump(tab)).flat()).toEqual([]);
});

describe("a game that is here already", () => {
  beforeEach(() => tab.addGame(played(3), []));

  test("gains later deals, and loses none to an earlier copy", async () => {
    expect(await restore({ games: [played(1)] })).toEqual({});
    expect(await restore({ games: [played(5)] })).toEqual({ updatedGames: 1 });
    expect((await dump(tab)).summaries).toMatchObject([{ deals: 5 }]);
  });

  test("forks where the copies disagree", async () => {
    const other = played(3);
    other.log[2] = { ...other.log[2], id: "other", row: deal("1Q 4 4 4") };
    expect(await restore({ games: [other] })).toEqual({ updatedGames: 1, forks: 1 });
    expect(opened((await dump(tab)).games[0]).state.lines[2].dispute.versions).toHaveLength(2);
  });

  test("follows a deletion, unless it was played on afterwards", async () => {
    await restore({ games: [deletedGame(played(1), LATER)] });
    expect((await dump(tab)).summaries).toMatchObject([{ shelf: "open" }]);
    expect(await restore({ games: [deletedGame(played(3))] })).toEqual({ removedGames: 1 });
    expect((await dump(tab)).summaries).toMatchObject([{ shelf: "deleted", deals: 3 }]);
  });

  test("gets a different game with its id beside it, once", async () => {
    const other = testGame({ rules: makeRules("classic", 4, { target: 50 }), play: ["1Q 4 4 4"] });
    expect(await restore({ games: [other] })).toEqual({ separateGames: 1 });
    expect(await restore({ games: [other] })).toEqual({});
    expect((await dump(tab)).games).toEqual([{ ...other, id: expect.stringMatching(/^copy-/) }, played(3)]);
  });

  test.each([{ log: "scrambled" }, { format: 4 }])(
    "is not replaced by a copy with %o, which is kept",
    async (fault) => {
      const bad = { ...played(5), ...fault };
      expect(await restore({ games: [bad] })).toEqual({ unreadable: 1 });
      expect((await exported()).games).toEqual([played(3), bad]);
    },
  );
});

describe("an unreadable game here", () => {
  test("is replaced by a whole copy if it is damaged, and still kept", async () => {
    const damaged = { ...played(5), rules: null };
    await putRaw(tab, { games: [damaged] });
    expect(await restore({ games: [played(3)] })).toEqual({ newGames: 1, unreadable: 1 });
    expect((await exported()).games).toEqual([played(3), damaged]);
  });

  test("keeps its place if it is from a newer version", async () => {
    const newer = { ...played(5), format: 4, novelty: true };
    expect(await restore({ games: [newer] })).toEqual({ unreadable: 1 });
    await restore({ games: [played(3)] });
    expect((await exported()).games).toEqual([newer, played(3)]);
  });

  test("does not stop a backup even if JSON cannot hold it", async () => {
    const loop = { id: "loop", big: 1n, self: {} };
    loop.self = loop;
    await putRaw(tab, { games: [played(1), loop] });
    expect((await exported()).games).toEqual([played(1), { id: "loop", big: "1", self: null }]);
  });
});

test("namesakes become one player unless they are said to be two", async () => {
  const [anna, bo] = testPlayers();
  await putRaw(tab, { players: [anna, bo] });
  const backup = testBackup({ players: [anna, bo].map((player) => ({ ...player, id: `z-${player.name}` })) });
  const { namesakes } = valueOf(await tab.planRestore(backup));
  expect(namesakes.map(({ keep }) => keep.name)).toEqual(["Anna", "Bo"]);
  await tab.restoreBackup(backup, { apart: [namesakes[1].keep.id] });
  await restore(backup);
  expect((await dump(tab)).players.map((player) => player.aliasOf)).toEqual([null, null, "p-Anna", null]);
});

test("settings are taken over by a phone with no games, where it has made no choice of its own", async () => {
  localStorage.setItem("svarta-maja:theme", '"light"');
  await restore({ games: [played(1)], settings: { language: "sv", theme: "dark", keepAwake: "perhaps" } });
  await restore({ settings: { keepAwake: false } });
  expect((await exported()).settings).toEqual({ language: "sv", theme: "light", keepAwake: true });
});
