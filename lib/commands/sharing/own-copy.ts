import { copyState } from "../../platform/copy-state";
import { fail, ok, type Result } from "../../result";
import { read } from "../../storage/database";
import type { StorageError } from "../../storage/errors";
import { hasSomethingToKeep, loadOwnRoom } from "../../storage/queries/own-copy";
import { write } from "../../storage/write";
import { type CopyFound, enterCopy, leaveCopy, lookForCopy } from "../../sync/own-copy/room";
import { copyNews, erasingCookie } from "../../sync/own-copy/state";
import { choose } from "../../sync/policies/own-choices";
import { type Invitation, newInvitation } from "../../sync/transport/invitation";

type Done = Promise<Result<void, StorageError>>;

export type CopyError = { kind: "no-copy"; why: Exclude<CopyFound, "found"> };

/** Opens the copy that a passkey or another device's link leads to. What is on this phone joins it. */
export async function openCopy(
  invitation: Invitation,
  way: "passkey" | "linked",
  look = lookForCopy,
): Promise<Result<void, StorageError | CopyError>> {
  const found = await look(invitation);
  if (found !== "found") return fail({ kind: "no-copy", why: found });
  const [hasRecords, own] = [await read(hasSomethingToKeep), await read(loadOwnRoom)];
  if (way === "linked" && own.ok && own.value?.id === invitation.roomId) return ok(undefined);
  const before = copyState.get();
  copyState.set(hasRecords.ok && hasRecords.value ? "on" : "restoring");
  const entered = await write(async (db) => {
    await enterCopy(db, invitation, false);
    return ok(await choose(db, way, true));
  });
  if (!entered.ok) copyState.set(before);
  else for (const value of [erasingCookie, copyNews]) value.set(undefined);
  return entered;
}

export function notePasskey(room: string): Done {
  return write(async (db) => ok((await loadOwnRoom(db))?.id === room ? await choose(db, "passkey", true) : undefined));
}

/** Moves the copy to a new secret. Every link and passkey for `room` stops working, and its other devices are shut out. */
export function renewCopy(room: string): Done {
  const renewal = newInvitation("own");
  return write(async (db) => {
    if ((await loadOwnRoom(db))?.id !== room) return ok(undefined);
    await leaveCopy(db, "renewed");
    return ok(await enterCopy(db, renewal, true));
  });
}

/** Turning the copy off deletes it. Turning it on makes a new one. */
export async function switchCopy(on: boolean): Done {
  const before = copyState.get();
  copyNews.set(undefined);
  copyState.set(on ? "empty" : "off");
  const switched = on ? ok(undefined) : await write(async (db) => ok(void (await leaveCopy(db, "deleted"))));
  if (!switched.ok) copyState.set(before);
  return switched;
}
