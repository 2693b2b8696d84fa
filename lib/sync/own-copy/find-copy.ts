import { isThisEvening } from "../../platform/clock";
import { copyState } from "../../platform/copy-state";
import { ok, type Result } from "../../result";
import { type Database, read } from "../../storage/database";
import { hasSomethingToKeep, loadChoice, loadOwnRoom } from "../../storage/queries/own-copy";
import { loadRoom, type Room } from "../../storage/queries/room-state";
import { latestAtStage } from "../../storage/queries/summaries";
import { write } from "../../storage/write";
import { movedFrom } from "../policies/own-choices";
import type { Session } from "../session";
import { type Invitation, newInvitation, ownCopy, secretOf } from "../transport/invitation";
import type { findRelay } from "../transport/relay-address";
import type * as secretCookie from "../transport/secret-cookie";
import { type CopyFound, enterCopy } from "./room";
import { cookieRoom, copyNews, erasingCookie } from "./state";

// Which copy is this phone's: the one that the cookie leads to, or else a new one, whose secret the cookie then gets.

/** What the keeper reaches outside the phone. */
export interface CopyHost extends Pick<typeof secretCookie, "readSecret" | "keepSecret" | "eraseSecret"> {
  findRelay: typeof findRelay;
  lookForCopy: (invitation: Invitation) => Promise<CopyFound>;
  sessionOf: (room: string) => Session;
}

/** Throws what may pass, so that the whole look is tried again. */
export function must<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error("The copy has to wait");
  return result.value;
}

/** Nothing is entered while Erase all data is under way, or after the copy has been turned off. */
export async function change(work: (db: Database) => Promise<unknown>): Promise<void> {
  must(await write(async (db) => ok(erasingCookie.get() || copyState.get() === "off" || (await work(db)))));
}

export function setState(state: ReturnType<typeof copyState.get>): void {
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
export async function findOrMakeCopy(host: CopyHost): Promise<void> {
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
export async function keepCookie(host: CopyHost, room: Room): Promise<void> {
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
