import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { fail, ok } from "../result";
import { deal, testGame, testPlayers } from "../testing/games";
import { dump, newBrowser, newTab, openNatively, type Tab, valueOf } from "./testing/browser";

const FIRST = { type: "record", row: deal("3Q 5 5 0"), id: "first", by: "phone", clock: 1, after: [], at: 1 } as const;
const countGames = (db) => db.games.count();
let tab: Tab;

beforeEach(async () => {
  newBrowser();
  tab = await newTab();
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function throwing(name: string) {
  return () => {
    throw new DOMException("", name);
  };
}

/** As on iOS after a lock: the connection looks open, but nothing works until a new one is made. */
async function killConnection() {
  const connection = valueOf(await tab.read(async (db) => db.backendDB()));
  const objectStore = IDBTransaction.prototype.objectStore;
  const refuse = vi.fn(throwing("UnknownError"));
  vi.spyOn(IDBTransaction.prototype, "objectStore").mockImplementation(function (name) {
    return this.db === connection ? refuse() : objectStore.call(this, name);
  });
  return refuse;
}

function watched(query = countGames) {
  const results: unknown[] = [];
  const stop = tab.watch(query, (result) => results.push(result));
  return { results, stop, shows: (result) => expect.poll(() => results.at(-1)).toEqual(result) };
}

describe("a write", () => {
  test("asks for strict durability", async () => {
    const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
    valueOf(await tab.addGame(testGame(), []));
    const writes = transaction.mock.calls.filter(([, mode]) => mode === "readwrite");
    expect(writes.map(([, , options]) => options)).toEqual([{ durability: "strict" }]);
  });

  test("that returns a failure is rolled back", async () => {
    const result = await tab.write(async (db) => {
      await db.games.put({ id: "game" });
      return fail("second thoughts");
    });
    expect(result).toEqual(fail("second thoughts"));
    expect(await tab.read(countGames)).toEqual(ok(0));
  });

  test("on a full disk says so, stores nothing, and works once there is room", async () => {
    const put = IDBObjectStore.prototype.put;
    const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (record) {
      return this.name === "summaries" ? throwing("QuotaExceededError")() : put.call(this, record);
    });
    expect(await tab.addGame(testGame(), testPlayers())).toEqual(fail({ kind: "storage-full" }));
    expect(Object.values(await dump(tab)).flat()).toEqual([]);
    full.mockRestore();
    expect((await tab.addGame(testGame(), testPlayers())).ok).toBe(true);
  });

  test("that the disk refuses only at the commit is not reported as saved", async () => {
    const result = await tab.write(async (db) => {
      await db.games.put({ id: "game" });
      // The browser's own way to abort with a cause.
      db.constructor.currentTransaction.idbtrans._abort("QuotaExceededError");
      return ok("saved");
    });
    expect(result).toEqual(fail({ kind: "storage-full" }));
  });

  test("sent twice is stored once", async () => {
    await tab.addGame(testGame(), []);
    await tab.saveEntry("game", FIRST);
    expect(valueOf(await tab.saveEntry("game", FIRST)).game.log).toEqual([FIRST]);
  });
});

describe("a lost connection", () => {
  beforeEach(() => tab.addGame(testGame(), []));

  test("is made anew, also when several queries lose it at once", async () => {
    const refusals = await killConnection();
    const slowly = async (db) => {
      const count = countGames(db);
      await count.catch(() => new Promise((resolve) => setTimeout(resolve)));
      return count;
    };
    const [saved, ...counts] = await Promise.all([
      tab.saveEntry("game", FIRST),
      tab.read(countGames),
      tab.read(slowly),
    ]);
    expect(valueOf(saved).state.deals).toBe(1);
    expect(counts).toEqual([ok(1), ok(1)]);
    expect(refusals).toHaveBeenCalled();
  });

  test("is made anew after the browser has closed it", async () => {
    valueOf(await tab.read(async (db) => db.backendDB())).close();
    expect(valueOf(await tab.saveEntry("game", FIRST)).state.deals).toBe(1);
  });

  test("that stays lost is reported with its cause", async () => {
    vi.spyOn(IDBObjectStore.prototype, "get").mockImplementation(throwing("UnknownError"));
    expect(await tab.saveEntry("game", FIRST)).toEqual(fail({ kind: "storage-lost", detail: "UnknownError" }));
  });

  test("does not stop a live query from following another tab", async () => {
    const live = watched();
    await live.shows(ok(1));
    const refusals = await killConnection();
    const other = await newTab();
    await other.addGame(testGame({ id: "second" }), []);
    await live.shows(ok(2));
    await other.addGame(testGame({ id: "third" }), []);
    await live.shows(ok(3));
    expect(live.results.every((result) => result.ok)).toBe(true);
    expect(refusals).toHaveBeenCalled();
    live.stop();
  });

  test("is reported by a live query, which comes back when the database does", async () => {
    const broken = vi.spyOn(IDBObjectStore.prototype, "count").mockImplementation(throwing("UnknownError"));
    const live = watched();
    await live.shows(fail({ kind: "storage-lost", detail: "UnknownError" }));
    broken.mockRestore();
    await tab.addGame(testGame({ id: "second" }), []);
    await live.shows(ok(2));
    live.stop();
  });
});

describe("a database that does not open", () => {
  test("is reported with the cause, to reads and live queries alike", async () => {
    vi.spyOn(indexedDB, "open").mockImplementation(throwing("SecurityError"));
    const refusal = fail({ kind: "storage-unavailable", detail: "SecurityError" });
    expect(await tab.read(countGames)).toEqual(refusal);
    const live = watched();
    await live.shows(refusal);
    live.stop();
  });

  test("is given up on after eight seconds, and shown if it opens after all", async () => {
    // An older connection that does not close holds the opening up.
    const blocker = await openNatively(1);
    vi.spyOn(console, "warn").mockImplementation(() => {});
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const live = watched();
    await vi.advanceTimersByTimeAsync(8000);
    vi.useRealTimers();
    expect(live.results).toEqual([fail({ kind: "storage-unavailable", detail: "TimeoutError" })]);
    blocker.close();
    await live.shows(ok(0));
    live.stop();
  });
});

describe("after an upgrade", () => {
  beforeEach(async () => {
    await tab.addGame(testGame(), []);
    (await openNatively(40)).close();
  });

  test.each([
    ["a tab that was open", async () => tab],
    ["an old version that starts later", newTab],
  ])("%s reads but does not write", async (_, oldTab) => {
    const old = await oldTab();
    expect(await old.saveEntry("game", FIRST)).toEqual(fail({ kind: "storage-outdated" }));
    expect((await dump(old)).games).toEqual([testGame()]);
  });
});

test("a database deleted under an open tab starts again empty", async () => {
  await tab.addGame(testGame(), []);
  await new Promise((resolve) => (indexedDB.deleteDatabase("svarta-maja").onsuccess = resolve));
  await tab.addGame(testGame({ id: "new" }), []);
  expect((await dump(tab)).games.map((game) => game.id)).toEqual(["new"]);
});
