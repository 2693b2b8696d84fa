import * as z from "zod/mini";
import { moveSchema } from "../../protocol";
import type { Database, StoreName } from "../database";
import { type Key, loadMemberships, type Membership, type OutboxRow, readable, rowId, type Share } from "../rooms";
import { loadGame } from "./games";

// How this phone stands with each of its rooms: its secret, how far it has read, and what waits in either direction.

const closing = z.enum(["stopped", "renewed", "deleted"]);

export const closureSchema = z.object({ why: closing, proof: z.optional(z.string()) });

const roomSchema = z.object({
  id: z.string(),
  invitation: z.object({
    kind: z.enum(["table", "group", "own"]),
    role: z.enum(["score", "watch"]),
    roomId: z.string(),
    fragment: z.string(),
  }),
  /** Whether this phone opened the room. */
  host: z.boolean(),
  /** The group that a room is being read to its end for, once that group has no membership of it. */
  group: z.optional(z.string()),
  cursor: z.nullable(z.string()),
  /** When something was last sent or received, by this phone's clock. */
  activeAt: z.number(),
  /** `leaving`: it is sent what waits, and then forgotten. `closing`: likewise, and then closed for everyone. */
  stage: z.enum(["open", "leaving", "closing", "closed", "expired"]),
  /** Why the room is closing, or was closed. */
  why: z.optional(closing),
  /** What closes the room again, on a relay that has forgotten. */
  closure: z.optional(closureSchema),
  /** The room is remembered only so that it can be kept closed, and nothing more is taken from it. */
  forgotten: z.optional(z.literal(true)),
  /** How many envelopes and changes were damaged. */
  skipped: z.number(),
  /** How many records have changes that wait for a missing part, or for a newer version of the app. */
  awaited: z.optional(z.number()),
  /** The last page that was stored said that more is to come. */
  behind: z.optional(z.boolean()),
  /** Sums up the parts that the room is known to hold. */
  digest: z.optional(z.number()),
  /** Counts the times that reading has started over. */
  pass: z.optional(z.number()),
  /** The version of the app that began this pass. */
  readBy: z.optional(z.string()),
  /** Another pass is wanted, as soon as this one has caught up. */
  readAgain: z.optional(z.literal(true)),
  /** This pass has yet to get its first page. The cursor is still the last one's, since it shows that this phone had joined. */
  fromStart: z.optional(z.literal(true)),
  /** This pass has yet to look for records that the room has nothing of. */
  unchecked: z.optional(z.literal(true)),
  /** This phone joined as no member, and has yet to read to the end. Its own copies give way to the room's. */
  joining: z.optional(z.literal(true)),
  /** Format 2 kept here what had to wait. */
  early: z.optional(z.array(z.unknown())),
});
export type Room = z.infer<typeof roomSchema>;

const keySchema = z.object({ list: z.string(), id: z.string() });
const outboxSchema = z.object({
  id: z.string(),
  room: z.string(),
  game: z.nullable(z.string()),
  record: z.optional(keySchema),
});

const deliveredSchema = z.object({ id: z.string(), room: z.string(), parts: z.array(z.string()) });

const pendingSchema = z.object({
  id: z.string(),
  room: z.string(),
  key: keySchema,
  /** The record is in another room here, or a part of it has not come, or it needs a newer version of the app. */
  why: z.enum(["elsewhere", "incomplete", "too-new"]),
  changes: z.array(z.unknown()),
});
type Pending = z.infer<typeof pendingSchema>;
export type Waiting = Pending["why"];

export const departureSchema = z.object({ id: z.string(), move: moveSchema });
type Departure = z.infer<typeof departureSchema>;

export interface RoomRows {
  rooms: Room;
  shares: Share;
  memberships: Membership;
  outbox: OutboxRow;
  /** The parts of a record that the relay is known to have on disk. */
  delivered: z.infer<typeof deliveredSchema>;
  /** Changes that have come, and cannot be applied yet. */
  pending: Pending;
  /** Games that this phone has moved out of a shared group, by the group's id and the game's. */
  departures: Departure;
}

/** `bulkGet` for a store that is mostly near empty, where one look at its keys spares a request for each id. */
export async function getSparse(store: Database[StoreName], ids: string[]): Promise<unknown[]> {
  const keys = ids.length > 10 ? await store.limit(ids.length).primaryKeys() : ids;
  if (keys.length >= ids.length) return store.bulkGet(ids);
  const here = ids.filter((id) => keys.includes(id));
  const rows = here.length > 0 ? await store.bulkGet(here) : [];
  return ids.map((id) => rows[here.indexOf(id)]);
}

