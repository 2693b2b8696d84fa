import { sameJson } from "../json";
import {
  appendEntry,
  editTime,
  type Entry,
  type Game,
  lastPlayedAt,
  type MergeError,
  mergeGames,
  nightOf,
  type OpenGame,
  type Player,
  readGame,
  type RecordError,
  type ReplayError,
  summarise,
  withEntry,
} from "../protocol";
import { fail, ok, type Result } from "../result";
import { type Database, write } from "./database";
import type { StorageError } from "./errors";
import { addPlayers } from "./players";
import { summariesOfNight } from "./summaries";

export type LookupError = RecordError | { kind: "no-such-game" };
/** Everything that can stop a game from being saved. `problemText` puts it into words. */
export type SaveError = StorageError | LookupError | MergeError | ReplayError;
export type Saved = Promise<Result<OpenGame, SaveError>>;

/** The game last read or written. A save reads it before and after, and need not replay what has not changed. */
let latest: OpenGame | undefined;

function readAgain(record: unknown): Result<OpenGame, RecordError> {
  if (latest && sameJson(record, latest.game)) return ok(latest);
  const open = readGame(record);
  if (open.ok) latest = open.value;
  return open;
}

export async function loadGame(db: Database, id: string): Promise<Result<OpenGame, LookupError>> {
  const record = await db.games.get(id);
  return record === undefined ? fail({ kind: "no-such-game" }) : readAgain(record);
}

/** The one place where a game is written: it must read back, and its summary goes with it. Call it inside `write`. */
export async function putGame(db: Database, game: Game): Promise<Result<OpenGame, RecordError>> {
  const open = readAgain(game);
  if (!open.ok) return open;
  await Promise.all([db.games.put(open.value.game), db.summaries.put(summarise(open.value))]);
  return open;
}

/** The game, as part of the evening that its night already has here, if there is one. */
export async function inItsEvening(db: Database, game: Game): Promise<Game> {
  const other = (await summariesOfNight(db, nightOf(game))).find((summary) => summary.id !== game.id);
  return other ? { ...game, eveningId: other.eveningId } : game;
}

/** Stores a game, merged with the copy that is already here, if any. Call it inside `write`. */
export async function mergeInGame(db: Database, game: Game): Promise<Result<OpenGame, RecordError | MergeError>> {
  const stored = await loadGame(db, game.id);
  if (!stored.ok)
    return stored.error.kind === "no-such-game" ? putGame(db, await inItsEvening(db, game)) : fail(stored.error);
  const merged = mergeGames(stored.value.game, game);
  return merged.ok ? putGame(db, merged.value) : merged;
}

/** Stores a game together with those of its players who are new. */
export function addGame(game: Game, players: readonly Player[]): Saved {
  return write(async (db) => {
    await addPlayers(db, players);
    return mergeInGame(db, game);
  });
}

/** Changes the stored game, which another tab may have moved on since this one read it. Call it inside `write`. */
export async function changeGame(
  db: Database,
  id: string,
  change: (game: Game) => Game,
): Promise<Result<OpenGame, LookupError>> {
  const stored = await loadGame(db, id);
  return stored.ok ? putGame(db, change(stored.value.game)) : stored;
}

/** Adds to the log. Call it inside `write`. */
export async function addEntry(
  db: Database,
  id: string,
  entry: Entry,
): Promise<Result<OpenGame, LookupError | ReplayError>> {
  const stored = await loadGame(db, id);
  if (!stored.ok) return stored;
  const put = await putGame(db, appendEntry(stored.value.game, entry));
  if (put.ok) return put;
  // Reading it back only says "damaged". The replay says what is wrong with the entry.
  const replayed = withEntry(stored.value.game, entry);
  return replayed.ok ? put : replayed;
}

export function saveEntry(id: string, entry: Entry): Saved {
  return write((db) => addEntry(db, id, entry));
}

/** Moves a game to the recently deleted, or back. */
export function setDeleted(id: string, deleted: boolean, now: number): Saved {
  return write((db) =>
    changeGame(db, id, (game) => {
      const time = editTime(Math.max(game.editedAt.deleted, lastPlayedAt(game)), now);
      return { ...game, deletedAt: deleted ? time : null, editedAt: { ...game.editedAt, deleted: time } };
    }),
  );
}

/** Removes games for good. Call it inside `write`. */
export async function eraseGames(db: Database, ids: string[]): Promise<Result<void, never>> {
  await db.games.bulkDelete(ids);
  await db.summaries.bulkDelete(ids);
  return ok(undefined);
}
