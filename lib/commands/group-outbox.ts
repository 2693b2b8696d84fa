import { type Filed, groupOf } from "../format";
import { at } from "../lists";
import { type OpenGame, readGame } from "../protocol";
import { type Players, readRecordOf } from "../records";
import { ok, type Result } from "../result";
import { type Database, read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { gameIdsOf, recordIdsOf } from "../storage/queries/groups";
import { loadPlayers } from "../storage/queries/players";
import {
  allDelivered,
  type Letter,
  letterTo,
  loadLetters,
  loadMemberships,
  loadOutbox,
  type Membership,
} from "../storage/rooms";
import { eraseRecords, putRoomRows, write } from "../storage/write";
import {
  type Bundle,
  BUNDLED_LISTS,
  bundleOf,
  type GroupParcel,
  groupParcelFor,
  groupPartsOf,
  recordForRoom,
} from "../transfer/bundle";
import { looksOf, MOST_ENTRIES, nameOf } from "../transfer/parcel";

// From the database to a group's room. As at a table, a phone remembers the parts that the room holds and sends the
// rest, but many games to an envelope.

/** Letters in one envelope. Reading or merging that many is a short task on an old phone. */
export const MOST_LETTERS = 25;

export async function membershipOfRoom(db: Database, room: string): Promise<Membership | undefined> {
  return (await loadMemberships(db)).find((membership) => membership.room === room);
}

/** Queues everything in a group. What the room turns out to hold leaves the outbox as it is read. */
export async function queueGroup(db: Database, { id: group, room, watching }: Membership): Promise<void> {
  if (watching) return;
  const letters = (await gameIdsOf(db, group)).map((id) => letterTo(room, "games", id));
  for (const list of BUNDLED_LISTS) {
    for (const id of await recordIdsOf(db, list, group)) letters.push(letterTo(room, list, id));
  }
  await putRoomRows(db, "outbox", letters);
}

/** What a room that holds these parts lacks of a game. */
function unsentOfGame(
  open: OpenGame,
  group: string,
  players: Players,
  parts: readonly string[],
  most?: number,
): GroupParcel | null {
  // A guest at a live table may have seated someone who is known here from elsewhere.
  const outsiders = looksOf(open, players).filter(({ id }) => groupOf(players.get(id) ?? {}) !== group);
  return groupParcelFor(open.game, group, outsiders, parts, most);
}

interface Unsent {
  letter: Letter;
  list: keyof Bundle;
  /** Null when the room lacks nothing. */
  item: unknown;
  parts: string[];
}

async function unsentOf(db: Database, group: string, letters: readonly Letter[], most?: number): Promise<Unsent[]> {
  const [players, held, raws] = await Promise.all([
    loadPlayers(db),
    allDelivered(
      db,
      letters.map(({ id }) => id),
    ),
    Promise.all(
      letters.map(({ game, record }) =>
        record?.list === "phones"
          ? Promise.resolve(undefined)
          : db[record?.list ?? "games"].get(record?.id ?? game ?? ""),
      ),
    ),
  ]);
  return letters.map((letter, index): Unsent => {
    const [raw, parts] = [raws[index], at(held, index)];
    const { list, id } = letter.record ?? { list: "games", id: letter.game ?? "" };
    function whole(item: unknown): Unsent {
      const name = nameOf(item);
      return { letter, list, item: parts.includes(name) ? null : item, parts: [name] };
    }
    if (list === "phones") return whole(id);
    if (list === "games") {
      if (raw === undefined && letter.deletion) return whole({ game: id, log: [], deletion: letter.deletion });
      const open = readGame(raw);
      const parcel = open.ok ? unsentOfGame(open.value, group, players, parts, most) : null;
      return { letter, list, item: parcel, parts: parcel ? groupPartsOf(parcel) : [] };
    }
    const record = readRecordOf(list, raw);
    const isOurs = record.ok && (list === "groups" ? id : groupOf(record.value as Filed)) === group;
    return whole(isOurs ? recordForRoom(record.value, players) : null);
  });
}

/** Takes these letters out of the outbox, but for those that the room still lacks something of. */
export async function settleLetters(db: Database, group: string, letters: readonly Letter[]): Promise<void> {
  const unsent = letters.length > 0 ? await unsentOf(db, group, letters) : [];
  await eraseRecords(db, { outbox: unsent.filter(({ item }) => item === null).map(({ letter }) => letter.id) });
  await putRoomRows(
    db,
    "outbox",
    unsent.filter(({ item }) => item !== null).map(({ letter }) => letter),
  );
}

export async function noteParts(db: Database, room: string, news: ReadonlyMap<string, string[]>): Promise<void> {
  const held = await allDelivered(db, [...news.keys()]);
  const rows = [...news].map(([id, parts], index) => ({
    id,
    room,
    parts: [...new Set([...at(held, index), ...parts])],
  }));
  await putRoomRows(db, "delivered", rows);
}

export interface Dispatch {
  /** Null when the letters turn out to ask for nothing. */
  bundle: Bundle | null;
  unsent: Unsent[];
}

/** The next envelope for a group's room, or null if nothing waits. A `share` below 1 makes it that much smaller. */
export function nextDispatch(room: string, share: number): Promise<Result<Dispatch | null, StorageError>> {
  return read(async (db) => {
    const membership = await membershipOfRoom(db, room);
    const waiting = await loadOutbox(db, room, Math.ceil(MOST_LETTERS * share));
    if (!membership || waiting.length === 0) return null;
    // The group's own record leads, so that an invitation can say what it is to from the first page.
    const head = letterTo(room, "groups", membership.id);
    const letters = [head, ...waiting.filter(({ id }) => id !== head.id)];
    const unsent = await unsentOf(db, membership.id, letters, Math.ceil(MOST_ENTRIES * share));
    const listed = unsent.flatMap(({ list, item }) => (item === null ? [] : [[list, item] as const]));
    return { bundle: listed.length > 0 ? bundleOf(listed) : null, unsent };
  });
}

/** Notes that the relay has an envelope on disk. What has changed since stays in the outbox. */
export function markDispatched(room: string, { unsent }: Dispatch): Promise<Result<void, StorageError>> {
  return write(async (db) => {
    const membership = await membershipOfRoom(db, room);
    if (!membership) return ok(undefined);
    const sent = unsent.filter(({ item }) => item !== null);
    await noteParts(db, room, new Map(sent.map(({ letter, parts }) => [letter.id, parts])));
    // As they are now: a game may have been erased on the way.
    const letters = await loadLetters(
      db,
      unsent.map(({ letter }) => letter.id),
    );
    return ok(await settleLetters(db, membership.id, letters));
  });
}
