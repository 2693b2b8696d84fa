import { groupOf, readRecord } from "../../format";
import { type Game, isDeleted } from "../../protocol";
import { gameSchema } from "../../protocol/schema";
import { readRecordOf } from "../../records";
import {
  fieldChangesIn,
  gameChangesIn,
  type GroupChange,
  mayHaveChanges,
  newestFirst,
} from "../../records/recent-changes";
import { ok, type Result, successes } from "../../result";
import { type Database, PAGE, read } from "../database";
import type { StorageError } from "../errors";
import { gameIdsOf } from "./groups";
import { allRepeats, deletedCopies } from "./repeats";

const NAMED_LISTS = ["groups", "players", "houseRules", "seasons"] as const;

export interface RecentChanges {
  changes: GroupChange[];
  /** What the changed players, seasons and house rules are now called, by id. */
  names: Map<string, string>;
  /** When each changed game was played, and whether it is out of the history just now. */
  games: Map<string, Pick<Game, "date" | "time"> & { deleted: boolean }>;
  /** For each copy of a game, the game that counts in its place. */
  copies: Map<string, string>;
}

/** These games as a player counts them: a copy that went along with its game is not another. */
export function withoutCopies(ids: readonly string[], { copies }: RecentChanges): string[] {
  const all = new Set(ids);
  return [...all].filter((id) => !all.has(copies.get(id) ?? ""));
}

async function loadCopies(db: Database): Promise<Map<string, string>> {
  const listed = (await allRepeats(db)).map(({ copy, counted }) => [copy.id, counted.id] as const);
  return new Map([...listed, ...(await deletedCopies(db))]);
}

async function loadNamed(db: Database, group: string): Promise<RecentChanges> {
  const found: RecentChanges = { changes: [], names: new Map(), games: new Map(), copies: await loadCopies(db) };
  for (const list of NAMED_LISTS) {
    for (const record of successes((await db[list].toArray()).map((raw) => readRecordOf(list, raw)))) {
      if (("groupId" in record ? groupOf(record) : record.id) !== group) continue;
      found.names.set(record.id, record.name);
      found.changes.push(...fieldChangesIn(list, record));
    }
  }
  return found;
}

/** Reads a group's games a page at a time, so that a save never waits long. No game is replayed. */
export async function scanRecentChanges(group: string): Promise<Result<RecentChanges, StorageError>> {
  const start = await read((db) => Promise.all([loadNamed(db, group), gameIdsOf(db, group)]));
  if (!start.ok) return start;
  const [found, ids] = start.value;
  const all = new Set(ids);
  for (let first = 0; first < ids.length; first += PAGE) {
    const page = await read((db) => db.games.bulkGet(ids.slice(first, first + PAGE)));
    if (!page.ok) return page;
    for (const game of successes(page.value.filter(mayHaveChanges).map((raw) => readRecord("game", gameSchema, raw)))) {
      found.games.set(game.id, { date: game.date, time: game.time, deleted: isDeleted(game) });
      found.changes.push(...gameChangesIn(game, all));
    }
  }
  return ok({ ...found, changes: newestFirst(found.changes) });
}