export async function loadRoom(db: Database, id: string): Promise<Room | null> {
  return roomSchema.safeParse(await db.rooms.get(id)).data ?? null;
}

export async function loadRooms(db: Database): Promise<Room[]> {
  return readable(roomSchema, await db.rooms.toArray());
}

/** Whether a room is known to hold something that this phone has not applied. */
export function isBehind({ behind, awaited, cursor, host }: Room): boolean {
  return behind === true || Boolean(awaited) || (cursor === null && !host);
}

export async function groupOfRoom(db: Database, { id, group }: Room): Promise<string | null> {
  return group ?? (await loadMemberships(db)).find(({ room }) => room === id)?.id ?? null;
}

export function keyOf({ game, record }: OutboxRow): Key {
  return record ?? { list: "games", id: game ?? "" };
}

/** The first rows for a room. A group that is being uploaded may have thousands. */
export async function loadOutbox(db: Database, room: string, most = 100): Promise<OutboxRow[]> {
  return readable(outboxSchema, await db.outbox.where("room").equals(room).limit(most).toArray());
}

/** Whether a room may lack something of a game. */
export async function isUnsent(db: Database, room: string, game: string): Promise<boolean> {
  return (await db.outbox.get(rowId(room, { list: "games", id: game }))) !== undefined;
}

export async function deliveredParts(db: Database, room: string, keys: readonly Key[]): Promise<string[][]> {
  const rows = await db.delivered.bulkGet(keys.map((key) => rowId(room, key)));
  return rows.map((row) => (row ? deliveredSchema.safeParse(row).data?.parts : []) ?? []);
}

/** Whether a game has an entry that a room never got. */
export async function hasUnsentEntries(db: Database, room: string, id: string): Promise<boolean> {
  if (!(await isUnsent(db, room, id))) return false;
  const [open, [parts = []]] = await Promise.all([loadGame(db, id), deliveredParts(db, room, [{ list: "games", id }])]);
  const held = new Set(parts.map((part) => part.split("#")[0]));
  return open.ok && open.value.game.log.some((entry) => !held.has(entry.id));
}

export async function loadPending(db: Database, room: string, keys: readonly Key[]): Promise<(Pending | undefined)[]> {
  const rows = await getSparse(
    db.pending,
    keys.map((key) => rowId(room, key)),
  );
  return rows.map((row) => (row ? pendingSchema.safeParse(row).data : undefined));
}

export async function pendingKeys(db: Database, room: string): Promise<Key[]> {
  return readable(pendingSchema, await db.pending.where("room").equals(room).toArray()).map(({ key }) => key);
}

export async function countAwaited(db: Database, room: string): Promise<number> {
  const count = (why: Waiting): Promise<number> => db.pending.where("[room+why]").equals([room, why]).count();
  return (await count("incomplete")) + (await count("too-new"));
}

export async function loadDepartures(
  db: Database,
  group: string,
  games: readonly string[],
): Promise<(Departure["move"] | undefined)[]> {
  const rows = await db.departures.bulkGet(games.map((game) => `${group} ${game}`));
  return rows.map((row) => (row ? departureSchema.safeParse(row).data?.move : undefined));
}

export async function groupsDepartedBy(db: Database, game: string): Promise<string[]> {
  const ids = await db.departures.toCollection().primaryKeys();
  return ids.flatMap((id) => (id.endsWith(` ${game}`) ? id.slice(0, -game.length - 1) : []));
}

export async function departedIdsOf(db: Database, group: string): Promise<string[]> {
  const ids = await db.departures.where(":id").startsWith(`${group} `).primaryKeys();
  return ids.map((id) => id.slice(group.length + 1));
}

/** Whether a phone with this membership comes to a group's next room from outside the group. */
export async function isJoining(db: Database, membership: Membership | null): Promise<boolean> {
  return !membership || (await loadRoom(db, membership.room))?.joining === true;
}

/** Groups whose own room keeps their records. */
export async function sharedGroups(db: Database): Promise<Set<string>> {
  const memberships = await loadMemberships(db);
  const rooms = await Promise.all(memberships.map(({ room }) => loadRoom(db, room)));
  return new Set(memberships.filter((_, index) => rooms[index]?.stage === "open").map(({ id }) => id));
}
