import Dexie from "dexie";
import { type GameSummary, readGame, summarise } from "../protocol";
import { ok, type Result } from "../result";
import { type Database, PAGE, read } from "./database";
import type { StorageError } from "./errors";
import { readSummaries } from "./summaries";

export interface AllSummaries {
  summaries: GameSummary[];
  /** Stored games that could not be listed. */
  unreadable: number;
}

/** The newest summaries, of any shelf. */
export async function newestSummaries(db: Database, limit: number): Promise<GameSummary[]> {
  return readSummaries(db, await db.summaries.orderBy("order").reverse().limit(limit).toArray());
}

/** A page of all the summaries, by id, and where the next begins. That is null after the last. */
export async function summaryPage(
  db: Database,
  after: string,
): Promise<{ summaries: GameSummary[]; next: string | null }> {
  const records = await db.summaries.where(":id").above(after).limit(PAGE).toArray();
  const next = records.length < PAGE ? null : (records.at(-1) as { id: string }).id;
  return { summaries: await readSummaries(db, records), next };
}

/** Every game's summary, of any shelf. Between pages `goOn` is told the share that is read, and may cut the list short. */
export async function readAllSummaries(goOn: (share: number) => boolean): Promise<Result<AllSummaries, StorageError>> {
  const ids = await read((db) => db.games.toCollection().primaryKeys());
  if (!ids.ok) return ids;
  const summaries: GameSummary[] = [];
  for (let after: string | null = ""; after !== null;) {
    const from: string = after;
    const page = await read((db) => summaryPage(db, from));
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

/** A new object after every write, from any tab. `games` counts the writes that touched a game. */
export interface Revision {
  games: number;
}

const listeners = new Set<() => void>();
let revision: Revision = { games: 0 };

Dexie.on("storagemutated", (parts) => {
  // The parts are named idb://database/store/index, or "all" when a page comes back from the browser's cache.
  const gamesChanged = Object.keys(parts).some(
    (part) => !/\/(players|evenings|houseRules|seasons|groups|rooms|shares|outbox|delivered)\//.test(part),
  );
  revision = { games: revision.games + Number(gamesChanged) };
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
