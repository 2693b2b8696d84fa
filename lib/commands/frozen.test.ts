import { beforeEach, expect, test, vi } from "vitest";
import { readGame } from "../protocol";
import { notesOf, readEvening, readHouseRules, readPlayer } from "../records";
import { ok } from "../result";
import { dump, newBrowser, newTab, openFrozen, openNatively, valueOf } from "../storage/testing/browser";
import frozenDatabase from "../storage/testing/database-version-1.json";
import { FROZEN_BACKUP } from "../testing/backups";
import { readBackup } from "../transfer/backup/backup";

// The two fixtures stand for what people have stored. If a test here fails, add a migration: never edit them.

beforeEach(newBrowser);

function resultOf(record: unknown) {
  const { game, state } = valueOf(readGame(record));
  return [game.id, state.position.totals, state.status, state.branches.length];
}

const EVENTFUL = ["eventful", [13, 38, 22, 26], "finished", 0];

test("a backup of format 1 restores whole", async () => {
  const tab = await newTab();
  tab.adoptSettings(valueOf(await tab.restoreBackup(valueOf(await readBackup(FROZEN_BACKUP)))).settings);
  const { games, summaries, players, evenings, houseRules } = await dump(tab);

  expect(games.map(resultOf)).toEqual([
    ["deleted", [2, 0, 9, 15], "playing", 0],
    EVENTFUL,
    ["forked", [4, 17, 0, 5], "playing", 2],
    ["maria", [19, 14, 10], "playing", 0],
    ["settled", [4, 17, 6, 25], "playing", 0],
    ["whole", [59, 111, 48, 68], "finished", 0],
  ]);
  expect(summaries.map((summary) => summary.shelf)).toEqual(["deleted", "past", "open", "open", "open", "past"]);
  expect(players.map((record) => valueOf(readPlayer(record)))).toMatchObject([
    { name: "Åke", hidden: true },
    { name: "Anna" },
    { name: "Bo" },
    { name: "Bosse", aliasOf: "p-Bo" },
    { name: "Cecilia" },
    { name: "David" },
  ]);
  expect([...notesOf([valueOf(readEvening(evenings[0]))]).values()][0]).toMatchObject({
    place: "Köket",
    note: 'Glögg och "pepparkakor".\nSnö ❄',
  });
  expect(valueOf(readHouseRules(houseRules[0]))).toMatchObject({ name: "Sommarstugan", rules: { bonus: "JD" } });
  expect(localStorage.getItem("svarta-maja:keep-awake")).toBe("false");
});

test("two phones that migrate the same records get the same bytes, whatever their clocks say", async () => {
  const backup = valueOf(await readBackup(FROZEN_BACKUP));
  const stored = [];
  for (const year of [2020, 2040]) {
    newBrowser();
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.UTC(year, 0));
    const tab = await newTab();
    valueOf(await tab.restoreBackup(backup));
    const { games, players, evenings, houseRules } = await dump(tab);
    stored.push([games, players, evenings, houseRules].flat());
    clock.mockRestore();
  }
  expect(new Set(stored[0].map(({ format }) => format))).toEqual(new Set([3]));
  expect(JSON.stringify(stored[1])).toBe(JSON.stringify(stored[0]));
});

const openVersion1 = () => openFrozen(frozenDatabase);

test("a database of version 1 opens whole, and takes new entries", async () => {
  const old = await openVersion1();
  old.close();

  const tab = await newTab();
  expect(valueOf(await tab.read((db) => tab.latestAtStage(db, "past", "order", 5)))).toMatchObject([
    { id: "eventful", night: "2026-12-18", winners: [0] },
  ]);
  expect((await dump(tab)).games.map(resultOf)).toEqual([EVENTFUL]);
  expect(await tab.checkRecords()).toEqual(ok([]));
  const stored = valueOf(valueOf(await tab.read((db) => tab.loadGame(db, "eventful"))));
  const reopened = await tab.actionCommand()(stored, { type: "reopen" });
  expect(valueOf(reopened).state.status).toBe("playing");
});

const FROZEN_RECORDS = Object.fromEntries(
  Object.entries(frozenDatabase.tables).map(([name, { records }]) => [name, records]),
);

test.each([
  [
    "is refused",
    () => {
      throw new DOMException("", "QuotaExceededError");
    },
  ],
  ["is cut off halfway", (store) => (store.transaction.abort(), store)],
])("an upgrade that %s loses nothing, and works the next time", async (_, fault) => {
  (await openVersion1()).close();
  const create = IDBDatabase.prototype.createObjectStore;
  const faulty = vi.spyOn(IDBDatabase.prototype, "createObjectStore").mockImplementation(function (...store) {
    return fault(create.apply(this, store));
  });
  expect((await (await newTab()).eraseEverything()).ok).toBe(false);
  faulty.mockRestore();

  const untouched = await openNatively();
  expect(untouched.version).toBe(frozenDatabase.version);
  untouched.close();
  expect(await dump(await newTab())).toMatchObject({ ...FROZEN_RECORDS, erased: [] });
});

test("a tab of version 1 is told of the upgrade, to a version at which it stops writing", async () => {
  const old = await openVersion1();
  const told = new Promise((resolve) => (old.onversionchange = ({ newVersion }) => (old.close(), resolve(newVersion))));
  expect(await dump(await newTab())).toMatchObject(FROZEN_RECORDS);
  expect(await told).toBeGreaterThanOrEqual(20);
});
