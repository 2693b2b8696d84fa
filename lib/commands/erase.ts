import * as z from "zod/mini";
import { type Filed, idOf, isIn } from "../format";
import { copyState, isReturning } from "../platform/copy-state";
import { LOCAL_PREFIX, localNames, localValue } from "../platform/local-value";
import { readGame } from "../protocol";
import { eveningAt, eveningKey, markerOf, readEvening } from "../records";
import { ok, type Result, successes } from "../result";
import type { StorageError } from "../storage/errors";
import { erasureOf } from "../storage/queries/erased";
import { loadSetAside } from "../storage/queries/raw-records";
import { loadRooms } from "../storage/queries/room-state";
import { readSummaries, summariesOfEvening } from "../storage/queries/summaries";
import { inRooms, loadMembership } from "../storage/rooms";
import { eraseAllRecords, eraseRecords, putMarkers, putRoomRows, write } from "../storage/write";
import { leaveCopy, linksOf, takeBackLink } from "../sync/own-copy/room";
import { erasingCookie } from "../sync/own-copy/state";

/** Forgets the app's small values whose names pass the test. */
function forgetLocal(doomed: (name: string) => boolean): void {
  // Through `localValue`, so that whatever shows the value hears of it.
  for (const name of localNames().filter(doomed)) localValue(name, z.unknown(), null).set(undefined);
  for (const name of localNames("sessionStorage").filter(doomed)) sessionStorage.removeItem(LOCAL_PREFIX + name);
}

/**
 * Erases those of these games that are still deleted, with their half-entered deals, their copies set aside, and the
 * place and note of an evening that has no game left. Markers keep a copy from elsewhere from bringing them back.
 */
export async function eraseDeleted(ids: readonly string[]): Promise<Result<void, StorageError>> {
  const erased = await write(async (db) => {
    const stored = (await db.summaries.bulkGet([...ids])).filter((summary) => summary !== undefined);
    const doomed = (await readSummaries(db, stored)).filter((summary) => summary.shelf === "deleted");
    const gone = doomed.map((summary) => summary.id);
    const copies = (await loadSetAside(db)).filter(
      ({ list, record }) => list === "games" && gone.includes(idOf(record) ?? ""),
    );
    const games = successes((await db.games.bulkGet(gone)).map(readGame)).map(({ game }) => game);
    await putMarkers(db, games.map(erasureOf));
    await eraseRecords(db, { games: gone, setAside: copies.map((copy) => copy.id) });
    for (const evening of new Set(doomed.flatMap((summary) => eveningKey(summary) ?? []))) {
      if ((await summariesOfEvening(db, evening)).length > 0) continue;
      const { night, groupId } = eveningAt(evening);
      // A shared group's evening is its members' too, and they may go on playing by its plan.
      if (await loadMembership(db, groupId)) continue;
      const evenings = (await db.evenings.where("night").equals(night).toArray()).filter((raw) =>
        isIn(groupId, raw as Filed),
      );
      await putMarkers(db, successes(evenings.map(readEvening)).map(markerOf));
      await eraseRecords(db, { evenings: evenings.map((record) => idOf(record) ?? "") });
    }
    return ok(gone);
  });
  if (!erased.ok) return erased;
  forgetLocal((name) => erased.value.some((id) => name.endsWith(`:${id}`)));
  return ok(undefined);
}

/**
 * Empties every store, markers included, and forgets every setting and draft. The person's own copy is let go of, and
 * `everywhere` it is also deleted, as soon as the relay can be reached.
 */
export async function eraseEverything(where: "here" | "everywhere" = "here"): Promise<Result<void, StorageError>> {
  const connected = inRooms.get();
  const hasCookie = !["unknown", "no-relay"].includes(copyState.get()) || isReturning();
  // Every tab hangs up on this, so that nothing arrives afterwards.
  inRooms.set(undefined);
  if (hasCookie) erasingCookie.set(true);
  const erased = await write(async (db) => {
    if (where === "everywhere") await leaveCopy(db, "deleted");
    const closing = (await loadRooms(db)).filter(({ stage }) => stage === "closing");
    const links = await linksOf(db);
    await eraseAllRecords(db);
    for (const link of links) await takeBackLink(db, link);
    await putRoomRows(
      db,
      "rooms",
      closing.map((room) => ({ ...room, group: undefined, forgotten: true as const })),
    );
    return ok(closing.length + links.length > 0);
  });
  if (!erased.ok) {
    erasingCookie.set(undefined);
    if (connected) inRooms.set(true);
    return erased;
  }
  forgetLocal(() => true);
  if (hasCookie) {
    erasingCookie.set(true);
    copyState.set("empty");
  }
  if (erased.value) inRooms.set(true);
  return ok(undefined);
}
