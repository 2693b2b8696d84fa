import { EVERYTHING } from "../../format";
import { canonicalJson, sameJson } from "../../json";
import { isThisEvening } from "../../platform/clock";
import { appearanceToKeep, copyState } from "../../platform/copy-state";
import { ok, type Result } from "../../result";
import { onCommit } from "../../storage/changes";
import { type Database, read } from "../../storage/database";
import { hasSomethingToKeep, loadChoice, loadOwnRoom } from "../../storage/queries/own-copy";
import { loadRoom, loadRooms, type Room } from "../../storage/queries/room-state";
import { latestAtStage } from "../../storage/queries/summaries";
import { loadMembership, loadMemberships } from "../../storage/rooms";
import { putRoomRow, write } from "../../storage/write";
import { queueAll } from "../outbox";
import { movedFrom, noteChoices, settingsToCopy } from "../policies/own-choices";
import { type Session, sessionOf } from "../session";
import { type Invitation, newInvitation, ownCopy, secretOf } from "../transport/invitation";
import { findRelay } from "../transport/relay-address";
import * as secretCookie from "../transport/secret-cookie";
import { type CopyFound, enterCopy, leaveCopy, lookForCopy } from "./room";
import { cookieRoom, copyNews, erasingCookie } from "./state";

// Sees to it that a phone has its own copy, with nothing switched on. The engine then carries it like any room.

/** What the keeper reaches outside the phone. */
export interface CopyHost extends Pick<typeof secretCookie, "readSecret" | "keepSecret" | "eraseSecret"> {
  findRelay: typeof findRelay;
  lookForCopy: (invitation: Invitation) => Promise<CopyFound>;
  sessionOf: (room: string) => Session;
}

const HOST: CopyHost = { ...secretCookie, findRelay, lookForCopy, sessionOf };

/** A save is drawn first, and changes that come together are noted together. */
const SETTLE = 700;
const WHILE_RESTORING = 200;
const RETRY = 5000;

/** Throws what may pass, so that the whole look is tried again. */
function must<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error("The copy has to wait");
  return result.value;
}

/** Nothing is entered while Erase all data is under way, or after the copy has been turned off. */
async function change(work: (db: Database) => Promise<unknown>): Promise<void> {
  must(await write(async (db) => ok(erasingCookie.get() || copyState.get() === "off" || (await work(db)))));
}

function setState(state: ReturnType<typeof copyState.get>): void {
  if (copyState.get() !== state && copyState.get() !== "off") copyState.set(state);
}

/** The cookie's secret, or `no-relay` where no copy can be kept. A site of files alone may use a relay elsewhere. */
async function askHost(host: CopyHost): Promise<string | null> {
  const answer = await host.readSecret();
  if (answer.ok) return answer.value.secret ?? (answer.value.copies ? null : "no-relay");
  const relay = answer.error === "no-host" ? await host.findRelay() : "unreachable";
  if (relay === "unreachable") throw new Error("The host is out of reach");
  return relay === "none" ? "no-relay" : null;
}

/** A room that this phone is leaving or closing is not to be gone back to, though the relay may still have it open. */
async function lookAtCookie(host: CopyHost, secret: string): Promise<CopyFound | "left"> {
  const { roomId } = ownCopy(secret);
  const [known, moved] = must(
    await read((db) => Promise.all([loadRoom(db, roomId), loadChoice(db, movedFrom(roomId))])),
  );
  if (moved || (known && known.stage !== "open")) return "left";
  const found = known ? "found" : await host.lookForCopy(ownCopy(secret));
  if (!["found", "missing", "deleted", "renewed", "copies-off"].includes(found)) throw new Error(found);
  return found;
}

async function hasOlderGames(db: Database): Promise<boolean> {
  const latest = await Promise.all((["open", "past"] as const).map((stage) => latestAtStage(db, stage, "playedAt", 1)));
  return latest.flat().some(({ shelf, playedAt }) => shelf === "past" || !isThisEvening(playedAt));
}

