import * as z from "zod/mini";
import type { Filed } from "../format";
import { localValue, type LocalValue } from "../platform/local-value";
import { playerLabelSchema, RECORD_LISTS, type RecordList } from "../records";
import type { Database } from "./database";

// What this phone knows of the rooms that it is in. Only a group's invitation is in a backup.

/** Whether this phone is in any room. It is read before the database, so that others never load the sync code. */
export const inRooms = localValue("in-rooms", z.boolean(), false);

/** Whose phone this is. At a table's room it is the key of a person in its games, and in a group a player's id. */
export function ownSeat(roomOrGroup: string): LocalValue<string | null> {
  return localValue<string | null>(`seat:${roomOrGroup}`, z.nullable(z.string()), null);
}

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
  cursor: z.nullable(z.string()),
  /** When something was last sent or received, by this phone's clock. */
  activeAt: z.number(),
  /** `closing`: sharing was stopped here, and the relay has yet to hear. `closed`: it was stopped elsewhere. */
  stage: z.enum(["open", "closing", "closed", "expired"]),
  /** Why a group's room is closing, or was closed. */
  why: z.optional(z.enum(["stopped", "renewed", "deleted"])),
  /** Parcels that came before their game did, or need a newer version of the app. */
  early: z.array(z.unknown()),
  /** How many envelopes were of no use. */
  skipped: z.number(),
});
export type Room = z.infer<typeof roomSchema>;

const shareSchema = z.object({
  id: z.string(),
  room: z.string(),
  game: z.string(),
  /** Orders the games at a table. */
  round: z.number(),
  watching: z.boolean(),
  /** The players as the other phones have them. */
  looks: z.array(playerLabelSchema),
});

/** A game's place in a room. It seldom changes, since the game screen reads it. */
export type Share = z.infer<typeof shareSchema> & {
  /** Set when the room is this group's, and no table's. Such a share is never stored. */
  group?: string;
};

const membershipSchema = z.object({
  /** The group's id. */
  id: z.string(),
  room: z.string(),
  watching: z.boolean(),
  /** When this phone got the room's secret. */
  since: z.number(),
  /** Whether that secret is known to be on a second phone, or came from a backup. */
  elsewhere: z.boolean(),
});

/** A group's place in a room. Like a share, it seldom changes. A group without one is on this phone alone. */
export type Membership = z.infer<typeof membershipSchema>;

const letterSchema = z.object({
  id: z.string(),
  room: z.string(),
  game: z.nullable(z.string()),
  /** For a group's room: what it may lack, if that is no game. `phones` tells it that this phone has joined. */
  record: z.optional(z.object({ list: z.enum([...RECORD_LISTS, "phones"]), id: z.string() })),
  /** A game's deletion, kept here because the game was erased before the group had heard of it. */
  deletion: z.optional(z.record(z.string(), z.unknown())),
});

/** A row of the outbox: the room may lack something of this game or record. With neither, the room is to be closed. */
export type Letter = z.infer<typeof letterSchema>;

const deliveredSchema = z.object({ id: z.string(), room: z.string(), parts: z.array(z.string()) });

/** The parts of a shared game that the relay is known to have on disk. */
export type Delivered = z.infer<typeof deliveredSchema>;

export interface RoomRows {
  rooms: Room;
  shares: Share;
  memberships: Membership;
  outbox: Letter;
  delivered: Delivered;
}

function readable<T>(schema: z.ZodMiniType<T>, rows: readonly unknown[]): T[] {
  return rows.flatMap((row) => schema.safeParse(row).data ?? []);
}

/** A share, its row in the outbox and what is delivered of it all have this id. */
export function shareId(room: string, game: string): string {
  return `${room} ${game}`;
}

/** The letter for one of a group's records. Its id is also that of what is delivered of it, and puts games last. */
export function letterTo(room: string, list: RecordList | "phones", id: string): Letter {
  return list === "games"
    ? { id: shareId(room, `~${id}`), room, game: id }
    : { id: shareId(room, `${list} ${id}`), room, game: null, record: { list, id } };
}

export async function loadMembership(db: Database, group: string | null | undefined): Promise<Membership | null> {
  return group ? (membershipSchema.safeParse(await db.memberships.get(group)).data ?? null) : null;
}

export async function loadMemberships(db: Database): Promise<Membership[]> {
  return readable(membershipSchema, await db.memberships.toArray());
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

export async function loadRoom(db: Database, id: string): Promise<Room | null> {
  return roomSchema.safeParse(await db.rooms.get(id)).data ?? null;
}

export async function loadRooms(db: Database): Promise<Room[]> {
  return readable(roomSchema, await db.rooms.toArray());
}

export async function sharesOfGames(db: Database, ids: readonly string[]): Promise<Share[]> {
  const byGame = db.shares.where("game");
  // One request, where `anyOf` would walk a cursor.
  return readable(shareSchema, await (ids.length === 1 ? byGame.equals(ids[0] ?? "") : byGame.anyOf(ids)).toArray());
}

/** The games of a room, the latest last. */
export async function sharesOfRoom(db: Database, room: string): Promise<Share[]> {
  return readable(shareSchema, await db.shares.where("room").equals(room).toArray()).sort((a, b) => a.round - b.round);
}

/** The id of the latest game at the table that this one is shared with, or else its own. */
export async function latestAtTable(db: Database, game: string): Promise<string> {
  const [share] = await sharesOfGames(db, [game]);
  return (share && (await sharesOfRoom(db, share.room)).at(-1)?.game) ?? game;
}

/** The first letters to a room. A group that is being uploaded may have thousands. */
export async function loadOutbox(db: Database, room: string, most = 100): Promise<Letter[]> {
  return readable(letterSchema, await db.outbox.where("room").equals(room).limit(most).toArray());
}

export async function deliveredParts(db: Database, id: string): Promise<string[]> {
  return deliveredSchema.safeParse(await db.delivered.get(id)).data?.parts ?? [];
}

/** `deliveredParts` for many at once. */
export async function allDelivered(db: Database, ids: readonly string[]): Promise<string[][]> {
  return (await db.delivered.bulkGet([...ids])).map(
    (row) => (row ? deliveredSchema.safeParse(row).data?.parts : []) ?? [],
  );
}

/** Those of these letters that are in the outbox. */
export async function loadLetters(db: Database, ids: readonly string[]): Promise<Letter[]> {
  return readable(letterSchema, await db.outbox.bulkGet([...ids]));
}
