import { type Author, idOf } from "../format";
import { author } from "../platform/phone";
import { readEvening, readHouseRules, readPlayer, readSeason, type Season } from "../records";
import { ok, type Report, type Result, successes } from "../result";
import { type Database, read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { type Change, mergeIn, fromBackup, previewOnly } from "../storage/merge-in";
import { loadPlayers } from "../storage/queries/players";
import { putMarkers, write } from "../storage/write";
import type { Backup } from "../transfer/backup/backup";
import {
  type Counted,
  eveningChanges,
  type GameChange,
  gameChanges,
  type GameLine,
  houseRulesChanges,
  type Outcome,
  outcomeOf,
  playerChanges,
  seasonChanges,
} from "../transfer/backup/changes";
import { adjustedPlayers, findNamesakes, type Namesakes } from "../transfer/backup/namesakes";
import { countOnce, findInvited, findLost, findTwins, type Invited } from "./restore-offers";

/** What the person has said in the preview. */
export interface RestoreChoices {
  /** The namesakes who are two people after all, by the id of `keep`. */
  apart?: readonly string[];
  /** The ids of deleted or erased games that are wanted back. */
  bringBack?: readonly string[];
  /** Keeps both of two games that seem to come from one spreadsheet. */
  keepBothImports?: boolean;
}

export interface RestorePlan extends Outcome {
  // What the preview asks about. These do not depend on the choices.
  namesakes: Namesakes[];
  lost: GameLine[];
  importedTwice: number;
  invited: Invited[];
  /** Whether the phone had no games, as when it replaces one that was lost. */
  wasEmpty: boolean;
  createdAt: number;
  /** The backup's settings, on a phone that had no games: a friend's backup must not change one that is in use. */
  settings: Backup["settings"];
}

/** The preview and the restore are this one function, so that they cannot disagree. */
async function mergeBackup(
  db: Database,
  backup: Backup,
  { apart = [], bringBack = [], keepBothImports }: RestoreChoices,
  by: Author,
  options: { preview?: boolean; report?: Report },
): Promise<RestorePlan> {
  const here = new Set(await db.games.toCollection().primaryKeys());
  const copies = new Map(backup.games.map((raw) => [idOf(raw) ?? "", raw] as const).reverse());
  const before = {
    players: await loadPlayers(db),
    evenings: successes((await db.evenings.toArray()).map(readEvening)),
    houseRules: successes((await db.houseRules.toArray()).map(readHouseRules)),
    seasons: successes((await db.seasons.toArray()).map(readSeason)),
  };
  const incoming = successes(backup.players.map(readPlayer));
  const namesakes = findNamesakes(before.players, incoming);
  const same = namesakes.filter(({ keep }) => !apart.includes(keep.id));
  const twins = await findTwins(db, copies, here);
  const lost = await findLost(db, copies, here, before.players);
  const once = keepBothImports ? [] : twins;
  const { games, markers } = await countOnce(db, backup, copies, once, by);

  const counted: Counted[] = once.map(() => ["importedTwice"]);
  const changedGames = new Map<string, GameChange>();
  // New games are only counted: there may be thousands.
  const newGames = new Map<string, Counted[]>();
  const players = new Map(before.players);
  const evenings = new Map(before.evenings.map((record) => [record.id, record]));
  const houseRules = new Map(before.houseRules.map((record) => [record.id, record]));
  const seasons = new Map<string, Season>();
  function onChange(change: Change): void {
    if (change.kind === "unreadable" || change.kind === "skipped") counted.push(["unreadable"]);
    else if (change.kind === "game") {
      const { id } = change.now.game;
      const isNew = newGames.has(id) || !(change.was || change.erased);
      if (isNew) newGames.set(id, gameChanges({ ...change, was: undefined }, players));
      else changedGames.set(id, { ...change, ...changedGames.get(id), now: change.now });
    } else if ("night" in change.now) evenings.set(change.now.id, change.now);
    else if ("rules" in change.now) houseRules.set(change.now.id, change.now);
    else if ("rankBy" in change.now) seasons.set(change.now.id, change.now);
    else if ("aliasOf" in change.now) players.set(change.now.id, change.now);
    else counted.push(["groups"]);
  }

  const policy = fromBackup(by, bringBack);
  await mergeIn(
    db,
    { ...backup, games, players: [...adjustedPlayers(before.players, incoming, same, by.phone), ...backup.players] },
    options.preview ? previewOnly(policy) : policy,
    { onChange, report: options.report },
  );
  if (!options.preview) await putMarkers(db, markers);
  const outcome = outcomeOf([
    ...counted,
    ...[...newGames.values()].flat(),
    ...[...changedGames.values()].flatMap((change) => gameChanges(change, players)),
    ...playerChanges(before.players, players),
    ...eveningChanges(before.evenings, [...evenings.values()]),
    ...houseRulesChanges(before.houseRules, [...houseRules.values()]),
    ...[...seasons.values()].flatMap((now) =>
      seasonChanges(
        now,
        before.seasons.find(({ id }) => id === now.id),
      ),
    ),
  ]);
  const settings = here.size > 0 ? {} : backup.settings;
  return {
    ...outcome,
    createdAt: backup.createdAt,
    settings,
    namesakes,
    lost,
    importedTwice: twins.length,
    invited: await findInvited(db, backup),
    wasEmpty: here.size === 0,
  };
}

/** What restoring would do. It stores nothing. */
export function planRestore(
  backup: Backup,
  choices: RestoreChoices = {},
  report?: Report,
  by = author(),
): Promise<Result<RestorePlan, StorageError>> {
  return read((db) => mergeBackup(db, backup, choices, by, { preview: true, report }));
}

/** Merges a backup into what is here, all of it or none. */
export function restoreBackup(
  backup: Backup,
  choices: RestoreChoices = {},
  report?: Report,
  by = author(),
): Promise<Result<RestorePlan, StorageError>> {
  return write(async (db) => ok(await mergeBackup(db, backup, choices, by, { report })), report);
}
