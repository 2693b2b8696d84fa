import { at, groupBy } from "../lists";
import { ok, type Result } from "../result";
import { type Database, read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import {
  deliveredParts,
  getSparse,
  keyOf,
  loadOutbox,
  loadPending,
  loadRoom,
  type Room,
} from "../storage/queries/room-state";
import { type Key, outboxRow, rowId } from "../storage/rooms";
import { eraseRecords, putRoomRow, putRoomRows, write } from "../storage/write";
import { checksum } from "../transfer/link/compression";
import { type Change, lacking, partsOf } from "./payload";
import { policyOf } from "./policies";

// From the database to a room. A phone remembers which parts of each record the room holds, and sends the rest. So
// nothing that arrives goes back, and forgetting what the room holds refills it.

/** Records in one envelope. Reading or merging that many is a short task on an old phone. */
export const MOST_RECORDS = 25;
/** A game's entries in one envelope. A long game goes in several. */
export const MOST_ENTRIES = 500;

/** What the room lacks of each of these records. */
async function unsentOf(db: Database, room: Room, keys: readonly Key[], most?: number): Promise<(Change | null)[]> {
  const wholes = new Map<Key, Change>();
  const [held] = await Promise.all([
    deliveredParts(db, room.id, keys),
    ...[...groupBy(keys, ({ list }) => list)].map(async ([list, same]) => {
      const ids = same.map(({ id }) => id);
      const outgoing = (await policyOf(room).lists.get(list)?.outgoing(db, room, ids)) ?? [];
      for (const [index, key] of same.entries()) if (outgoing[index]) wholes.set(key, { ...outgoing[index], ...key });
    }),
  ]);
  return keys.map((key, index) => {
    const whole = wholes.get(key);
    return whole ? lacking(whole, at(held, index), most) : null;
  });
}

/** Leaves in the outbox those of these records that the room still lacks something of, and no others. */
export async function settle(db: Database, room: Room, keys: readonly Key[]): Promise<void> {
  if (keys.length === 0 || room.invitation.role === "watch") return;
  const [unsent, queued] = await Promise.all([
    unsentOf(db, room, keys),
    getSparse(
      db.outbox,
      keys.map((key) => rowId(room.id, key)),
    ),
  ]);
  // Any write to the outbox wakes every room's sender, so rows that were never there are left alone.
  const waiting = keys.filter((_, index) => unsent[index]);
  const done = keys.filter((_, index) => !unsent[index] && queued[index]);
  await eraseRecords(db, { outbox: done.map((key) => rowId(room.id, key)) });
  await putRoomRows(
    db,
    "outbox",
    waiting.map((key) => outboxRow(room.id, key)),
  );
}

/** Queues all that a room should hold, but for the rows in `except`. What it has leaves the outbox as it is read. */
export async function queueAll(db: Database, room: Room, except?: ReadonlySet<string>): Promise<void> {
  if (room.invitation.role === "watch") return;
  for (const [list, rule] of policyOf(room).lists) {
    const rows = (await rule.ids(db, room)).map((id) => outboxRow(room.id, { list, id }));
    await putRoomRows(
      db,
      "outbox",
      rows.filter(({ id }) => !except?.has(id)),
    );
  }
}

export interface Holding extends Key {
  changes: readonly Change[];
}

/** Notes that the room holds these changes. Gives its new digest, and each record's parts, before and now. */
export async function noteHeld(
  db: Database,
  room: Room,
  holdings: readonly Holding[],
): Promise<{ digest: number; before: string[][]; parts: string[][] }> {
  const before = await deliveredParts(db, room.id, holdings);
  let { digest = 0 } = room;
  const rows = holdings.map((holding, index) => {
    const held = new Set(at(before, index));
    const news = [...new Set(holding.changes.flatMap(partsOf))].filter((part) => !held.has(part));
    // A sum, so that phones that have read the same in any order agree.
    for (const part of news) digest = (digest + parseInt(checksum(holding.id + part), 16)) % 2 ** 32;
    return { id: rowId(room.id, holding), room: room.id, parts: [...held, ...news] };
  });
  await putRoomRows(db, "delivered", rows);
  return { digest, before, parts: rows.map(({ parts }) => parts) };
}

export interface Batch {
  room: Room;
  keys: Key[];
  /** Empty when the room turns out to lack nothing of them. */
  changes: Change[];
  /** Whether something has come for one of them that could not be applied then. */
  hasPending: boolean;
}

/** The next envelope for a room, or null if nothing waits. A `size` below 1 makes it that much smaller. */
export function nextBatch(roomId: string, size: number): Promise<Result<Batch | null, StorageError>> {
  return read(async (db) => {
    const [rows, room] = await Promise.all([
      loadOutbox(db, roomId, Math.ceil(MOST_RECORDS * size)),
      loadRoom(db, roomId),
    ]);
    if (!room || rows.length === 0) return null;
    const all = rows.map(keyOf);
    for (const [list, rule] of rows.length > 1 ? policyOf(room).lists : []) {
      if (rule.leads) all.unshift(...(await rule.ids(db, room)).map((id) => ({ list, id })));
    }
    const keys = [...new Map(all.map((key) => [rowId(roomId, key), key])).values()];
    const [unsent, pending] = await Promise.all([
      unsentOf(db, room, keys, Math.ceil(MOST_ENTRIES * size)),
      loadPending(db, roomId, keys),
    ]);
    return { room, keys, changes: unsent.flatMap((change) => change ?? []), hasPending: pending.some(Boolean) };
  });
}

/** Notes that the relay has a batch on disk. What has changed since stays in the outbox. */
export function markSent({ room: { id, pass }, keys, changes }: Batch): Promise<Result<void, StorageError>> {
  return write(async (db) => {
    const room = await loadRoom(db, id);
    if (!room || room.pass !== pass) return ok(undefined);
    const holdings = changes.map((change) => ({ list: change.list, id: change.id, changes: [change] }));
    const { digest } = await noteHeld(db, room, holdings);
    if (changes.length > 0) await putRoomRow(db, "rooms", { ...room, digest, activeAt: Date.now() });
    return ok(await settle(db, room, keys));
  });
}
