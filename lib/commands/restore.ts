import { editTime, isDeleted, type OpenGame, readPlayer, type RecordError, summarise } from "../protocol";
import { ok, type Result, successes } from "../result";
import { type Database, read, write } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { loadPlayers } from "../storage/players";
import { type SetAside, setAside } from "../storage/set-aside";
import { asSeparateGame, meetEdited, meetGame, type Meeting } from "../transfer/backup-merge";
import { type Backup, BACKUP_LISTS } from "../transfer/backup/backup";
import { findNamesakes, type Namesakes } from "../transfer/backup/namesakes";
import { idOf, RECORD_READERS } from "../transfer/raw-records";
import { adoptSettings } from "./backup";

/** Records between two waits for the database, which is when the screen can paint. */
const PAGE = 5;
/** From 50 records up Dexie notes "this table changed" rather than every key, which it would pass on in one long task. */
const BATCH = 50;

const NO_CHANGES = {
  newGames: 0,
  /** Games that gain deals or edits. */
  updatedGames: 0,
  /** Games that are new here, and arrive deleted. */
  deletedGames: 0,
  /** Games here that were deleted on the other phone. */
  removedGames: 0,
  /** Games that will ask which of two entries is right. */
  forks: 0,
  /** Games that share an id with another here, and are added beside it. */
  separateGames: 0,
  players: 0,
  evenings: 0,
  houseRules: 0,
  unreadable: 0,
};

/** What a restore changes, counted. */
export type Changes = typeof NO_CHANGES;

export interface RestorePlan {
  changes: Changes;
  namesakes: Namesakes[];
}

type Progress = (share: number) => void;

function countGame(changes: Changes, put: OpenGame, was: OpenGame | undefined): void {
  if (isDeleted(put.game) && !(was && isDeleted(was.game))) changes[was ? "removedGames" : "deletedGames"]++;
  else changes[was ? "updatedGames" : "newGames"]++;
  if (put.state.branches.length > 0 && !was?.state.branches.length) changes.forks++;
}

/** The one walk through a backup, so that the preview and the restore cannot disagree. */
async function mergeBackup(db: Database, backup: Backup, store: boolean, onProgress: Progress): Promise<Changes> {
  const changes = { ...NO_CHANGES };
  const total = BACKUP_LISTS.reduce((count, list) => count + backup[list].length, 0);
  const aside = new Map<string, SetAside>();
  let done = 0;

  for (const list of BACKUP_LISTS) {
    /** Merged but not yet written: a later copy with the same id must meet this one. */
    const pending = new Map<string, unknown>();
    const summaries: unknown[] = [];
    // A separate game joins the queue, to meet whatever an earlier restore stored under its id.
    const queue = [...backup[list]];

    function settle<T>(meeting: Meeting<T>, id: string, raw: unknown): Meeting<T> {
      const kept = meeting.setAside && setAside(list, meeting.setAside.record);
      if (kept) aside.set(kept.id, kept);
      if (meeting.tooNew) {
        pending.set(id, raw);
        changes.unreadable++;
      }
      return meeting;
    }

    for (let start = 0; start < queue.length;) {
      const page = queue.slice(start, start + PAGE);
      const stored = await db[list].bulkGet(page.map((raw) => idOf(raw) ?? ""));
      for (const [index, raw] of page.entries()) {
        const id = idOf(raw) ?? "";
        const here = pending.get(id) ?? stored[index];
        if (list === "games") {
          const { put, was, clash } = settle(meetGame(here, raw), id, raw);
          if (clash) queue.push(asSeparateGame(clash.game));
          if (!put) continue;
          pending.set(id, put.game);
          if (store) summaries.push(summarise(put));
          if (start + index < backup.games.length) countGame(changes, put, was);
          else changes.separateGames++;
        } else {
          const reader: (raw: unknown) => Result<{ editedAt: number }, RecordError> = RECORD_READERS[list];
          const { put } = settle(meetEdited(reader, here, raw), id, raw);
          if (!put) continue;
          pending.set(id, put);
          changes[list]++;
        }
      }
      start += page.length;
      if (store && (pending.size >= BATCH || start === queue.length)) {
        await db[list].bulkPut([...pending.values()]);
        await db.summaries.bulkPut(summaries.splice(0));
        pending.clear();
      }
      onProgress(Math.min((done += page.length) / total, 1));
    }
  }

  const known = await db.setAside.bulkGet([...aside.keys()]);
  const fresh = [...aside.values()].filter((_, index) => known[index] === undefined);
  if (store) await db.setAside.bulkPut(fresh);
  return { ...changes, unreadable: changes.unreadable + fresh.length };
}

/** What restoring would do. It stores nothing. */
export function planRestore(
  backup: Backup,
  onProgress: Progress = () => {},
): Promise<Result<RestorePlan, StorageError>> {
  return read(async (db) => ({
    changes: await mergeBackup(db, backup, false, onProgress),
    namesakes: findNamesakes(await loadPlayers(db), successes(backup.players.map(readPlayer))),
  }));
}

/** Merges a backup into what is here, all of it or none, and makes one player of each pair in `same`. */
export async function restoreBackup(
  backup: Backup,
  same: readonly Namesakes[],
  now: number,
  onProgress: Progress = () => {},
): Promise<Result<Changes, StorageError>> {
  let newDevice = false;
  const restored = await write(async (db) => {
    newDevice = (await db.games.limit(1).primaryKeys()).length === 0;
    const changes = await mergeBackup(db, backup, true, onProgress);
    const players = await loadPlayers(db);
    const aliases = same.flatMap(({ keep, alias }) => {
      const player = players.get(alias.id);
      return player ? [{ ...player, aliasOf: keep.id, editedAt: editTime(player.editedAt, now) }] : [];
    });
    await db.players.bulkPut(aliases);
    return ok(changes);
  });
  // A friend's backup must not change the language of a phone in use.
  if (restored.ok && newDevice) adoptSettings(backup.settings);
  return restored;
}
