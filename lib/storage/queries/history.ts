import Dexie, { type IntervalTree } from "dexie";
import { type GameSummary, readGame, summarise } from "../../protocol";
import { ok, type Result } from "../../result";
import { type Database, PAGE, read } from "../database";
import type { StorageError } from "../errors";
import { readSummaries } from "./summaries";

export interface AllSummaries {
  summaries: GameSummary[];
  /** Stored games that could not be listed. */
  unreadable: number;
}

/** The newest summaries, at any stage. */
export async function newestSummaries(db: Database, limit: number): Promise<GameSummary[]> {
  return readSummaries(db, await db.summaries.orderBy("order").reverse().limit(limit).toArray());
}

/** A page of all the summaries, by id, and where the next begins. That is null after the last. */
export async function summaryPage(
  db: Database,
  after: string,
  size = PAGE,
): Promise<{ summaries: GameSummary[]; next: string | null }> {
  const records = await db.summaries.where(":id").above(after).limit(size).toArray();
  const next = records.length < size ? null : (records.at(-1) as { id: string }).id;
  return { summaries: await readSummaries(db, records), next };
}

/** Every game's summary, at any stage. Between pages `goOn` is told the share that is read, and may cut the list short. */
export async function readAllSummaries(
  goOn: (share: number) => boolean,
  size = PAGE,
): Promise<Result<AllSummaries, StorageError>> {
  const ids = await read((db) => db.games.toCollection().primaryKeys());
  if (!ids.ok) return ids;
  const summaries: GameSummary[] = [];
  for (let after: string | null = ""; after !== null;) {
    const from: string = after;
    const page = await read((db) => summaryPage(db, from, size));
    if (!page.ok) return page;
    summaries.push(...page.value.summaries);
    after = page.value.next;
    const share = Math.min(1, summaries.length / ids.value.length);
    if (after !== null && !goOn(share)) return ok({ summaries, unreadable: 0 });
  }

  // A game whose summary is missing is still listed, if it can be read at all.
  const listed = new Set(summaries.map((summary) => summary.id));
  let unreadable = 0;
  for (const id of ids.value.filter((id) => !listed.has(id))) {
    const game = await read(async (db) => readGame(await db.games.get(id)));
    if (!game.ok) return game;
    if (game.value.ok) summaries.push(summarise(game.value.value));
    else unreadable += 1;
  }
  return ok({ summaries, unreadable });
}

/** A new object after every write to the history, from any tab. `games` counts the writes that touched a game. */
export interface Revision {
  games: number;
  /** The games that the latest of those writes touched, as far back as that is known. */
  touched?: string[][];
}

const REMEMBERED = 50;

/** The games that have changed since there had been so many writes, or null if any of them may have. */
export function touchedSince(games: number, { games: now, touched = [] }: Revision): string[] | null {
  return games > now || now - games > touched.length
    ? null
    : [...new Set(touched.slice(touched.length - (now - games)).flat())];
}

/** The list with these games read anew, and no others. */
export function refreshSummaries(
  all: AllSummaries,
  ids: readonly string[],
): Promise<Result<AllSummaries, StorageError>> {
  return read(async (db) => {
    const fresh = await readSummaries(db, (await db.summaries.bulkGet([...ids])).filter(Boolean));
    const stale = new Set(ids);
    return { ...all, summaries: [...all.summaries.filter(({ id }) => !stale.has(id)), ...fresh] };
  });
}

/** The keys in one of Dexie's trees of ranges. Null if it has a real range, as after a large write. */
function keysIn(tree: IntervalTree | null | undefined): string[] | null {
  if (!tree || !("from" in tree)) return [];
  const [left, right] = [keysIn(tree.l), keysIn(tree.r)];
  return left && right && typeof tree.from === "string" && tree.from === tree.to
    ? [...left, tree.from, ...right]
    : null;
}

const listeners = new Set<() => void>();
let revision: Revision = { games: 0 };

Dexie.on("storagemutated", (parts) => {
  // The parts are named idb://database/store/index, or "all" when a page comes back from the browser's cache.
  const names = Object.keys(parts).filter(
    (part) => !/\/(rooms|shares|memberships|outbox|delivered|erased|outlines|figures)\//.test(part),
  );
  if (names.length === 0) return;
  if (names.some((part) => !/\/(players|evenings|houseRules|seasons|groups)\//.test(part))) {
    const keys = names.filter((part) => /\/(games|summaries)\/$/.test(part)).map((part) => keysIn(parts[part]));
    const known = keys.length > 0 && !names.includes("all") && !keys.includes(null);
    const touched = known ? [...(revision.touched ?? []), [...new Set(keys.flatMap((ids) => ids ?? []))]] : [];
    revision = { games: revision.games + 1, touched: touched.slice(-REMEMBERED) };
  } else revision = { ...revision };
  Dexie.ignoreTransaction(() => listeners.forEach((listener) => listener()));
});

export function currentRevision(): Revision {
  return revision;
}

/** Returns the way to stop. */
export function onRevision(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
