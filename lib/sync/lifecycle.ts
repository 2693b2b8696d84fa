import { FORMAT, groupOf } from "../format";
import { ok, type Result } from "../result";
import type { Database } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { loadGame } from "../storage/queries/games";
import { groupOfRoom, keyOf, loadOutbox, loadRoom, type Room } from "../storage/queries/room-state";
import { inRooms, outboxRow } from "../storage/rooms";
import { eraseRecords, eraseRoomRows, noteDeparture, putRoomRow, putRoomRows, write } from "../storage/write";
import { takeDelivery } from "./inbox";
import { queueAll } from "./outbox";
import { policyOf } from "./policies";

// A room on this phone, from entering it to forgetting it.

type Done = Promise<Result<void, StorageError>>;

/** Another version may make more of a room than the one that read it, so it reads the room again. */
export const READER = `${FORMAT} ${process.env.APP_VERSION ?? ""}`;

/** Call it inside `write`, once the room's records are tied to it. All that they hold is then sent, if it is news. */
export async function enterRoom(db: Database, invitation: Room["invitation"], more: Partial<Room>): Promise<Room> {
  inRooms.set(true);
  const room: Room = {
    id: invitation.roomId,
    invitation,
    host: false,
    cursor: null,
    activeAt: Date.now(),
    stage: "open",
    skipped: 0,
    readBy: READER,
    ...more,
  };
  await putRoomRow(db, "rooms", room);
  await queueAll(db, room);
  return room;
}

/** Call it inside `write`. The room hears nothing. One that is closed is remembered, so that it can be kept closed. */
export async function forgetRoom(db: Database, room: Room): Promise<void> {
  await policyOf(room).release?.(db, room);
  await eraseRoomRows(db, room.id, ["outbox", "delivered", "pending"]);
  const closed = room.stage === "closed" || room.stage === "closing";
  if (closed) await putRoomRow(db, "rooms", { ...room, group: undefined, awaited: 0, forgotten: true });
  else await eraseRecords(db, { rooms: [room.id] });
}

/** Whether the relay has let the room go on purpose. */
export function isPastItsLife(room: Room): boolean {
  return Date.now() - room.activeAt > policyOf(room).lifetime;
}

function change(id: string, work: (db: Database, room: Room) => Promise<void>): Done {
  return write(async (db) => {
    const room = await loadRoom(db, id);
    if (room) await work(db, room);
    return ok(undefined);
  });
}

/** In format 2, a table's rows had other ids, and a move that the group had yet to hear of was only such a row. */
async function upgradeOutbox(db: Database, room: Room): Promise<void> {
  const [group, rows] = await Promise.all([groupOfRoom(db, room), loadOutbox(db, room.id, Infinity)]);
  await eraseRecords(db, { outbox: rows.map(({ id }) => id) });
  const kept = rows.filter(({ game, record }) => game ?? record).map((row) => outboxRow(room.id, keyOf(row)));
  await putRoomRows(db, "outbox", kept);
  for (const { game } of rows) {
    const open = game === null ? null : await loadGame(db, game);
    if (group && open?.ok && groupOf(open.value.game) !== group) await noteDeparture(db, group, open.value.game);
  }
}

/** Forgets what the room holds. It is read from the start, and whatever it then lacks is sent. */
async function startOver(db: Database, { early = [], ...room }: Room, more: Partial<Room>): Promise<void> {
  if (room.readBy === undefined) await upgradeOutbox(db, room);
  if (early.length > 0) await takeDelivery(db, room, { contents: early, skipped: 0, cursor: room.cursor });
  const { awaited } = (await loadRoom(db, room.id)) ?? room;
  const next = { pass: (room.pass ?? 0) + 1, readBy: READER, readAgain: undefined, digest: 0, skipped: 0, awaited };
  // A closed room may no longer be there to read, and these rows say which deals it never got.
  if (room.stage !== "closed") await eraseRoomRows(db, room.id, ["delivered"]);
  await putRoomRow(db, "rooms", { ...room, ...next, ...more });
}

/** Begins a new pass over the room, unless another tab has since this one. */
export function readAgain({ id, pass }: Room): Done {
  return change(id, async (db, room) => {
    if (room.pass === pass) await startOver(db, room, room.forgotten ? {} : { fromStart: true, unchecked: true });
  });
}

/** Ends a new pass. What the room had something of was compared as it was read, and the rest is queued now. */
export function finishPass({ id, pass }: Room): Done {
  return change(id, async (db, room) => {
    if (room.pass !== pass || !room.unchecked) return;
    await queueAll(db, room, new Set(await db.delivered.where("room").equals(id).primaryKeys()));
    await putRoomRow(db, "rooms", { ...room, unchecked: undefined, joining: undefined });
  });
}

/** The relay has lost the room, or part of it. */
export function refill({ id, pass }: Room): Done {
  return change(id, async (db, room) => {
    if (room.pass !== pass) return;
    const idle = room.stage === "open" && isPastItsLife(room) && (await loadOutbox(db, id, 1)).length === 0;
    if (idle) return putRoomRow(db, "rooms", { ...room, cursor: null, stage: "expired" });
    await startOver(db, room, { cursor: null, fromStart: undefined });
    // A room that is only to be closed needs no filling.
    if (room.stage !== "closing") await queueAll(db, room);
  });
}

/** The room has been closed, and read to its end. What could not be sent stays in the outbox, and is said to. */
export function noteClosed(id: string, closure: NonNullable<Room["closure"]>): Done {
  return change(id, async (db, room) => {
    const closed: Room = { ...room, stage: "closed", why: closure.why, closure };
    if (room.stage === "closing" || room.stage === "leaving") await forgetRoom(db, closed);
    else await putRoomRow(db, "rooms", closed);
  });
}

/** Lets go of a room that is being left, once it has all that was saved here. */
export function finishLeaving(id: string): Done {
  return change(id, async (db, room) => {
    if (room.stage === "leaving" && (await loadOutbox(db, id, 1)).length === 0) await forgetRoom(db, room);
  });
}

export function notePeer(id: string): Done {
  return change(id, async (db, room) => policyOf(room).notePeer?.(db, room));
}
