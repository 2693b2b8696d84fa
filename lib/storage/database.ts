import Dexie, { liveQuery, type Table } from "dexie";
import { fail, ok, type Report, type Result } from "../result";
import { type StorageError, storageError } from "./errors";

/** Records are `unknown` until they have been through their reader in `lib/protocol`. */
export type Database = Dexie & Record<StoreName, Table<unknown, string>>;
export type StoreName = keyof typeof STORES;

/** A read. It may await nothing but the database, or Dexie loses track of what it depends on. */
export type Query<T> = (db: Database) => Promise<T>;

// A later version may add tables and indexes, but never drop one: an old tab's Dexie would put it back.
// Records are migrated as they are read, so an upgrade rewrites nothing, and cannot stop halfway.
const VERSION = 3;
const OPEN_TIMEOUT = 8000;
const STORES = {
  games: "id",
  summaries: "id, order, night, eveningId, [shelf+order], [shelf+playedAt], [groupId+order]",
  outlines: "id, *keys",
  figures: "id",
  players: "id",
  evenings: "id, night",
  houseRules: "id",
  seasons: "id",
  groups: "id",
  setAside: "id",
  erased: "id",
  rooms: "id",
  shares: "id, room, game",
  memberships: "id",
  outbox: "id, room",
  delivered: "id, room",
  pending: "id, room, [room+why]",
  departures: "id",
  choices: "id",
  removals: "id",
};

/** How many records long work reads or writes at once. */
export const PAGE = 200;

// With the cache on, Dexie shows a write before it has committed; without "strict", before the disk has it.
const db = new Dexie("svarta-maja", {
  autoOpen: false,
  cache: "disabled",
  chromeTransactionDurability: "strict",
}) as Database;
db.version(VERSION).stores(STORES);

let upgradedElsewhere = false;
db.on("versionchange", ({ newVersion }) => {
  upgradedElsewhere ||= newVersion !== null;
  db.close();
  return false;
});

/** Dexie opens a database from a later version without complaint. It numbers its versions in tens. */
function isOutdated(connection: IDBDatabase): boolean {
  return upgradedElsewhere || connection.version >= (VERSION + 1) * 10;
}

/** Live queries that have failed. They start again at the first sign that the database works. */
const stalled = new Set<() => void>();

function revive(): void {
  const restarts = [...stalled];
  stalled.clear();
  for (const restart of restarts) restart();
}

export async function open(): Promise<Result<void, StorageError>> {
  if (db.isOpen()) return ok(undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLong = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), OPEN_TIMEOUT);
  });
  try {
    // The request outlives the timeout, so a database that was only slow still gets on screen.
    await Promise.race([db.open().then(revive), tooLong]);
    return ok(undefined);
  } catch (error) {
    return fail(storageError(error, "storage-unavailable"));
  } finally {
    clearTimeout(timer);
  }
}

/** Runs a query on the open connection, and gives that connection up if it seems dead and `mayClose` allows. */
async function run<T>(query: Query<T>, mayClose: boolean): Promise<Result<T, StorageError>> {
  const connection = db.backendDB();
  try {
    return ok(await query(db));
  } catch (thrown) {
    const error = storageError(thrown, "storage-lost");
    // Several queries fail together, and the later ones must leave the new connection alone.
    if (mayClose && error.kind === "storage-lost" && db.isOpen() && db.backendDB() === connection) db.close();
    return fail(error);
  }
}

async function attempt<T>(query: Query<T>, mayClose: boolean): Promise<Result<T, StorageError>> {
  const opened = await open();
  return opened.ok ? run(query, mayClose) : opened;
}

/** Runs a query once. iOS can drop the connection while the screen is locked, so it reopens and tries again. */
export async function read<T>(query: Query<T>): Promise<Result<T, StorageError>> {
  const first = await attempt(query, true);
  const result = !first.ok && first.error.kind === "storage-lost" ? await attempt(query, false) : first;
  if (result.ok) revive();
  return result;
}

const lastSteps = new WeakMap<object, () => Promise<void>>();

/** Has the `write` that is under way do this once its change has succeeded. */
export function beforeCommit(step: () => Promise<void>): void {
  lastSteps.set(Dexie.currentTransaction, step);
}

/**
 * Runs a change in one transaction, and resolves once that is on disk. A change that returns a failure is rolled back.
 * It may be run twice, so make its ids beforehand. `report` hears 1 just before the commit, which waits for it.
 */
export async function write<T, E = never>(
  change: Query<Result<T, E>>,
  report?: Report,
): Promise<Result<T, E | StorageError>> {
  const written = await read(async () => {
    let outcome: Result<T, E | StorageError> | undefined;
    try {
      return await db.transaction("rw", db.tables, async (transaction) => {
        outcome = isOutdated(transaction.idbtrans.db) ? fail({ kind: "storage-outdated" }) : await change(db);
        if (outcome.ok) await lastSteps.get(transaction)?.();
        if (!outcome.ok) transaction.abort();
        else if (report) await Dexie.waitFor(report(1));
        return outcome;
      });
    } catch (error) {
      if (outcome?.ok === false) return outcome;
      throw error;
    }
  });
  return written.ok ? written.value : written;
}

/** Reports a query's result now and after every change to it, from any tab. Returns the way to stop. */
export function watch<T>(query: Query<T>, report: (result: Result<T, StorageError>) => void): () => void {
  let stopped = false;
  let subscription: { unsubscribe: () => void } | undefined;

  const restart = (): void => void start(false);

  function show(result: Result<T, StorageError>): void {
    if (result.ok) stalled.delete(restart);
    else stalled.add(restart);
    report(result);
  }

  async function start(mayRetry: boolean): Promise<void> {
    const opened = await open();
    subscription?.unsubscribe();
    if (stopped) return;
    if (!opened.ok) return show(opened);
    // A failure goes through as a value: liveQuery swallows a closed database, which would look like endless loading.
    subscription = liveQuery(async () => await run(query, mayRetry)).subscribe((result) => {
      if (result.ok || !mayRetry) show(result);
      else restart();
      mayRetry = result.ok;
    });
  }

  void start(true);
  return () => {
    stopped = true;
    stalled.delete(restart);
    subscription?.unsubscribe();
  };
}
