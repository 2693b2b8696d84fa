import { canonicalJson } from "../json";
import { readGame, type RecordError, summarise } from "../protocol";
import { ok, type Result } from "../result";
import { read, write } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { scanTable } from "../storage/scan";
import { loadSetAside } from "../storage/set-aside";
import { BACKUP_LISTS, type BackupList } from "../transfer/backup/backup";
import { idOf, RECORD_READERS } from "../transfer/raw-records";

/** A record that is kept, but cannot be shown. */
export interface Unreadable {
  list: BackupList;
  record: unknown;
  why: RecordError["kind"] | "set-aside";
}

/** Writes these games' summaries anew. One whose game is unreadable stays, so that the game is still listed. */
async function mendSummaries(ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  // A failure is not reported: the games are whole, and the next check tries again.
  await write(async (db) => {
    for (const id of ids) {
      const record = await db.games.get(id);
      const open = readGame(record);
      if (open.ok) await db.summaries.put(summarise(open.value));
      else if (record === undefined) await db.summaries.delete(id);
    }
    return ok(undefined);
  });
}

/**
 * Reads every record, lists those that cannot be read, and rebuilds any summary that is missing or wrong.
 * Once `signal` is aborted it stops, and its answer is incomplete.
 */
export async function checkUp(signal?: AbortSignal): Promise<Result<Unreadable[], StorageError>> {
  const found: Unreadable[] = [];
  /** Each game's summary as it should be; null if the game is unreadable. */
  const expected = new Map<string, string | null>();

  for (const list of BACKUP_LISTS) {
    const scanned = await scanTable(list, (records) => {
      for (const record of records) {
        const result = RECORD_READERS[list](record);
        if (!result.ok) found.push({ list, record, why: result.error.kind });
        if (list !== "games") continue;
        const summary = result.ok && "state" in result.value ? canonicalJson(summarise(result.value)) : null;
        expected.set(idOf(record) ?? "", summary);
      }
      return !signal?.aborted;
    });
    if (!scanned.ok) return scanned;
    if (signal?.aborted) return ok(found);
  }

  const wrong: string[] = [];
  const compared = await scanTable("summaries", (summaries) => {
    for (const summary of summaries) {
      const id = idOf(summary) ?? "";
      if (expected.get(id) !== null && expected.get(id) !== canonicalJson(summary)) wrong.push(id);
      expected.delete(id);
    }
    return true;
  });
  if (!compared.ok) return compared;
  await mendSummaries([...wrong, ...[...expected.keys()].filter((id) => expected.get(id) !== null)]);

  const kept = await read(loadSetAside);
  if (!kept.ok) return kept;
  return ok([...found, ...kept.value.map(({ list, record }): Unreadable => ({ list, record, why: "set-aside" }))]);
}
