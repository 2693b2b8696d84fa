import { type Author, fingerprint } from "../format";
import { isThisEvening } from "../platform/clock";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import {
  type Game,
  isBegun,
  isDeleted,
  kept,
  lastPlayedAt,
  nextGame,
  nextGameId,
  type OpenGame,
  summarise,
  withDeleted,
} from "../protocol";
import { markerOf, type Player } from "../records";
import { fail, ok, type Result } from "../result";
import { type Database, write } from "../storage/database";
import { mergeInGame, wantedBack } from "../storage/merge-in";
import { loadGame, type Saved, type SaveError } from "../storage/queries/games";
import { isWatched, latestAtTable, loadMembership } from "../storage/rooms";
import { changeGame, eraseRecords, putMarkers, shareNextGame } from "../storage/write";
import { dropDraft } from "./play";

/** Stores a game together with those of its players who are new. */
export function addGame(game: Game, players: readonly Player[]): Saved {
  return write((db) => mergeInGame(db, game, players));
}

function isUnderWay({ game, state }: OpenGame): boolean {
  return state.status === "playing" && isBegun(state) && !isDeleted(game) && isThisEvening(lastPlayedAt(game));
}

/** Starts the next game at this table, or opens it if another tap, tab or phone already has. */
export function playAgain(last: OpenGame): Saved {
  return write(async (db): Saved => {
    if (await isWatched(db, last.game)) return fail({ kind: "watch-only" });
    // A live table may be several games further on.
    const current = await loadGame(db, await latestAtTable(db, last.game.id));
    if (current.ok && isUnderWay(current.value) && current.value.game.id !== last.game.id) return current;
    for (let skipped = 0; ; skipped++) {
      const id = nextGameId(last.game.id, skipped);
      if (await db.erased.get(id)) continue;
      const stored = await loadGame(db, id);
      const next = stored.ok ? summarise({ ...stored.value, game: kept(stored.value.game) }) : null;
      const waiting = next && isThisEvening(next.playedAt) ? next.shelf : null;
      if (waiting === "open") return stored;
      if (waiting === "empty" || (!stored.ok && stored.error.kind === "no-such-game")) {
        await shareNextGame(db, last.game.id, id, skipped);
        return mergeInGame(db, nextGame(last, { game: id, entry: newId() }, author()), []);
      }
    }
  });
}

/** A game that a member moved out of its group is theirs now, so the group gets a copy, the same on every phone. */
async function putBackCopy(db: Database, { groupEdit, ...game }: Game, by: Author): Saved {
  const id = fingerprint([game.id, groupEdit?.clock]);
  const copy = withDeleted({ ...game, id, groupEdit: { clock: 1, by: by.phone } }, false, by);
  const stored = await mergeInGame(db, copy, [], wantedBack(by));
  await putMarkers(db, [markerOf(game)]);
  await eraseRecords(db, { games: [game.id] });
  return stored;
}

/** Moves a game to the recently deleted, or back. */
export function setDeleted(id: string, deleted: boolean, by = author()): Saved {
  return write(async (db): Saved => {
    const stored = await loadGame(db, id);
    if (!deleted && stored.ok && stored.value.game.groupEdit?.gone !== undefined)
      return putBackCopy(db, stored.value.game, by);
    return changeGame(db, id, (game) => withDeleted(game, deleted, by));
  });
}

/** Drops a game that never had a deal. One that has just got a deal, from another tab, is left alone. */
export async function dropIfEmpty(id: string): Promise<Result<void, SaveError>> {
  const dropped = await write(async (db) => {
    const stored = await loadGame(db, id);
    if (!stored.ok || summarise(stored.value).shelf !== "empty") return ok(undefined);
    // Its group may have heard of it, and would go on offering it.
    const shared = await loadMembership(db, stored.value.game.groupId);
    if (shared) await changeGame(db, id, (game) => withDeleted(game, true, author()));
    else await eraseRecords(db, { games: [id] });
    return ok(undefined);
  });
  if (dropped.ok) dropDraft(id);
  return dropped;
}
