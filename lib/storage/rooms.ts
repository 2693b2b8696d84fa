import * as z from "zod/mini";
import { EVERYTHING, type Filed } from "../format";
import { stamp } from "../format/fields";
import { localValue, type LocalValue } from "../platform/local-value";
import { playerLabelSchema, type RecordList } from "../records";
import type { Database } from "./database";

// Which rooms a record is in. Every save reads this, and `queries/room-state.ts` has what only the engine needs.

/** Whether this phone is in any room. It is read before the database, so that others never load the sync code. */
export const inRooms = localValue("in-rooms", z.boolean(), false);

/** Whose phone this is. At a table's room it is the key of a person in its games, and in a group a player's id. */
export function ownSeat(roomOrGroup: string): LocalValue<string | null> {
  return localValue<string | null>(`seat:${roomOrGroup}`, z.nullable(z.string()), null);
}

const place = { playerId: z.nullable(z.string()), name: z.string() };

export const shareSchema = z.object({
  id: z.string(),
  room: z.string(),
  game: z.string(),
  /** Orders the games at a table. */
  round: z.number(),
  watching: z.boolean(),
  /** The players' names and colours, as the table has them. */
  labels: z.array(playerLabelSchema),
  /** Who sits where as the table has it, since a move to a group changes that on this phone alone. */
  seats: z.optional(
    z.object({ roster: z.array(z.object(place)), renamed: z.array(z.object({ ...place, key: z.string(), ...stamp })) }),
  ),
  /** This phone has left or stopped the table, and only finishes what is on its way. */
  parted: z.optional(z.literal(true)),
});

/** A game's place in a room. It seldom changes, since the game screen reads it. */
export type Share = z.infer<typeof shareSchema> & {
  /** Set when the room is this group's, and no table's. Such a share is never stored. */
  group?: string;
};

const membershipSchema = z.object({
  /** The group's id, or `EVERYTHING` for a room that hears of every record. */
  id: z.string(),
  room: z.string(),
  watching: z.boolean(),
  /** When this phone got the room's secret. */
  since: z.number(),
  /** Whether that secret is known to be on a second phone, or came from a backup. */
  elsewhere: z.boolean(),
  /** For a person's own copy: the rooms of the groups whose records it has left to them. */
  sharedRooms: z.optional(z.array(z.string())),
  /** The phones that have said in this room that they joined, with what they call themselves. */
  members: z.optional(z.array(z.object({ id: z.string(), name: z.string() }))),
});

/** A group's place in a room. Like a share, it seldom changes. A group without one is on this phone alone. */
export type Membership = z.infer<typeof membershipSchema>;

/** Names one record among all that a room holds. */
export interface Key {
  list: string;
  id: string;
}

/** A row of the outbox: the room may lack something of this game, or else of this record. */
export interface OutboxRow {
  id: string;
  room: string;
  game: string | null;
  record?: Key;
}

export function readable<T>(schema: z.ZodMiniType<T>, rows: readonly unknown[]): T[] {
  return rows.flatMap((row) => schema.safeParse(row).data ?? []);
}

export function shareId(room: string, game: string): string {
  return `${room} ${game}`;
}

/** The id of a record's rows for one room: what waits, what is delivered and what is kept. It puts games last. */
export function rowId(room: string, { list, id }: Key): string {
  return list === "games" ? `${room} ~${id}` : `${room} ${list} ${id}`;
}

export function outboxRow(room: string, { list, id }: Key): OutboxRow {
  const row = { id: rowId(room, { list, id }), room };
  return list === "games" ? { ...row, game: id } : { ...row, game: null, record: { list, id } };
}

export async function loadMembership(db: Database, group: string | null | undefined): Promise<Membership | null> {
  return group ? (membershipSchema.safeParse(await db.memberships.get(group)).data ?? null) : null;
}

/** Those of groups. */
export async function loadMemberships(db: Database): Promise<Membership[]> {
  return readable(membershipSchema, await db.memberships.toArray()).filter(({ id }) => id !== EVERYTHING);
}

/** Whether this phone may only watch a game, in every room that it has the game in. */
export async function isWatched(db: Database, game: Filed & { id: string }, shares?: Share[]): Promise<boolean> {
  shares ??= await sharesOfGames(db, [game.id]);
  const membership = await loadMembership(db, game.groupId);
  const places = membership ? [...shares, membership] : shares;
  return places.length > 0 && places.every(({ watching }) => watching);
}

/** Whether a record is in a group that this phone only watches. A game may still be scored at a live table. */
export async function isReadOnly(db: Database, list: RecordList, record: Filed & { id: string }): Promise<boolean> {
  const membership = await loadMembership(db, list === "groups" ? record.id : record.groupId);
  return membership?.watching === true && (list !== "games" || (await isWatched(db, record)));
}

/** Format 2 stored the labels under another name. */
function readShares(rows: readonly unknown[]): Share[] {
  const stored = rows as readonly { looks?: unknown }[];
  return readable(
    shareSchema,
    stored.map((row) => ({ labels: row.looks, ...row })),
  );
}

/** These games' places at the tables that this phone is still at. */
export async function sharesOfGames(db: Database, ids: readonly string[]): Promise<Share[]> {
  const byGame = db.shares.where("game");
  // One request, where `anyOf` would walk a cursor.
  const rows = await (ids.length === 1 ? byGame.equals(ids[0] ?? "") : byGame.anyOf(ids)).toArray();
  return readShares(rows).filter(({ parted }) => !parted);
}

/** The games of a room, the latest last. */
export async function sharesOfRoom(db: Database, room: string): Promise<Share[]> {
  return readShares(await db.shares.where("room").equals(room).toArray()).sort((a, b) => a.round - b.round);
}

/** The id of the latest game at the table that this one is shared with, or else its own. A dropped game is passed by. */
export async function latestAtTable(db: Database, game: string): Promise<string> {
  const [share] = await sharesOfGames(db, [game]);
  for (const later of share ? (await sharesOfRoom(db, share.room)).reverse() : []) {
    if (later.game === game) break;
    const summary = (await db.summaries.get(later.game)) as { shelf?: unknown } | undefined;
    if (summary && summary.shelf !== "deleted") return later.game;
  }
  return game;
}
