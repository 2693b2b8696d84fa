import { EVERYTHING } from "../../format";
import { RECORD_LISTS } from "../../records";
import type { Database } from "../../storage/database";
import { choiceId, loadChoice, loadChoices, loadOwnRoom } from "../../storage/queries/own-copy";
import { loadRoom, type Room } from "../../storage/queries/room-state";
import { outboxRow } from "../../storage/rooms";
import { eraseRecords, eraseRoomRows, putRoomRow, putRoomRows } from "../../storage/write";
import { enterRoom, forgetRoom } from "../lifecycle";
import { choose, movedFrom, noteChoices } from "../policies/own-choices";
import { RoomConnection } from "../transport/connection";
import { type Invitation, secretOf } from "../transport/invitation";
import type { Refusal } from "../transport/messages";

// The room of a person's own copy: looking for it, entering it and letting go of it.

/** `missing`: the relay has nothing there. */
export type CopyFound = "found" | "missing" | "offline" | Refusal;

/** Looks into a copy's room, and stores nothing. */
export function lookForCopy(invitation: Invitation, relay?: string): Promise<CopyFound> {
  return new Promise((resolve) => {
    function answer(found: CopyFound): Promise<void> {
      connection.disconnect();
      resolve(found);
      return Promise.resolve();
    }
    const connection = new RoomConnection({
      invitation,
      cursor: null,
      relay,
      onPage: ({ contents, skipped }) => answer(contents.length + skipped > 0 ? "found" : "missing"),
      onLost: () => Promise.resolve(),
      onStatus(status) {
        if (status.kind === "refused") void answer(status.reason);
        else if (status.kind !== "catching-up") void answer(status.kind === "live" ? "missing" : "offline");
      },
    });
  });
}

/** Call it inside `write`. The phone is left without a copy. With `why`, the room is closed for every device. */
export async function leaveCopy(db: Database, why?: "renewed" | "deleted"): Promise<Room | null> {
  const room = await loadOwnRoom(db);
  const doomed = (await loadChoices(db)).filter(({ name }) => !name.startsWith(movedFrom("")));
  const removals = await db.removals.toCollection().primaryKeys();
  await eraseRecords(db, { memberships: [EVERYTHING], choices: doomed.map(({ id }) => id), removals });
  if (!room) return null;
  await eraseRoomRows(db, room.id, ["outbox"]);
  if (room.stage !== "open") await forgetRoom(db, room);
  else await putRoomRow(db, "rooms", why ? { ...room, stage: "closing", why } : { ...room, stage: "leaving" });
  return room;
}

/**
 * Call it inside `write`. Makes this room the phone's copy, and brings it all that is here. A copy that the phone had
 * is told where the history went, so that its passkeys, cookies and other devices lead there too.
 */
export async function enterCopy(db: Database, invitation: Invitation, isNew: boolean): Promise<void> {
  const { roomId } = invitation;
  if ((await loadOwnRoom(db))?.id === roomId) return;
  const hasPasskey = await loadChoice(db, "passkey");
  const old = await leaveCopy(db);
  if (old?.stage === "open" && (await loadChoice(db, movedFrom(old.id))) !== secretOf(invitation)) {
    await choose(db, movedFrom(old.id), secretOf(invitation));
    await putRoomRow(db, "outbox", outboxRow(old.id, { list: "choices", id: choiceId(movedFrom(old.id)) }));
  }

  const now = Date.now();
  for (const list of isNew ? [] : RECORD_LISTS) {
    const ids = await db[list].toCollection().primaryKeys();
    const brought = ids.map((id) => ({ id: `${list} ${id}`, count: 0, at: 0, seen: [], broughtAt: now }));
    await putRoomRows(db, "removals", brought);
  }
  const earlier = await loadRoom(db, roomId);
  await eraseRoomRows(db, roomId, ["outbox", "delivered", "pending"]);
  await putRoomRow(db, "memberships", { id: EVERYTHING, room: roomId, watching: false, since: now, elsewhere: false });
  const room = await enterRoom(db, invitation, { host: isNew, ...(earlier && { pass: (earlier.pass ?? 0) + 1 }) });
  await noteChoices(db, room);
  if (hasPasskey) await choose(db, "passkey", true);
}
