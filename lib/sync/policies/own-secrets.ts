import * as z from "zod/mini";
import type { Database } from "../../storage/database";
import { closureSchema, isJoining, loadRoom, loadRooms, type Room } from "../../storage/queries/room-state";
import { loadMembership, loadMemberships, shareSchema, sharesOfRoom } from "../../storage/rooms";
import { eraseRecords, eraseRoomRows, putRoomRow, putRoomRows } from "../../storage/write";
import { type Invitation, readInvitation, stronger } from "../transport/invitation";
import type { ChoiceKind } from "./policy";
import { TABLE } from "./table";

// The groups and tables that a person is in follow them to their other devices, with the roles that they have there.

const secretSchema = z.object({
  fragment: z.string(),
  host: z.boolean(),
  /** So that a phone that gets a withdrawn invitation back does not refill its room. */
  closure: z.optional(closureSchema),
});
type Secret = z.infer<typeof secretSchema>;

const DAY = 24 * 3_600_000;
const tableSecretSchema = z.extend(secretSchema, { shares: z.array(shareSchema), activeDay: z.number() });

function secretOf({ invitation, host, closure }: Room): Secret {
  return { fragment: invitation.fragment, host, ...(closure && { closure }) };
}

/** Makes a room known here. It is read to its end before it is sent what it lacks. */
async function enter(
  db: Database,
  own: Room,
  invitation: Invitation,
  secret: Secret,
  more: Partial<Room>,
): Promise<Room> {
  const known = await loadRoom(db, invitation.roomId);
  const { host, closure } = secret;
  const fresh = { id: invitation.roomId, invitation, host, cursor: null, activeAt: Date.now(), skipped: 0 };
  const room: Room = known
    ? { ...known, invitation: stronger(known.invitation, invitation) }
    : {
        ...fresh,
        readBy: own.readBy,
        stage: "open",
        unchecked: true,
        ...more,
        ...(closure && { stage: "closed", why: closure.why, closure }),
      };
  await putRoomRow(db, "rooms", room);
  return room;
}

export const groupSecrets: ChoiceKind = {
  // Two devices may have been in one group before they were linked, with other roles, or one of them shut out.
  outranks(value, later) {
    const [one, other] = [value, later].map((each) =>
      readInvitation(secretSchema.safeParse(each).data?.fragment ?? ""),
    );
    if (!one?.ok || !other?.ok || one.value.roomId !== other.value.roomId) return false;
    return stronger(other.value, one.value).fragment !== other.value.fragment;
  },
  yields: (value) => secretSchema.safeParse(value).data?.closure !== undefined,

  async current(db) {
    const secrets = new Map<string, Secret>();
    for (const { id, room } of await loadMemberships(db)) {
      const known = await loadRoom(db, room);
      if (known) secrets.set(id, secretOf(known));
    }
    return secrets;
  },

  async apply(db, own, group, value) {
    const secret = secretSchema.safeParse(value).data;
    const read = secret && readInvitation(secret.fragment);
    if (value !== null && !read?.ok) return false;
    const old = await loadMembership(db, group);
    const isSame = read?.ok && old?.room === read.value.roomId;
    // A device that is up to date when its person shares a group has been that group's all along.
    const joining = (await isJoining(db, old)) && (!secret?.host || own.cursor === null || own.behind === true);
    if (old && !isSame) {
      await eraseRoomRows(db, old.room, ["outbox", "delivered", "pending"]);
      await eraseRecords(db, { memberships: [group], rooms: [old.room] });
    }
    if (!secret || !read?.ok) return true;
    const room = await enter(db, own, read.value, secret, joining ? { joining } : {});
    // This phone has left that room behind, and the other device will hear of it.
    if (room.forgotten) return true;
    const membership = old && isSame ? old : { id: group, room: room.id, since: Date.now(), elsewhere: true };
    await putRoomRow(db, "memberships", { ...membership, watching: room.invitation.role === "watch" });
    return true;
  },
};

export const tableSecrets: ChoiceKind = {
  async current(db) {
    const secrets = new Map<string, z.infer<typeof tableSecretSchema>>();
    for (const room of await loadRooms(db)) {
      const shares = room.stage === "open" ? await sharesOfRoom(db, room.id) : [];
      if (shares.length === 0) continue;
      secrets.set(room.id, { ...secretOf(room), shares, activeDay: Math.floor(room.activeAt / DAY) });
    }
    return secrets;
  },

  async apply(db, own, id, value) {
    const known = await loadRoom(db, id);
    if (value === null) {
      if (known?.stage === "open") await putRoomRow(db, "rooms", { ...known, stage: "leaving" });
      return true;
    }
    const secret = tableSecretSchema.safeParse(value).data;
    const read = secret && readInvitation(secret.fragment);
    if (!secret || !read?.ok || read.value.roomId !== id) return false;
    const activeAt = secret.activeDay * DAY;
    if (known ? known.stage !== "open" : Date.now() - activeAt > TABLE.lifetime) return true;
    const room = await enter(db, own, read.value, secret, { activeAt });
    const here = await sharesOfRoom(db, id);
    const shares = secret.shares.filter((share) => share.room === id && !here.some(({ game }) => game === share.game));
    await putRoomRows(
      db,
      "shares",
      shares.map((share) => ({ ...share, watching: room.invitation.role === "watch" })),
    );
    return true;
  },
};
