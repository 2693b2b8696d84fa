import Dexie, { liveQuery, type Table } from "dexie";
import { fail, ok, type Result } from "../result";
import { type StorageError, storageError } from "./errors";

/** Records are `unknown` until they have been through their reader in `lib/protocol`. */
export type Database = Dexie & Record<TableName, Table<unknown, string>>;
export type TableName = keyof typeof STORES;

/** A read. It may await nothing but the database, or Dexie loses track of what it depends on. */
export type Query<T> = (db: Database) => Promise<T>;

const VERSION = 1;
const OPEN_TIMEOUT = 8000;
const STORES = {
  games: "id",
  summaries: "id, order, night, eveningId, [shelf+order], [shelf+playedAt]",
  players: "id",
  evenings: "id, night",
  houseRules: "id",
};

// With the cache on, Dexie shows a write before it has committed; without "strict", before the disk has it.
const db = new Dexie("svarta-maja", {
  autoOpen: false,
  cache: "disabled",
  chromeTransactionDurability: "strict",
}) as Database;
db.version(VERSION).stores(STORES);

let outdated = false;
db.on("versionchange", ({ newVersion }) => {
  outdated = newVersion !== null;
  db.close();
  return false;
});

async function open(): Promise<Result<Database, StorageError>> {
  if (!outdated && !db.isOpen()) {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tooLong = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), OPEN_TIMEOUT);
    });
    try {
      await Promise.race([db.open(), tooLong]);
      // Dexie opens a database from a later version without complaint. It numbers its versions in tens.
      outdated = db.backendDB().version >= (VERSION + 1) * 10;
    } catch (error) {
      return fail(storageError(error, "storage-unavailable"));
    } finally {
      clearTimeout(timer);
    }
  }
  return outdated ? fail({ kind: "storage-outdated" }) : ok(db);
}

async function attempt<T>(work: Query<T>): Promise<Result<T, StorageError>> {
  const opened = await open();
  if (!opened.ok) return opened;
  try {
    return ok(await work(db));
  } catch (error) {
    return fail(storageError(error, "storage-lost"));
  }
}

/** Runs a query once. iOS can drop the connection while the screen is locked, so it reopens and tries again. */
export async function read<T>(query: Query<T>): Promise<Result<T, StorageError>> {
  const first = await attempt(query);
  if (first.ok || first.error.kind !== "storage-lost") return first;
  db.close();
  return attempt(query);
}

/**
 * Runs a change in one transaction, and resolves once that is on disk. A change that returns a failure is rolled back.
 * It may be run twice, so make its ids beforehand.
 */
export async function write<T, E = never>(change: Query<Result<T, E>>): Promise<Result<T, E | StorageError>> {
  const written = await read(async () => {
    let outcome: Result<T, E> | undefined;
    try {
      return await db.transaction("rw", db.tables, async (transaction) => {
        outcome = await change(db);
        if (!outcome.ok) transaction.abort();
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

  async function start(retry: boolean): Promise<void> {
    const opened = await open();
    subscription?.unsubscribe();
    if (stopped) return;
    if (!opened.ok) return report(opened);
    // liveQuery swallows a closed database, which would look like endless loading.
    subscription = liveQuery(async (): Promise<Result<T, StorageError>> => {
      try {
        return ok(await query(db));
      } catch (error) {
        return fail(storageError(error, "storage-lost"));
      }
    }).subscribe((result) => {
      if (result.ok || !retry) report(result);
      else Dexie.ignoreTransaction(() => void start(false));
      retry = result.ok;
    });
  }

  void start(true);
  return () => {
    stopped = true;
    subscription?.unsubscribe();
  };
}
