import { isTooNew } from "../format";
import { at, groupBy } from "../lists";
import { ok, type Result } from "../result";
import type { Database } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { countAwaited, loadPending, loadRoom, pendingKeys, type Room } from "../storage/queries/room-state";
import { type Key, rowId } from "../storage/rooms";
import { eraseRecords, putRoomRow, readRoomsAgain, write } from "../storage/write";
import { type Holding, MOST_RECORDS, noteHeld, settle } from "./outbox";
import { type Change, hasGap, partsOf, piecesOf, readPayloads } from "./payload";
import { policyOf } from "./policies";
import type { Arrival, ListRule, Outcome } from "./policies/policy";

// From a room to the database. What arrives is applied, or kept until it can be, or counted as damaged.

/** What a room has sent. */
export interface Delivery {
  contents: readonly unknown[];
  /** Envelopes that could not be opened. */
  skipped: number;
  cursor: string | null;
  /** Envelopes still to come. */
  left?: number;
}

/** What became of some of one record's changes. */
interface Verdict {
  outcome: Outcome;
  changes: Change[];
}

/** A record that needs a later version waits by itself, and holds back none of its game's deals. */
function splitTooNew(changes: readonly Change[]): { now: Change[]; later: Change[] } {
  const pieces = changes.flatMap((change) => (isTooNew(change.record) ? piecesOf(change) : [change]));
  return {
    now: pieces.filter(({ record }) => !isTooNew(record)),
    later: pieces.filter(({ record }) => isTooNew(record)),
  };
}

/** Tries each piece alone, the record's own first, since its entries need it. */
async function takePieces(db: Database, room: Room, rule: ListRule, { id, changes }: Arrival): Promise<Verdict[]> {
  const pieces = changes.flatMap(piecesOf).sort((a, b) => Number(!a.record) - Number(!b.record));
  const verdicts: Verdict[] = [];
  for (const piece of pieces) {
    verdicts.push({ outcome: at(await rule.take(db, room, [{ id, changes: [piece] }]), 0), changes: [piece] });
  }
  return verdicts;
}

async function takeList(db: Database, room: Room, list: string, arrivals: readonly Arrival[]): Promise<Verdict[][]> {
  const rule = policyOf(room).lists.get(list);
  if (!rule) return arrivals.map(({ changes }) => [{ outcome: "too-new", changes }]);
  const split = arrivals.map(({ id, changes }) => ({ id, ...splitTooNew(changes) }));
  const readable = split.filter(({ now }) => now.length > 0).map(({ id, now }) => ({ id, changes: now }));
  const outcomes = readable.length > 0 ? await rule.take(db, room, readable) : [];
  const verdicts = new Map<string, Verdict[]>();
  for (const [index, arrival] of readable.entries()) {
    const outcome = at(outcomes, index);
    const whole = [{ outcome, changes: arrival.changes }];
    verdicts.set(arrival.id, outcome === "damaged" ? await takePieces(db, room, rule, arrival) : whole);
  }
  return split.map(({ id, later }) => [
    ...(later.length > 0 ? [{ outcome: "too-new", changes: later } as const] : []),
    ...(verdicts.get(id) ?? []),
  ]);
}

/** Keeps those of a record's changes that have to wait, each once. */
async function keep(db: Database, room: Room, key: Key, verdicts: readonly Verdict[], had: boolean): Promise<void> {
  const id = rowId(room.id, key);
  const waiting = verdicts.flatMap(({ outcome: why, changes }) =>
    why === "applied" || why === "damaged" || why === "read-again" ? [] : [{ why, changes }],
  );
  if (!waiting[0]) return had ? eraseRecords(db, { pending: [id] }) : undefined;
  const changes = new Map(waiting.flatMap((each) => each.changes).map((change) => [partsOf(change).join(), change]));
  const { why } = waiting[0];
  await putRoomRow(db, "pending", { id, room: room.id, key, why, changes: [...changes.values()] });
}

