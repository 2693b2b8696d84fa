import { type Author, type Filed, idOf } from "../../format";
import { author } from "../../platform/phone";
import { type Game, readGame, withoutDeletion } from "../../protocol";
import { mergeCopy, readEvening, readHouseRules, readPlayer, readSeason, type Season } from "../../records";
import type { RepeatChoice, RepeatPair } from "../../records/repeats/find-repeats";
import type { Outline } from "../../records/repeats/outline";
import { findNamesakes, type Namesakes } from "../../records/same-person";
import { ok, type Report, type Result, successes } from "../../result";
import { type Database, read } from "../../storage/database";
import type { StorageError } from "../../storage/errors";
import { type Change, mergeIn, fromBackup, previewOnly } from "../../storage/merge-in";
import { loadPlayers } from "../../storage/queries/players";
import { repeatsWith } from "../../storage/queries/repeats";
import { sharedGroups } from "../../storage/queries/room-state";
import { write } from "../../storage/write";
import { listingOf } from "../../storage/write-summaries";
import type { Backup } from "../../transfer/backup/backup";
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
  repeatChange,
  seasonChanges,
} from "../../transfer/backup/changes";
import { adjustedPlayers } from "../../transfer/backup/namesakes";
import { putAnswer } from "../repeats";
import { findInvited, findLost, type Invited } from "./restore-offers";
import { findReverts, type Revertible } from "./restore-reverts";

/** What the person has said in the preview. */
export interface RestoreChoices {
  /** The namesakes who are two people after all, by the id of `keep`. */
  apart?: readonly string[];
  /** Likewise, those with near names who are one person. */
  joined?: readonly string[];
  /** The ids of deleted or erased games that are wanted back. */
  bringBack?: readonly string[];
  /** The ids of the games and players that are to be as the file has them. */
  revert?: readonly string[];
  /** Counts both, of each two games that are the same. */
  countTwice?: boolean;
  /** What is said of the games that are nearly the same, by the id of the `copy`. */
  answers?: Readonly<Record<string, RepeatChoice>>;
}

export interface RestorePlan extends Outcome {
  // What the preview asks about. These do not depend on the choices.
  namesakes: Namesakes[];
  lost: GameLine[];
  revertible: Revertible;
  /** How many games are here already under another id, and those that nearly are. */
  repeats: number;
  nearRepeats: RepeatPair[];
  invited: Invited[];
  /** Whether the phone had no games, as when it replaces one that was lost. */
  wasEmpty: boolean;
  createdAt: number;
  /** The backup's settings, on a phone that had no games: a friend's backup must not change one that is in use. */
  settings: Backup["settings"];
}

/** A shared group's own names and deletions hold, since the file may be from a time outside the group. */
async function withoutGroupEdits(db: Database, backup: Backup, here: ReadonlySet<string>): Promise<Backup> {
  const shared = await sharedGroups(db);
  if (shared.size === 0) return backup;
  async function withoutEdits(list: "groups" | "players" | "houseRules" | "seasons"): Promise<unknown[]> {
    const copies = backup[list] ?? [];
    const stored = await db[list].bulkGet(copies.map((raw) => idOf(raw) ?? ""));
    return copies.filter((raw, index) => {
      const merge = mergeCopy(list, stored[index], raw);
      const was = merge.kind === "changed" ? merge.was : undefined;
      return !was || !shared.has(list === "groups" ? was.id : ((was as Filed).groupId ?? ""));
    });
  }
  const games = backup.games.map((raw) => {
    const { id = "", groupId, deletedAt } = Object(raw) as Partial<Game>;
    const open = deletedAt && here.has(id) && shared.has(groupId ?? "") ? readGame(raw) : null;
    return open?.ok ? withoutDeletion(open.value.game) : raw;
  });
  return {
    ...backup,
    games,
    groups: await withoutEdits("groups"),
    players: await withoutEdits("players"),
    houseRules: await withoutEdits("houseRules"),
    seasons: await withoutEdits("seasons"),
  };
}

/** The preview and the restore are this one function, so that they cannot disagree. */
async function mergeBackup(
  db: Database,
  backup: Backup,
  { apart = [], joined = [], bringBack = [], revert = [], countTwice, answers = {} }: RestoreChoices,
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
  const same = namesakes.filter(({ keep, near }) => (near ? joined.includes(keep.id) : !apart.includes(keep.id)));
  const lost = await findLost(db, copies, here, before.players);
  const reverts = await findReverts(
    db,
    { games: copies, players: incoming },
    { games: here, players: before.players },
    revert,
    by,
  );

  const counted: Counted[] = [];
  const outlines = new Map<string, Outline>();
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
      const { outline, questions } = listingOf(change.now);
      outlines.set(id, outline);
      const isNew = newGames.has(id) || !(change.was || change.erased);
      if (isNew) newGames.set(id, gameChanges({ ...change, was: undefined }, players, questions));
      else changedGames.set(id, { ...change, ...changedGames.get(id), now: change.now });
    } else if ("night" in change.now) evenings.set(change.now.id, change.now);
    else if ("rules" in change.now) houseRules.set(change.now.id, change.now);
    else if ("rankBy" in change.now) seasons.set(change.now.id, change.now);
    else if ("aliasOf" in change.now) players.set(change.now.id, change.now);
    else counted.push(["groups"]);
  }

  const policy = fromBackup(by, bringBack);
  const taken = await withoutGroupEdits(db, backup, here);
  await mergeIn(
    db,
    {
      ...taken,
      games: [...taken.games, ...reverts.games],
      players: [...adjustedPlayers(before.players, incoming, same, by.phone), ...taken.players, ...reverts.players],
    },
    options.preview ? previewOnly(policy) : policy,
    { onChange, report: options.report },
  );

  const isKnown = ({ id }: Outline): boolean => here.has(id);
  const pairs = (await repeatsWith(db, [...outlines.values()])).filter((pair) => !Object.values(pair).every(isKnown));
  // A backup's own repeats were settled on its phone, and are only left out of the count.
  const met = pairs.filter((pair) => isKnown(pair.counted) || isKnown(pair.copy));
  for (const pair of pairs) {
    const { counted: kept, copy } = pair;
    const isMet = isKnown(kept) || isKnown(copy);
    const choice = !isMet ? undefined : copy.repeat?.open ? answers[copy.id] : countTwice ? "two" : undefined;
    if (choice && !options.preview) await putAnswer(db, pair, choice, by);
    if (choice === "two") continue;
    const arriving = isKnown(copy) ? kept : copy;
    if (newGames.has(arriving.id)) newGames.set(arriving.id, isMet ? [repeatChange(pair, isKnown(copy), choice)] : []);
  }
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
    revertible: reverts.offered,
    repeats: met.filter(({ copy }) => !copy.repeat?.open).length,
    nearRepeats: met.filter(({ copy }) => copy.repeat?.open),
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
