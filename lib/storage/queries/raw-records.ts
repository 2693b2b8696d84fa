import * as z from "zod/mini";
import { readGame } from "../../protocol";
import { readPlayer, RECORD_LISTS } from "../../records";
import { ok, type Report, type Result } from "../../result";
import { type Database, PAGE, read, type StoreName } from "../database";
import type { StorageError } from "../errors";

/** Hands over every record of a store as it lies, a page at a time, so that a save never waits long for its turn. */
export async function scanStore(
  store: StoreName,
  visit: (record: unknown) => void,
  report?: Report,
): Promise<Result<void, StorageError>> {
  const keys = await read((db) => db[store].toCollection().primaryKeys());
  if (!keys.ok) return keys;
  for (let start = 0; start < keys.value.length; start += PAGE) {
    const ids = keys.value.slice(start, start + PAGE);
    const page = await read((db) => db[store].where(":id").between(ids[0], ids.at(-1), true, true).toArray());
    if (!page.ok) return page;
    page.value.forEach((record) => visit(record));
    void report?.(start / keys.value.length);
  }
  return ok(undefined);
}

const setAsideSchema = z.object({ id: z.string(), list: z.enum(RECORD_LISTS), record: z.unknown() });

/** A copy that a restore could neither use nor throw away. Every backup carries it in its list. */
export type SetAside = z.infer<typeof setAsideSchema>;

export async function loadSetAside(db: Database): Promise<SetAside[]> {
  return (await db.setAside.toArray()).map(
    (raw) => setAsideSchema.safeParse(raw).data ?? { id: (raw as { id: string }).id, list: "games", record: raw },
  );
}

const SHORT_HISTORY = 100;

/** Whether a short history has a game or player that cannot be read, or a game that no list shows. */
export async function seemsDamaged(db: Database): Promise<boolean> {
  const ids = await db.games.limit(SHORT_HISTORY + 1).primaryKeys();
  if (ids.length > SHORT_HISTORY) return false;
  if ((await db.summaries.count()) !== ids.length) return true;
  for (const id of ids) if (!readGame(await db.games.get(id)).ok) return true;
  return (await db.players.toArray()).some((player) => !readPlayer(player).ok);
}