/** For a phone without a copy. It asks for the cookie's secret before it makes one. */
async function findOrMakeCopy(host: CopyHost): Promise<void> {
  const isFirstLook = ["unknown", "away"].includes(copyState.get());
  const held = await askHost(host);
  if (held === "no-relay") return setState("no-relay");
  const found = held ? await lookAtCookie(host, held) : null;
  const hasRecords = must(await read(hasSomethingToKeep));
  if (held && (found === "found" || (found === "missing" && hasRecords))) {
    await change((db) => enterCopy(db, ownCopy(held), false));
    return setState(hasRecords || copyState.get() === "away" ? "on" : "restoring");
  }
  // The cookie is left pointing at a deleted copy, so that the switch stays off when the browser erases the rest.
  if (isFirstLook && (found === "deleted" || found === "renewed")) copyNews.set(found);
  if (isFirstLook && found === "deleted") return setState("off");
  if (found === "copies-off") return setState("no-relay");
  if (!hasRecords) return setState("empty");

  const secret = secretOf(newInvitation("own"));
  const kept = await host.keepSecret(secret, held);
  if (!kept.ok && kept.error === "copies-off") return setState("no-relay");
  // Another tab's secret may have got there first. Without a cookie, a passkey or a link can still keep the secret.
  const winner = kept.ok || kept.error === "unreachable" ? must(kept) : secret;
  await change(async (db) => (await loadOwnRoom(db)) ?? enterCopy(db, ownCopy(winner), winner === secret));
  if (isFirstLook && !found && must(await read(hasOlderGames))) copyNews.set("started");
  setState("on");
}

/** Renews the cookie, and has it hold this room's secret. A copy that it leads to is merged with, never overwritten. */
async function keepCookie(host: CopyHost, room: Room): Promise<void> {
  const secret = secretOf(room.invitation);
  const answer = await host.readSecret();
  if (!answer.ok && answer.error === "no-host") return cookieRoom.set(undefined);
  const held = must(answer).secret;
  if (held && held !== secret && (await lookAtCookie(host, held)) === "found") {
    return change(async (db) => (await loadOwnRoom(db))?.id === room.id && enterCopy(db, ownCopy(held), false));
  }
  if (erasingCookie.get()) return;
  const kept = held === secret ? ok(secret) : await host.keepSecret(secret, held);
  const isKept = (kept.ok || kept.error === "unreachable") && must(kept) === secret;
  cookieRoom.set(isKept ? room.id : undefined);
}

/** Another device has renewed or deleted the copy, or the host keeps none. What is here stays here. */
async function loseCopy(why: Room["why"] | "copies-off"): Promise<void> {
  await change((db) => leaveCopy(db));
  if (why !== "copies-off") copyNews.set(why === "renewed" ? why : "deleted");
  setState(why === "renewed" ? "empty" : why === "copies-off" ? "no-relay" : "off");
}

/** Where the copy has moved to. Of two copies that were linked to each other, the one with the lower id stays. */
async function successorOf(db: Database, room: Room): Promise<Invitation | null> {
  const secret = await loadChoice(db, movedFrom(room.id));
  if (typeof secret !== "string" || !/^[0-9a-f]{32}$/.test(secret)) return null;
  const next = ownCopy(secret);
  return next.roomId >= room.id && (await loadChoice(db, movedFrom(next.roomId))) ? null : next;
}

async function openGroupRooms(db: Database): Promise<string[]> {
  const [memberships, rooms] = await Promise.all([loadMemberships(db), loadRooms(db)]);
  return rooms
    .filter(({ id, stage }) => stage === "open" && memberships.some(({ room }) => room === id))
    .map(({ id }) => id);
}

