import Dexie, { type ObservabilitySet } from "dexie";
import type { Result } from "../result";
import { type Query, read, type StoreName } from "./database";
import type { StorageError } from "./errors";

/**
 * Tells of each commit to these stores, from any tab. Returns the way to stop. Where `watch` reads again at once, ahead
 * of the frame that shows a save, this leaves it to the listener whether and when to read.
 */
export function onCommit(stores: readonly StoreName[], listener: () => void): () => void {
  function hear(parts: ObservabilitySet): void {
    const changed = Object.keys(parts).some((part) => stores.some((store) => part.endsWith(`/${store}/`)));
    if (changed) Dexie.ignoreTransaction(listener);
  }
  Dexie.on("storagemutated", hear);
  return () => Dexie.on.storagemutated.unsubscribe(hear);
}

/**
 * As `watch`, for a screen that shows a long job's progress. `watch` drops a reading that a commit overtakes, so it
 * shows nothing while commits keep coming. This reads in one transaction, and shows every reading.
 */
export function watchSteadily<T>(
  stores: readonly StoreName[],
  query: Query<T>,
  report: (result: Result<T, StorageError>) => void,
): () => void {
  const state = { reading: false, stale: false, stopped: false };
  async function look(): Promise<void> {
    state.stale = state.reading;
    if (state.reading) return;
    state.reading = true;
    // Dexie follows a transaction across native awaits only from an async function.
    const result = await read((db) => db.transaction("r", db.tables, async () => await query(db)));
    state.reading = false;
    if (state.stopped) return;
    report(result);
    if (state.stale) void look();
  }
  void look();
  const stop = onCommit(stores, () => void look());
  return () => {
    state.stopped = true;
    stop();
  };
}
