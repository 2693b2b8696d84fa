import { type Author, compareClocks, groupOf } from "../format";
import { isThisEvening } from "../platform/clock";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import {
  type Game,
  isBegun,
  isDeleted,
  isMovedOut,
  kept,
  lastPlayedAt,
  nextGame,
  nextGameId,
  type OpenGame,
  readGame,
  summarise,
  withDeleted,
  withRepeatAnswer,
} from "../protocol";
import type { Player } from "../records";
import { returnedId } from "../records/recent-changes";
import { compareGames } from "../records/repeats/compare";
import { outlineOf } from "../records/repeats/outline";
import { fail, ok, type Result, successes } from "../result";
import { type Database, write } from "../storage/database";
import { mergeInGame, wantedBack } from "../storage/merge-in";
import { erasureOf } from "../storage/queries/erased";
import { loadGame, type Saved, type SaveError } from "../storage/queries/games";
import { copiesOf, withLookalikes } from "../storage/queries/repeats";
import { groupsDepartedBy } from "../storage/queries/room-state";
import { isWatched, latestAtTable, loadMembership, sharesOfGames } from "../storage/rooms";
import { changeGame, eraseRecords, noteDeparture, putMarkers, shareNextGame } from "../storage/write";
import { atTable, filedLike, followMove, seatsOf } from "../sync/policies/table-seats";
import { dropDraft } from "./play";

/** Stores a game together with those of its players who are new. */
export function addGame(game: Game, players: readonly Player[]): Saved {
  return write((db) => mergeInGame(db, game, players));
}

function isUnderWay({ game, state }: OpenGame): boolean {
  return state.status === "playing" && isBegun(state) && !isDeleted(game) && isThisEvening(lastPlayedAt(game));
}

/** The table hears of the players that it knows, and this phone files the game as it has filed the last. */
async function startNext(db: Database, last: OpenGame, id: string, skipped: number, stored?: Game): Saved {
  const [share] = await sharesOfGames(db, [last.game.id]);
  const next = readGame(nextGame(atTable(last, share), { game: id, entry: newId() }, author()));
  if (!next.ok) return next;
  const game = filedLike(next.value, last, share);
  // A round's code is for that game alone.
  if (!last.game.drawn) await shareNextGame(db, last.game.id, id, skipped, seatsOf(next.value.game));
  if (stored && groupOf(stored) !== groupOf(game))
    await noteDeparture(db, groupOf(stored), { ...game, log: stored.log });
  await followMove(db, last.game, game);
  return mergeInGame(db, game, []);
}

/** Whether other phones have a game too, so that it may be deleted but not erased. */
async function isShared(db: Database, { id, groupId }: Game): Promise<boolean> {
  return (await sharesOfGames(db, [id])).length > 0 || (await loadMembership(db, groupId)) !== null;
}

/** Whether a game without a deal can still be the one after `last`. One that was dropped here may be on other screens. */
async function canFollow(db: Database, { game, state }: OpenGame, last: Game): Promise<boolean> {
  if (isBegun(state) || state.branches.length > 0 || isMovedOut(game)) return false;
  if (groupOf(game) !== groupOf(last) && compareClocks(last.groupEdit, game.groupEdit) <= 0) return false;
  return !isDeleted(game) || isShared(db, game);
}

/** Whether a game was moved from a group that this phone has since left, and that may have played on from it. */
async function mayBeFollowedElsewhere(db: Database, { id, groupEdit }: Game): Promise<boolean> {
  if (groupEdit?.at === undefined || (await sharesOfGames(db, [id])).length > 0) return false;
  const groups = await groupsDepartedBy(db, id);
  return (await Promise.all(groups.map((group) => loadMembership(db, group)))).includes(null);
}