/** Takes in news of some records, with what was kept for them. Gives the room as it now is, to be stored. */
async function takeHoldings(db: Database, room: Room, holdings: readonly Holding[]): Promise<Room & Doubt> {
  const { digest, before, parts } = await noteHeld(db, room, holdings);
  const firstHeard = new Set(room.joining ? holdings.filter((_, index) => at(before, index).length === 0) : []);
  const now = { ...room, digest, doubt: holdings.some(({ changes }, index) => hasGap(changes, at(parts, index))) };
  const byList = groupBy(holdings, ({ list }) => list);
  let [recount, revived] = [false, false];
  for (const list of new Set([...policyOf(room).lists.keys(), ...byList.keys()])) {
    const all = byList.get(list) ?? [];
    for (let start = 0; start < all.length; start += MOST_RECORDS) {
      const some = all.slice(start, start + MOST_RECORDS);
      const keys = some.map(({ id }) => ({ list, id }));
      const first = some.filter((holding) => firstHeard.has(holding));
      if (first.length > 0) await policyOf(room).lists.get(list)?.giveWay?.(db, room, first);
      const pending = await loadPending(db, room.id, keys);
      const arrivals = some.map(({ id, changes }, index) => ({
        id,
        changes: [...readPayloads([{ changes: pending[index]?.changes ?? [] }]).changes, ...changes],
      }));
      for (const [index, verdicts] of (await takeList(db, room, list, arrivals)).entries()) {
        await keep(db, room, at(keys, index), verdicts, pending[index] !== undefined);
        recount ||= pending[index] !== undefined || verdicts.some(({ outcome }) => outcome !== "applied");
        now.skipped += verdicts.filter(({ outcome }) => outcome === "damaged").length;
        revived ||= verdicts.some(({ outcome }) => outcome === "read-again");
      }
      // This phone may have more of a record than the room has, or nothing left to tell it.
      await settle(db, room, keys);
    }
  }
  // What came for an erased record was not kept, whichever room it came from.
  if (revived) {
    await readRoomsAgain(db);
    now.readAgain = true;
  }
  return recount ? { ...now, awaited: await countAwaited(db, room.id) } : now;
}

interface Doubt {
  /** Whether there are signs that an envelope was missed. */
  doubt: boolean;
}

function holdingsOf(changes: readonly Change[]): Holding[] {
  const byRecord = groupBy(changes, (change) => rowId("", change));
  return [...byRecord.values()].map((same) => ({ list: at(same, 0).list, id: at(same, 0).id, changes: same }));
}

/** Call it inside `write`. Takes in a whole delivery and moves the cursor. */
export async function takeDelivery(db: Database, room: Room, { contents, skipped, cursor }: Delivery): Promise<Doubt> {
  const { changes, damaged } = readPayloads(contents);
  return store(db, room, holdingsOf(changes), { cursor, skipped: skipped + damaged });
}

async function store(db: Database, room: Room, holdings: Holding[], end?: Omit<Delivery, "contents">): Promise<Doubt> {
  const { doubt, ...now } = await takeHoldings(db, room, holdings);
  const moved = end && {
    cursor: end.cursor,
    skipped: now.skipped + end.skipped,
    fromStart: undefined,
    behind: Boolean(end.left),
    // Reading a room again is no sign of life in it.
    ...(holdings.length > 0 && !room.unchecked && { activeAt: Date.now() }),
  };
  await putRoomRow(db, "rooms", { ...now, ...moved });
  return { doubt };
}

/** A save waits for one transaction at most, so a long page is stored in several. */
const MOST_AT_ONCE = 100;

/**
 * Takes in a page that was read during this `pass` over the room. The cursor moves with the last of it, and `onStored`
 * hears how much of the page is done, from 0 to 1.
 */
export async function receive(
  { id, pass }: Pick<Room, "id" | "pass">,
  { contents, skipped, cursor, left }: Delivery,
  onStored?: (done: number) => void,
): Promise<Result<Doubt, StorageError>> {
  const { changes, damaged } = readPayloads(contents);
  const holdings = holdingsOf(changes);
  let doubt = skipped > 0;
  for (let start = 0; start === 0 || start < holdings.length; start += MOST_AT_ONCE) {
    const end = start + MOST_AT_ONCE;
    const stored = await write(async (db) => {
      const room = await loadRoom(db, id);
      if (!room || room.forgotten || room.pass !== pass) return ok({ doubt: false });
      const last = end >= holdings.length ? { cursor, left, skipped: skipped + damaged } : undefined;
      return ok(await store(db, room, holdings.slice(start, end), last));
    });
    if (!stored.ok) return stored;
    doubt ||= stored.value.doubt;
    onStored?.(Math.min(end / holdings.length, 1));
  }
  return ok({ doubt });
}

/** Tries again what was kept for these records, or for all, since they may have changed here. */
export function retryPending(id: string, keys?: readonly Key[]): Promise<Result<void, StorageError>> {
  return write(async (db) => {
    const [room, all] = await Promise.all([loadRoom(db, id), pendingKeys(db, id)]);
    const due = all.filter((key) => keys?.some((each) => each.list === key.list && each.id === key.id) ?? true);
    if (!room || due.length === 0) return ok(undefined);
    await store(
      db,
      room,
      due.map((key) => ({ ...key, changes: [] })),
    );
    return ok(undefined);
  });
}
