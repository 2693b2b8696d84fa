import { EVERYTHING } from "../../format";
import { RECORD_LISTS } from "../../records";
import type { Database } from "../../storage/database";
import {
  type Choice,
  choiceId,
  erasedFrom,
  linkedAt,
  loadChoice,
  loadChoices,
  loadOwnRoom,
} from "../../storage/queries/own-copy";
import { loadRoom, loadRooms, type Room } from "../../storage/queries/room-state";
import { outboxRow } from "../../storage/rooms";
import { eraseRecords, eraseRoomRows, putRoomRow, putRoomRows } from "../../storage/write";
import { enterRoom, forgetRoom, READER } from "../lifecycle";
import { choose, isForOneRoom, movedFrom, noteChoices } from "../policies/own-choices";
import { RoomConnection } from "../transport/connection";
import { type Invitation, ownCopy, secretOf } from "../transport/invitation";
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

/** The choice that holds the secret of a copy whose history went to this one. */
const earlierCopy = (room: string): string => `earlier-copy ${room}`;
const isEarlierCopy = ({ name }: Choice): boolean => name.startsWith(earlierCopy(""));

function copyIn(choice: Choice | undefined): Invitation | null {
  return typeof choice?.value === "string" && /^[0-9a-f]{32}$/.test(choice.value) ? ownCopy(choice.value) : null;
}

/** They still hold a history, which their passkeys and links would bring back. */
async function closeEarlierCopies(db: Database, choices: Choice[], why: "renewed" | "deleted"): Promise<void> {
  for (const invitation of choices.filter(isEarlierCopy).flatMap((choice) => copyIn(choice) ?? [])) {
    const room = { id: invitation.roomId, invitation, host: false, cursor: null, activeAt: Date.now(), skipped: 0 };
    await putRoomRow(db, "rooms", { ...room, readBy: READER, stage: "closing", why, forgotten: true });
  }
}

/** Call it inside `write`. The phone is left without a copy. With `why`, it is closed for every device. */
export async function leaveCopy(db: Database, why?: "renewed" | "deleted"): Promise<Room | null> {
  const room = await loadOwnRoom(db);
  const doomed = (await loadChoices(db)).filter(({ name }) => !isForOneRoom(name));
  const removals = await db.removals.toCollection().primaryKeys();
  await eraseRecords(db, { memberships: [EVERYTHING], choices: doomed.map(({ id }) => id), removals });
  if (!room) return null;
  if (why) await closeEarlierCopies(db, doomed, why);
  await eraseRoomRows(db, room.id, ["outbox"]);
  if (room.stage !== "open") await forgetRoom(db, room);
  else await putRoomRow(db, "rooms", why ? { ...room, stage: "closing", why } : { ...room, stage: "leaving" });
  return room;
}

async function tellOldCopy(db: Database, room: Room, name: string, value: unknown): Promise<void> {
  await choose(db, name, value);
  await putRoomRow(db, "outbox", outboxRow(room.id, { list: "choices", id: choiceId(name) }));
}

interface Link {
  room: Room;
  clock: number;
}

/** The copies whose other devices call the games safe because of this one, also after an erasure that is still untold. */
export async function linksOf(db: Database): Promise<Link[]> {
  const own = await loadOwnRoom(db);
  const links: Link[] = [];
  for (const room of await loadRooms(db)) {
    const isOwn = room.id === own?.id && room.stage === "open";
    const clock = isOwn ? await linkedAt(db, room.id) : room.forgotten && (await loadChoice(db, erasedFrom(room.id)));
    if (typeof clock === "number") links.push({ room, clock });
  }
  return links;
}

/** Call it inside `write`, on a device that was just erased. */
export async function takeBackLink(db: Database, { room, clock }: Link): Promise<void> {
  await putRoomRow(db, "rooms", { ...room, stage: "leaving", forgotten: true });
  await tellOldCopy(db, room, erasedFrom(room.id), clock);
}

/**
 * Call it inside `write`. Makes this room the phone's copy, and brings it all that is here. A copy that the phone had
 * is told where the history went, so that its passkeys, cookies and other devices lead there too. `movedAt` is when another
 * device took the history there: what is here is then no news, and yields to what has been chosen or removed since.
 */
export async function enterCopy(db: Database, invitation: Invitation, isNew: boolean, movedAt?: number): Promise<void> {
  const { roomId } = invitation;
  if ((await loadOwnRoom(db))?.id === roomId) return;
  const chosen = await loadChoices(db);
  const old = await leaveCopy(db);
  const lasts = (choice: Choice): boolean =>
    movedAt !== undefined || isEarlierCopy(choice) || choice.name === "passkey";
  await putRoomRows(db, "choices", chosen.filter(lasts));
  if (old?.stage === "open") await choose(db, earlierCopy(old.id), secretOf(old.invitation));
  if (old?.stage === "open" && (await loadChoice(db, movedFrom(old.id))) !== secretOf(invitation)) {
    await tellOldCopy(db, old, movedFrom(old.id), secretOf(invitation));
  }

  const now = Date.now();
  for (const list of isNew ? [] : RECORD_LISTS) {
    const ids = await db[list].toCollection().primaryKeys();
    const brought = ids.map((id) => ({ id: `${list} ${id}`, count: 0, at: 0, seen: [], broughtAt: movedAt ?? now }));
    await putRoomRows(db, "removals", brought);
  }
  const earlier = await loadRoom(db, roomId);
  await eraseRoomRows(db, roomId, ["outbox", "delivered", "pending"]);
  await putRoomRow(db, "memberships", { id: EVERYTHING, room: roomId, watching: false, since: now, elsewhere: false });
  const room = await enterRoom(db, invitation, { host: isNew, ...(earlier && { pass: (earlier.pass ?? 0) + 1 }) });
  await noteChoices(db, room);
}

/**
 * Call it inside `write`. Goes on to the copy that has taken this room's place, if there is one. Of two copies that
 * were linked to each other, the one with the lower id stays.
 */
export async function followCopy(db: Database, room: Room): Promise<boolean> {
  const [move] = await loadChoices(db, [choiceId(movedFrom(room.id))]);
  const next = copyIn(move);
  if (!next || (next.roomId >= room.id && (await loadChoice(db, movedFrom(next.roomId))))) return false;
  await enterCopy(db, next, false, move?.clock);
  return true;
}
