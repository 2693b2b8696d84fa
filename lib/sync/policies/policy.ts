import type { Database } from "../../storage/database";
import type { Room, Waiting } from "../../storage/queries/room-state";
import type { Change } from "../payload";

/** All that has come for one record and has not been applied, oldest first. */
export interface Arrival {
  id: string;
  changes: Change[];
}

/**
 * What became of an arrival. One that waits is kept, and tried again with the record's next change here or in the room.
 * A damaged one is tried again piece by piece. `read-again` asks for every room from its start.
 */
export type Outcome = "applied" | "damaged" | "read-again" | Waiting;

/** How a room carries one list. Each function runs inside a transaction, and may await only the database. */
export interface ListRule {
  /** Its records open the room's first envelope, so that an invitation can say at once what it is to. */
  leads?: true;
  /** The ids of all that this phone has to tell the room. */
  ids: (db: Database, room: Room) => Promise<string[]>;
  /** For each id, the whole of what the room should hold, or null. The engine sends the parts that it lacks. */
  outgoing: (db: Database, room: Room, ids: readonly string[]) => Promise<(Omit<Change, "list" | "id"> | null)[]>;
  /** Merges what the room may change, and gives an outcome for each arrival. It may be given the same again. */
  take: (db: Database, room: Room, arrivals: readonly Arrival[]) => Promise<Outcome[]>;
  /** Before `take`, for what a room that is being joined tells of first: drops edits that were made outside it. */
  giveWay?: (
    db: Database,
    room: Room,
    arrivals: readonly { id: string; changes: readonly Change[] }[],
  ) => Promise<void>;
}

/** One kind of the choices that a person's own copy holds. */
export interface ChoiceKind {
  /** What this phone has, by key. What is as usual is left out. */
  current: (db: Database) => Promise<Map<string, unknown>>;
  /** Takes over another device's value, or null. False if that has to wait. */
  apply: (db: Database, own: Room, key: string, value: unknown) => Promise<boolean>;
  /** Whether a value must not be lost to a later one. */
  outranks?: (value: unknown, later: unknown) => boolean;
  /** Whether a value was only heard of, and so gives way to whatever another device has chosen meanwhile. */
  yields?: (value: unknown) => boolean;
}

/** A kind of room. It is all that the engine knows of one. */
export interface Policy {
  /** What the room holds, in the order in which it is taken in. */
  lists: ReadonlyMap<string, ListRule>;
  /** Milliseconds without a write after which the relay lets the room go, and no phone refills it. */
  lifetime: number;
  /** Milliseconds for which a change waits, where nobody is watching for it. A save is then drawn and shared first. */
  delay?: number;
  /** Undoes what ties records to a room that this phone has finished with. Its outbox is still there. */
  release?: (db: Database, room: Room) => Promise<void>;
  /** Hears that another phone is connected to the room. */
  notePeer?: (db: Database, room: Room) => Promise<void>;
}
