import { EVERYTHING } from "../../format";
import { canonicalJson, sameJson } from "../../json";
import { appearanceToKeep, copyState } from "../../platform/copy-state";
import { onCommit } from "../../storage/changes";
import { type Database, read } from "../../storage/database";
import { loadOwnRoom } from "../../storage/queries/own-copy";
import { loadRooms, type Room } from "../../storage/queries/room-state";
import { loadMembership, loadMemberships } from "../../storage/rooms";
import { putRoomRow } from "../../storage/write";
import { queueAll } from "../outbox";
import { noteChoices, settingsToCopy } from "../policies/own-choices";
import { sessionOf } from "../session";
import { findRelay } from "../transport/relay-address";
import * as secretCookie from "../transport/secret-cookie";
import { change, type CopyHost, findOrMakeCopy, keepCookie, must, setState } from "./find-copy";
import { followCopy, leaveCopy, lookForCopy } from "./room";
import { copyNews, erasingCookie } from "./state";

// Sees to it that a phone has its own copy, with nothing switched on. The engine then carries it like any room.

const HOST: CopyHost = { ...secretCookie, findRelay, lookForCopy, sessionOf };

/** A save is drawn first, and changes that come together are noted together. */
const SETTLE = 700;
const WHILE_RESTORING = 200;
const RETRY = 5000;

/** Another device has renewed or deleted the copy, or the host keeps none. What is here stays here. */
async function loseCopy(why: Room["why"] | "copies-off"): Promise<void> {
  await change((db) => leaveCopy(db));
  if (why !== "copies-off") copyNews.set(why === "renewed" ? why : "deleted");
  setState(why === "renewed" ? "empty" : why === "copies-off" ? "no-relay" : "off");
}

async function openGroupRooms(db: Database): Promise<string[]> {
  const [memberships, rooms] = await Promise.all([loadMemberships(db), loadRooms(db)]);
  return rooms
    .filter(({ id, stage }) => stage === "open" && memberships.some(({ room }) => room === id))
    .map(({ id }) => id);
}

/** Gives the copy what no command queues for it. It writes only what is news, or it would wake the keeper for ever. */
async function updateCopy(db: Database, room: Room): Promise<void> {
  if (await followCopy(db, room)) return;
  await noteChoices(db, room);
  // The records of a group that is no longer shared are the copy's to keep.
  const open = await openGroupRooms(db);
  const membership = await loadMembership(db, EVERYTHING);
  if (!membership || sameJson(open, membership.sharedRooms ?? [])) return;
  if (membership.sharedRooms?.some((id) => !open.includes(id))) await queueAll(db, room);
  await putRoomRow(db, "memberships", { ...membership, sharedRooms: open });
}

/** Keeps this phone's copy for as long as the app is open. Returns the way to stop. */
export function keepOwnCopy(host = HOST): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const looks = { busy: false, again: false, stopped: false };
  /** What has been seen to since the page was loaded. */
  const done = { cookieFor: "", unwanted: false, local: "" };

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
    await change(async (db) => (await loadOwnRoom(db))?.id === room.id && updateCopy(db, room));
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
    onCommit(["players", "groups", "houseRules", "rooms", "shares", "choices", "departures"], () => lookIn(SETTLE)),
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