/** Starts the next game at this table, or opens it if another tap, tab or phone already has. */
export function playAgain(seen: OpenGame): Saved {
  return write(async (db): Saved => {
    const reloaded = await loadGame(db, seen.game.id);
    const last = reloaded.ok ? reloaded.value : seen;
    if (await isWatched(db, last.game)) return fail({ kind: "watch-only" });
    // A live table may be several games further on.
    const current = await loadGame(db, await latestAtTable(db, last.game.id));
    if (current.ok && isUnderWay(current.value) && current.value.game.id !== last.game.id) return current;
    for (let skipped = Number(await mayBeFollowedElsewhere(db, last.game)); ; skipped++) {
      const id = nextGameId(last.game.id, skipped);
      if (await db.erased.get(id)) continue;
      const stored = await loadGame(db, id);
      if (!stored.ok && stored.error.kind === "no-such-game") return startNext(db, last, id, skipped);
      if (!stored.ok || !isThisEvening(lastPlayedAt(stored.value.game))) continue;
      if (isUnderWay(stored.value)) return stored;
      if (await canFollow(db, stored.value, last.game)) return startNext(db, last, id, skipped, stored.value.game);
    }
  });
}

/** A game that a member moved out of its group is theirs now, so the group gets a copy, the same on every phone. */
async function putBackCopy(db: Database, game: Game, by: Author): Saved {
  const id = returnedId(game);
  const copy = withDeleted({ ...game, id, groupEdit: { clock: 1, by: by.phone, at: by.now } }, false, by);
  // The two may meet again, on that member's phone or in the group, and then count once.
  const marked = withRepeatAnswer(copy, { other: game.id, says: "copy", clock: 1, by: by.phone });
  const stored = await mergeInGame(db, marked, [], wantedBack(by));
  await putMarkers(db, [erasureOf(game)]);
  await eraseRecords(db, { games: [game.id] });
  return stored;
}

/** A game's sure copies are deleted with it, or the next would take its place. They also come back with it. */
async function copiesToFollow(db: Database, open: OpenGame, deleted: boolean): Promise<string[]> {
  const { id, deletedAt } = open.game;
  if (deleted) return (await copiesOf(db, id)).flatMap((copy) => (copy.repeat?.open ? [] : copy.id));
  const own = outlineOf(open);
  const alike = (await withLookalikes(db, [own])).filter((game) => game.deleted && compareGames(own, game) === "same");
  const games = successes((await db.games.bulkGet(alike.map((game) => game.id))).map(readGame));
  return games.flatMap(({ game }) => (game.id !== id && game.deletedAt === deletedAt ? game.id : []));
}

/** Call it inside `write`. */
export async function setDeletedIn(db: Database, id: string, deleted: boolean, by: Author): Saved {
  const stored = await loadGame(db, id);
  if (!deleted && stored.ok && isMovedOut(stored.value.game)) return putBackCopy(db, stored.value.game, by);
  for (const copy of stored.ok ? await copiesToFollow(db, stored.value, deleted) : [])
    await changeGame(db, copy, (game) => withDeleted(game, deleted, by));
  return changeGame(db, id, (game) => withDeleted(game, deleted, by));
}

/** Moves a game to the recently deleted, or back. */
export function setDeleted(id: string, deleted: boolean, by = author()): Saved {
  return write((db) => setDeletedIn(db, id, deleted, by));
}

/** Brings games back from the recently deleted: all of them or none. */
export function putBackGames(ids: readonly string[], by = author()): Promise<Result<void, SaveError>> {
  return write(async (db): Promise<Result<void, SaveError>> => {
    for (const id of ids) {
      const back = await setDeletedIn(db, id, false, by);
      if (!back.ok) return back;
    }
    return ok(undefined);
  });
}

/** Drops a game that never had a deal. One that has just got a deal, from another tab, is left alone. */
export async function dropIfEmpty(id: string): Promise<Result<void, SaveError>> {
  const dropped = await write(async (db) => {
    const stored = await loadGame(db, id);
    const own = stored.ok && { ...stored.value, game: kept(stored.value.game) };
    if (!own || summarise(own).shelf !== "empty") return ok(undefined);
    if (await isShared(db, own.game)) await changeGame(db, id, (game) => withDeleted(game, true, author()));
    else await eraseRecords(db, { games: [id] });
    return ok(undefined);
  });
  if (dropped.ok) dropDraft(id);
  return dropped;
}
