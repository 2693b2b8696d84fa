import { thisPhone } from "../platform/phone";
import type { Group } from "../records";
import { fail, ok, type Result } from "../result";
import type { Database } from "../storage/database";
import { mergeIn } from "../storage/merge-in";
import type { SaveError } from "../storage/queries/games";
import { shownGroup } from "../storage/queries/groups";
import { inRooms, letterTo, loadMembership, loadRoom, type Membership, type Room } from "../storage/rooms";
import { erasePost, eraseRecords, putRoomRow, write } from "../storage/write";
import { membershipOfRoom, queueGroup } from "./group-outbox";
import { newRoom } from "./live-table";
import { turnToGroup } from "./new-game";

// A group's room, from opening it to closing it.

type Done = Promise<Result<void, SaveError>>;
type Invitation = Room["invitation"];

/** Call it inside `write`. The group stays on this phone, and its room hears nothing. */
export async function leaveRoom(db: Database, group: string): Promise<void> {
  const membership = await loadMembership(db, group);
  if (!membership) return;
  await erasePost(db, membership.room);
  await eraseRecords(db, { memberships: [group], rooms: [membership.room] });
}

async function enterRoom(db: Database, group: string, invitation: Invitation, host: boolean): Promise<void> {
  const { roomId: room, role } = invitation;
  const membership: Membership = { id: group, room, watching: role === "watch", since: Date.now(), elsewhere: !host };
  await putRoomRow(db, "rooms", newRoom(invitation, host));
  await putRoomRow(db, "memberships", membership);
  await queueGroup(db, membership);
  if (!host && !membership.watching) await putRoomRow(db, "outbox", letterTo(room, "phones", thisPhone()));
}

/** Gives a group a room, unless another tap or tab already has. */
export function shareGroup(group: string, invitation: Invitation): Done {
  inRooms.set(true);
  return write(async (db): Done => {
    const old = await loadMembership(db, group);
    if (old?.watching) return fail({ kind: "watch-only" });
    if (old && (await loadRoom(db, old.room))?.stage === "open") return ok(undefined);
    await leaveRoom(db, group);
    return ok(await enterRoom(db, group, invitation, true));
  });
}

/** Joins a group's room, in place of any that the group had here. What is here and not there is then uploaded. */
export async function joinGroup(group: Group, invitation: Invitation): Done {
  inRooms.set(true);
  const joined = await write(async (db): Done => {
    const old = await loadMembership(db, group.id);
    // Whoever may score does not lose that by opening the link for watchers.
    if (old?.room === invitation.roomId && (!old.watching || invitation.role === "watch")) return ok(undefined);
    await leaveRoom(db, group.id);
    const merged = await mergeIn(db, { groups: [group] });
    return merged.ok ? ok(await enterRoom(db, group.id, invitation, false)) : merged;
  });
  if (joined.ok && invitation.role === "score") turnToGroup(group.id);
  if (joined.ok) shownGroup.set(group.id);
  return joined;
}

/**
 * Erases the relay's copy and shuts everyone out. With a `renewal`, the group moves to that room. The wish to close
 * waits in the outbox until the relay has heard it.
 */
export function closeGroupRoom(roomId: string, renewal?: Invitation): Done {
  return write(async (db): Done => {
    const [room, membership] = await Promise.all([loadRoom(db, roomId), membershipOfRoom(db, roomId)]);
    if (!room || !membership) return ok(undefined);
    if (membership.watching) return fail({ kind: "watch-only" });
    await leaveRoom(db, membership.id);
    await putRoomRow(db, "rooms", { ...room, early: [], stage: "closing", why: renewal ? "renewed" : "deleted" });
    await putRoomRow(db, "outbox", { id: roomId, room: roomId, game: null });
    if (renewal) await enterRoom(db, membership.id, renewal, true);
    return ok(undefined);
  });
}

/** The relay has lost the room, or part of it: everything is sent again, however long the group has been idle. */
export function refillGroup(roomId: string): Done {
  return write(async (db) => {
    const [room, membership] = await Promise.all([loadRoom(db, roomId), membershipOfRoom(db, roomId)]);
    if (room?.stage !== "open" || !membership) return ok(undefined);
    await putRoomRow(db, "rooms", { ...room, cursor: null });
    await erasePost(db, roomId, ["delivered"]);
    return ok(await queueGroup(db, membership));
  });
}

/** Another phone has been seen in the room, so the secret would outlive this one. */
export function noteCompany(roomId: string): Done {
  return write(async (db) => {
    const membership = await membershipOfRoom(db, roomId);
    if (membership && !membership.elsewhere) await putRoomRow(db, "memberships", { ...membership, elsewhere: true });
    return ok(undefined);
  });
}
