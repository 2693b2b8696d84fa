import { thisPhone } from "../platform/phone";
import { disputesIn, edited, isDeleted, type OpenGame, readPlayer } from "../protocol";
import { ok, type Report, type Result, successes } from "../result";
import { type Database, read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { loadPlayers } from "../storage/players";
import { type Change, mergeIn, type MergeOptions, write } from "../storage/write";
import type { Backup } from "../transfer/backup/backup";
import { findNamesakes, type Namesakes } from "../transfer/backup/namesakes";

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
  createdAt: number;
  changes: Changes;
  namesakes: Namesakes[];
}

export interface Restored {
  changes: Changes;
  /** The backup's settings, on a phone that had no games: a friend's backup must not change one that is in use. */
  settings: Backup["settings"];
}

function kindsOf(change: Change): (keyof Changes)[] {
  if (change.kind !== "game") return [change.kind === "record" ? change.list : "unreadable"];
  const { now, was, separate } = change;
  if (separate) return ["separateGames"];
  const deleted = isDeleted(now.game) && !(was && isDeleted(was.game));
  const kind = deleted ? (was ? "removedGames" : "deletedGames") : was ? "updatedGames" : "newGames";
  const questions = ({ state }: OpenGame): number => disputesIn(state) + Math.sign(state.branches.length);
  return questions(now) > (was ? questions(was) : 0) ? [kind, "forks"] : [kind];
}

async function mergeBackup(db: Database, backup: Backup, options: MergeOptions): Promise<Changes> {
  const changes = { ...NO_CHANGES };
  const onChange = (change: Change): void => kindsOf(change).forEach((kind) => changes[kind]++);
  await mergeIn(db, backup, { ...options, onClash: "keep-both", onChange });
  return changes;
}

/** What restoring would do. It stores nothing. */
export function planRestore(backup: Backup, report?: Report): Promise<Result<RestorePlan, StorageError>> {
  return read(async (db) => ({
    createdAt: backup.createdAt,
    changes: await mergeBackup(db, backup, { preview: true, report }),
    namesakes: findNamesakes(await loadPlayers(db), successes(backup.players.map(readPlayer))),
  }));
}

/** Merges a backup into what is here, all of it or none, and makes one player of each pair in `same`. */
export function restoreBackup(
  backup: Backup,
  same: readonly Namesakes[],
  report?: Report,
  phone = thisPhone(),
): Promise<Result<Restored, StorageError>> {
  return write(async (db) => {
    const inUse = (await db.games.limit(1).primaryKeys()).length > 0;
    const changes = await mergeBackup(db, backup, { report });
    const players = await loadPlayers(db);
    const aliases = same.flatMap(({ keep, alias }) => {
      const player = players.get(alias.id);
      return player ? [edited(player, { aliasOf: keep.id }, phone)] : [];
    });
    await mergeIn(db, { players: aliases });
    return ok({ changes, settings: inUse ? {} : backup.settings });
  }, report);
}