/** Keeps this phone's copy for as long as the app is open. Returns the way to stop. */
export function keepOwnCopy(host = HOST): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const looks = { busy: false, again: false, stopped: false };
  /** What has been seen to since the page was loaded. */
  const done = { cookieFor: "", unwanted: false, local: "" };

  async function tend(db: Database, room: Room): Promise<void> {
    const next = await successorOf(db, room);
    if (next) return enterCopy(db, next, false);
    await noteChoices(db, room);
    // The records of a group that is no longer shared are the copy's to keep.
    const open = await openGroupRooms(db);
    const membership = await loadMembership(db, EVERYTHING);
    if (!membership || sameJson(open, membership.sharedRooms ?? [])) return;
    if (membership.sharedRooms?.some((id) => !open.includes(id))) await queueAll(db, room);
    await putRoomRow(db, "memberships", { ...membership, sharedRooms: open });
  }

  async function isRestored(room: Room): Promise<boolean> {
    const kinds = [room.id, ...must(await read(openGroupRooms))].map((id) => host.sessionOf(id).get().status.kind);
    const now = must(await read(loadOwnRoom));
    return now?.id === room.id && !now.readAgain && kinds[0] !== "offline" && !kinds.includes("catching-up");
  }

  async function look(): Promise<void> {
    if (erasingCookie.get()) {
      const erased = await host.eraseSecret();
      if (!erased.ok && erased.error === "unreachable") must(erased);
      erasingCookie.set(undefined);
    }
    const room = must(await read(loadOwnRoom));
    const state = copyState.get();
    if (!room && (state === "off" || (state === "no-relay" && done.unwanted))) {
      if (!done.unwanted) await host.readSecret();
      done.unwanted = true;
      return;
    }
    if (!room) {
      await findOrMakeCopy(host);
      done.unwanted = copyState.get() === "no-relay";
      return;
    }
    const { status } = host.sessionOf(room.id).get();
    if (room.stage === "closed") return loseCopy(room.why);
    if (status.kind === "refused" && status.final && status.reason === "copies-off") {
      done.unwanted = true;
      return loseCopy("copies-off");
    }
    const isRead = copyState.get() !== "restoring" || (await isRestored(room));
    await change(async (db) => (await loadOwnRoom(db))?.id === room.id && tend(db, room));
    if (isRead && must(await read(loadOwnRoom))?.id === room.id) setState("on");
    else lookIn(WHILE_RESTORING);
    const cookieFor = `${room.id} ${appearanceToKeep()}`;
    if (done.cookieFor !== cookieFor) await keepCookie(host, room);
    done.cookieFor = cookieFor;
  }

  async function run(): Promise<void> {
    timer = undefined;
    looks.again = looks.busy;
    if (looks.busy) return;
    looks.busy = true;
    await look().catch(() => lookIn(RETRY));
    looks.busy = false;
    if (looks.again) lookIn(0);
  }

  let due = 0;
  function lookIn(delay: number): void {
    if (looks.stopped || (timer !== undefined && due <= Date.now() + delay)) return;
    clearTimeout(timer);
    due = Date.now() + delay;
    timer = setTimeout(() => void run(), delay);
  }

  /** Every tap stores a draft, and is none of the copy's business. */
  function hearLocal(): void {
    const local = canonicalJson([[...settingsToCopy()], copyState.get(), erasingCookie.get()]);
    if (local !== done.local) lookIn(0);
    done.local = local;
  }

  let hearing: ReturnType<typeof setTimeout> | undefined;
  const stops = [
    onCommit(["memberships"], () => lookIn(0)),
    onCommit(["players", "groups", "houseRules", "rooms", "shares", "choices"], () => lookIn(SETTLE)),
    onCommit(["games"], () => void (copyState.get() !== "on" && lookIn(SETTLE))),
    copyState.subscribe(() => {
      clearTimeout(hearing);
      hearing = setTimeout(hearLocal, erasingCookie.get() ? 0 : SETTLE);
    }),
  ];
  void run();
  return () => {
    looks.stopped = true;
    clearTimeout(timer);
    clearTimeout(hearing);
    for (const stop of stops) stop();
  };
}
