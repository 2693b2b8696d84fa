import { EVERYTHING } from "../../format";
import { nameKey } from "../../names";
import { phoneName, thisPhone } from "../../platform/phone";
import type { Group } from "../../records";
import { fail, ok, type Result } from "../../result";
import type { Database } from "../../storage/database";
import { mergeIn } from "../../storage/merge-in";
import type { SaveError } from "../../storage/queries/games";
import { shownGroup } from "../../storage/queries/groups";
import { isJoining, loadRoom, loadRooms, type Room } from "../../storage/queries/room-state";
import { loadMembership, loadMemberships, outboxRow, ownSeat } from "../../storage/rooms";
import { eraseRecords, eraseRoomRows, putRoomRow, putRoomRows, write } from "../../storage/write";
import { enterRoom, forgetRoom } from "../../sync/lifecycle";
import { queueAll } from "../../sync/outbox";
import { type Invitation, isOwner, stronger } from "../../sync/transport/invitation";
import { turnToGroup } from "../new-game";

// A group's room, from opening it to closing it.

type Done = Promise<Result<void, SaveError>>;

async function leaveRoom(db: Database, group: string): Promise<void> {
  const room = await loadRoom(db, (await loadMembership(db, group))?.room ?? "");
  if (room) await forgetRoom(db, room);
  await eraseRecords(db, { memberships: [group] });
}

/** Call it inside `write`. The group stays on this phone, and its rooms hear nothing. */
export async function leaveRooms(db: Database, group: string): Promise<void> {
  await leaveRoom(db, group);
  for (const room of await loadRooms(db)) if (room.group === group) await forgetRoom(db, room);
}

async function becomeMember(db: Database, group: string, invitation: Invitation, more: Partial<Room>): Promise<void> {
  const { roomId: room, role } = invitation;
  const membership = { id: group, room, watching: role === "watch", since: Date.now(), elsewhere: !more.host };
  await putRoomRow(db, "memberships", membership);
  await enterRoom(db, invitation, more);
}

/**
 * Gives a group a room, unless another tap or tab already has. With `inPlaceOf`, this phone leaves that room for the
 * new one, which closes nothing: a member does so when every owner is gone.
 */
export function shareGroup(group: string, invitation: Invitation, inPlaceOf?: string): Done {
  return write(async (db): Done => {
    const old = await loadMembership(db, group);
    if (old?.watching) return fail({ kind: "watch-only" });
    if (old && old.room !== inPlaceOf && (await loadRoom(db, old.room))?.stage === "open") return ok(undefined);
    await leaveRoom(db, group);
    return ok(await becomeMember(db, group, invitation, { host: true }));
  });
}

/** Joins a group's room, in place of any that the group had here. What is here and not there is then uploaded. */
export async function joinGroup(group: Group, invitation: Invitation): Done {
  const joined = await write(async (db): Done => {
    const [old, known] = await Promise.all([loadMembership(db, group.id), loadRoom(db, invitation.roomId)]);
    // A relay that has been emptied may let a withdrawn invitation in, until this phone has told it.
    if (known && known.stage !== "open") return fail({ kind: "room-closed" });
    if (known && old?.room === known.id) {
      // Nobody loses a role by opening the link for a lesser one.
      const room = { ...known, invitation: stronger(known.invitation, invitation) };
      await putRoomRow(db, "rooms", room);
      await putRoomRow(db, "memberships", { ...old, watching: room.invitation.role === "watch" });
      return ok(old.watching ? await queueAll(db, room) : undefined);
    }
    const joining = await isJoining(db, old);
    await leaveRoom(db, group.id);
    const merged = await mergeIn(db, { groups: [group] });
    return merged.ok
      ? ok(await becomeMember(db, group.id, invitation, joining ? { joining, unchecked: true } : {}))
      : merged;
  });
  if (joined.ok && invitation.role === "score") turnToGroup(group.id);
  if (joined.ok) shownGroup.set(group.id);
  return joined;
}

/** Tells this phone's groups what it now calls itself. */
function announceName(): Done {
  return write(async (db): Done => {
    const rooms = (await loadMemberships(db)).filter(({ id, watching }) => id !== EVERYTHING && !watching);
    const rows = rooms.map(({ room }) => outboxRow(room, { list: "phones", id: thisPhone() }));
    return ok(await putRoomRows(db, "outbox", rows));
  });
}

/** Someone who may be holding this phone. At a table `key` is a person's key, and in a group a player's id. */
export interface Candidate {
  key: string;
  name: string;
}

/** Says which of `people` this phone's owner is, or with a blank key none of them. The phone goes by that name. */
export function claimSeat(roomOrGroup: string, key: string, people: readonly Candidate[]): void {
  ownSeat(roomOrGroup).set(key);
  const old = phoneName.get();
  // Someone who only looks on at this table is still who they said they were at another.
  const isDisowned = people.some(({ name }) => nameKey(name) === nameKey(old));
  const name = people.find((person) => person.key === key)?.name ?? (isDisowned ? "" : old);
  if (name === old) return;
  phoneName.set(name || undefined);
  void announceName();
}

/** Shuts everyone out of a group's room, once it has been read to its end. With a `renewal`, the group moves there. */
export function closeGroupRoom(roomId: string, renewal?: Invitation): Done {
  return write(async (db): Done => {
    const room = await loadRoom(db, roomId);
    const group = (await loadMemberships(db)).find((membership) => membership.room === roomId)?.id;
    if (room?.stage !== "open" || !group) return ok(undefined);
    if (!isOwner(room.invitation)) return fail({ kind: room.invitation.role === "watch" ? "watch-only" : "not-owner" });
    await eraseRecords(db, { memberships: [group] });
    await eraseRoomRows(db, roomId, ["outbox"]);
    await putRoomRow(db, "rooms", { ...room, group, stage: "closing", why: renewal ? "renewed" : "deleted" });
    if (renewal) await becomeMember(db, group, renewal, { host: true });
    return ok(undefined);
  });
}
