import { pause } from "../platform/pause";
import { ok, type Result } from "../result";
import { read, type TableName } from "./database";
import type { StorageError } from "./errors";

const PAGE = 16;

/**
 * Hands over every raw record of a table, a page at a time, so that a long history never freezes the screen.
 * `visit` may return false to stop.
 */
export async function scanTable(
  table: TableName,
  visit: (records: unknown[], progress: { done: number; total: number }) => boolean | undefined,
): Promise<Result<void, StorageError>> {
  const keys = await read((db) => db[table].toCollection().primaryKeys());
  if (!keys.ok) return keys;
  const total = keys.value.length;
  for (let start = 0; start < total; start += PAGE) {
    const done = Math.min(start + PAGE, total);
    const [first, last] = [keys.value[start], keys.value[done - 1]];
    const page = await read((db) => db[table].where(":id").between(first, last, true, true).toArray());
    if (!page.ok) return page;
    if (visit(page.value, { done, total }) === false) break;
    await pause();
  }
  return ok(undefined);
}
