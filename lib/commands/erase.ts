import * as z from "zod/mini";
import { type Filed, idOf, isIn } from "../format";
import { LOCAL_PREFIX, localValue } from "../platform/local-value";
import { readGame } from "../protocol";
import { eveningAt, eveningKey, markerOf, readEvening } from "../records";
import { ok, type Result, successes } from "../result";
import type { Database } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { erasureOf } from "../storage/queries/erased";
import { loadSetAside } from "../storage/queries/raw-records";
import { readSummaries, summariesOfEvening } from "../storage/queries/summaries";
import { inRooms } from "../storage/rooms";
import { eraseAllRecords, eraseRecords, putMarkers, write } from "../storage/write";

/** Forgets the app's small values whose names pass the test. Other sites on this origin keep theirs. */
function forgetLocal(doomed: (name: string) => boolean): void {
  const namesIn = (storage: Storage): string[] =>
    Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
      .filter((key) => key.startsWith(LOCAL_PREFIX))
      .map((key) => key.slice(LOCAL_PREFIX.length))
      .filter(doomed);
  try {
    // Through `localValue`, so that whatever shows the value hears of it.
    for (const name of namesIn(localStorage)) localValue(name, z.unknown(), null).set(undefined);
    for (const name of namesIn(sessionStorage)) sessionStorage.removeItem(LOCAL_PREFIX + name);
  } catch {
    // A browser that refuses to show its storage has kept nothing there.
  }
}

/**
 * Erases those of these games that are still deleted, with their half-entered deals, their copies set aside, and the
 * place and note of an evening that has no game left. Markers keep a copy from elsewhere from bringing them back.
 */
export async function eraseDeleted(ids: readonly string[]): Promise<Result<void, StorageError>> {
  const erased = await write(async (db) => {
    const stored = (await db.summaries.bulkGet([...ids])).filter((summary) => summary !== undefined);
    const doomed = (await readSummaries(db, stored)).filter((summary) => summary.shelf === "deleted");
    const gone = doomed.map((summary) => summary.id);
    const copies = (await loadSetAside(db)).filter(
      ({ list, record }) => list === "games" && gone.includes(idOf(record) ?? ""),
    );
    const games = successes((await db.games.bulkGet(gone)).map(readGame)).map(({ game }) => game);
    await putMarkers(db, games.map(erasureOf));
    await eraseRecords(db, { games: gone, setAside: copies.map((copy) => copy.id) });
    for (const evening of new Set(doomed.flatMap((summary) => eveningKey(summary) ?? []))) {
      if ((await summariesOfEvening(db, evening)).length > 0) continue;
      const { night, groupId } = eveningAt(evening);
      const evenings = (await db.evenings.where("night").equals(night).toArray()).filter((raw) =>
        isIn(groupId, raw as Filed),
      );
      await putMarkers(db, successes(evenings.map(readEvening)).map(markerOf));
      await eraseRecords(db, { evenings: evenings.map((record) => idOf(record) ?? "") });
    }
    return ok(gone);
  });
  if (!erased.ok) return erased;
  forgetLocal((name) => erased.value.some((id) => name.endsWith(`:${id}`)));
  return ok(undefined);
}

/** Empties every store, markers included, and forgets every setting and draft. */
export async function eraseEverything(): Promise<Result<void, StorageError>> {
  // Every tab hangs up on this, so that nothing arrives afterwards.
  const connected = inRooms.get();
  inRooms.set(undefined);
  const erased = await write(async (db) => ok(await eraseAllRecords(db)));
  if (erased.ok) forgetLocal(() => true);
  else if (connected) inRooms.set(true);
  return erased;
}
