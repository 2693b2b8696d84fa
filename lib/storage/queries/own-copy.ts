import * as z from "zod/mini";
import { EVERYTHING, fingerprint } from "../../format";
import type { Database } from "../database";
import { loadMembership, readable } from "../rooms";
import { getSparse, loadRoom, type Room } from "./room-state";

// What a phone keeps beside its records for the sake of its own copy.

export const choiceSchema = z.object({
  /** Such as "setting theme", or "group" and a group's id. */
  name: z.string(),
  /** Null is the usual value, or none. */
  value: z.unknown(),
  /** Milliseconds since 1970, or one more than the clock that it replaced. */
  clock: z.int(),
});

const choiceRowSchema = z.extend(choiceSchema, {
  id: z.string(),
  /** What the phone had when the value was last noted or applied. It is missing until the value has been applied. */
  local: z.optional(z.unknown()),
});

/** Something that a person has chosen and that is no record. Between their devices, the latest value holds. */
export type Choice = z.infer<typeof choiceRowSchema>;

export const removalSchema = z.object({
  /** Odd while the record is gone, and even once it has come back. */
  count: z.int().check(z.nonnegative()),
  at: z.number(),
  /** The entries, or wordings, that went with it. */
  seen: z.array(z.string()),
});

const removalRowSchema = z.extend(removalSchema, {
  id: z.string(),
  /** When this phone brought the record to a copy that was there already. No earlier removal in it is about this one. */
  broughtAt: z.optional(z.number()),
});

/** That a record was removed for good, which the person's other devices and the copy itself must follow. */
export type Removal = z.infer<typeof removalRowSchema>;

export const choiceId = (name: string): string => fingerprint(name);

/** The choice by which an erased device tells a copy so. Its value is the clock of the link that it takes back. */
export const erasedFrom = (room: string): string => `erased-from ${room}`;

export async function loadChoices(db: Database, ids?: readonly string[]): Promise<Choice[]> {
  return readable(choiceRowSchema, await (ids ? db.choices.bulkGet([...ids]) : db.choices.toArray()));
}

export async function loadChoice(db: Database, name: string): Promise<unknown> {
  return (await loadChoices(db, [choiceId(name)]))[0]?.value ?? null;
}

export async function loadRemovals(
  db: Database,
  list: string,
  ids: readonly string[],
): Promise<(Removal | undefined)[]> {
  const rows = await getSparse(
    db.removals,
    ids.map((id) => `${list} ${id}`),
  );
  return rows.map((row) => (row ? removalRowSchema.safeParse(row).data : undefined));
}

/** The room of this phone's own copy, if it has one. */
export async function loadOwnRoom(db: Database): Promise<Room | null> {
  const membership = await loadMembership(db, EVERYTHING);
  return membership && loadRoom(db, membership.room);
}

/** When the copy was last opened on a second device, unless one of its devices has been erased since. */
export async function linkedAt(db: Database, room: string): Promise<number | null> {
  const [[link], [erasure]] = await Promise.all([
    loadChoices(db, [choiceId("linked")]),
    loadChoices(db, [choiceId(erasedFrom(room))]),
  ]);
  // The erased device may not have heard of the latest link, or its clock may be behind.
  const erasedAt = erasure ? Math.max(erasure.clock, Number(erasure.value)) : -1;
  return link?.value === true && link.clock > erasedAt ? link.clock : null;
}

export async function hasSomethingToKeep(db: Database): Promise<boolean> {
  const stores = [db.games, db.players, db.groups, db.houseRules];
  return (await Promise.all(stores.map((store) => store.limit(1).primaryKeys()))).some(({ length }) => length > 0);
}

export interface CopySafety {
  room: Room | null;
  /** Whether anything that was saved here has yet to reach the copy, or the group that keeps it. */
  waiting: boolean;
  /** Whether the copy's secret is in a passkey, and whether it has been opened on a second device. */
  passkey: boolean;
  linked: boolean;
}

export async function loadCopySafety(db: Database): Promise<CopySafety> {
  const [room, memberships, passkey] = await Promise.all([
    loadOwnRoom(db),
    db.memberships.toArray() as Promise<{ room: string }[]>,
    loadChoice(db, "passkey"),
  ]);
  const linked = room !== null && (await linkedAt(db, room.id)) !== null;
  const rooms = await Promise.all(memberships.map((membership) => loadRoom(db, membership.room)));
  const unsent = await Promise.all(
    rooms.flatMap((each) => (each?.stage === "open" ? [db.outbox.where("room").equals(each.id).first()] : [])),
  );
  const waiting = unsent.some(Boolean) || room?.unchecked === true;
  return { room, waiting, passkey: passkey === true, linked };
}
