import * as z from "zod/mini";
import { type LocalValue, localValue } from "../platform/local-value";
import { lookSchema } from "../protocol";
import type { Database } from "./database";

// What this phone knows of the rooms that it is in. None of it is in a backup.

/** Whether this phone is in any room. It is read before the database, so that others never load the sync code. */
export const inRooms = localValue("in-rooms", z.boolean(), false);

/** Whose phone this is at a table: the key of a person in its games. */
export function ownSeat(room: string): LocalValue<string | null> {
  return localValue<string | null>(`seat:${room}`, z.nullable(z.string()), null);
}

const roomSchema = z.object({
  id: z.string(),
  invitation: z.object({
    kind: z.enum(["table", "group"]),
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
  looks: z.array(lookSchema),
});

/** A game's place in a room. It seldom changes, since the game screen reads it. */
export type Share = z.infer<typeof shareSchema>;

const letterSchema = z.object({ id: z.string(), room: z.string(), game: z.nullable(z.string()) });

/** A row of the outbox: the room may lack something of this game. Without a game, the room is to be closed. */
export type Letter = z.infer<typeof letterSchema>;

const deliveredSchema = z.object({ id: z.string(), room: z.string(), parts: z.array(z.string()) });

/** The parts of a shared game that the relay is known to have on disk. */
export type Delivered = z.infer<typeof deliveredSchema>;

export interface RoomRows {
  rooms: Room;
  shares: Share;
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

export async function loadOutbox(db: Database, room?: string): Promise<Letter[]> {
  return readable(letterSchema, await (room ? db.outbox.where("room").equals(room) : db.outbox).toArray());
}

export async function deliveredParts(db: Database, id: string): Promise<string[]> {
  return deliveredSchema.safeParse(await db.delivered.get(id)).data?.parts ?? [];
}
