import Dexie from "dexie";
import type { Live } from "../../components/ui/use-live";
import { pause } from "../platform/pause";
import { type GameSummary, type Players, readGame, summarise } from "../protocol";
import { ok, type Result, successes } from "../result";
import { type EveningGames, eveningsOf, type Notes } from "../stats/evenings";
import { factsOf, type GameFacts } from "../stats/facts";
import { read } from "./database";
import type { StorageError } from "./errors";
import { loadNotes } from "./evenings";
import { newestSummaries, summaryPage } from "./history-pages";
import { loadPlayers } from "./players";

/** The history as its screens read it: stored games, or the example's. */
export interface Archive {
  evenings: EveningGames[];
  players: Players;
  notes: Notes;
  /** False while it holds only the newest evenings. */
  complete: boolean;
  /** Stored games that could not be listed. */
  unreadable: number;
  /** What the logs of a few games say, with null for one that cannot be read. */
  readFacts: (ids: string[]) => Promise<Result<(GameFacts | null)[], StorageError>>;
}

type Listing = Pick<Archive, "evenings" | "complete" | "unreadable" | "readFacts">;
type Loading<T> = Promise<Result<T, StorageError> | null>;

const FIRST_SCREEN = 40;
const GAMES_AT_ONCE = 20;

/** Each listing gets a reader of its own, so that no facts outlive a change to the games. */
function factsReader(): Archive["readFacts"] {
  const known = new Map<string, GameFacts | null>();
  return async (ids) => {
    const wanted = ids.filter((id) => !known.has(id));
    const records = wanted.length > 0 ? await read((db) => db.games.bulkGet(wanted)) : ok([]);
    if (!records.ok) return records;
    for (const [index, id] of wanted.entries()) {
      const open = readGame(records.value[index]);
      known.set(id, open.ok ? factsOf(open.value.state) : null);
    }
    return ok(ids.map((id) => known.get(id) ?? null));
  };
}

/** It costs the same however long the history is. */
async function listNewest(): Loading<Listing> {
  const newest = await read((db) => newestSummaries(db, FIRST_SCREEN));
  if (!newest.ok) return newest;
  // The oldest night of a full page may have more games on the next.
  const cut = newest.value.length === FIRST_SCREEN ? newest.value.at(-1)?.night : undefined;
  const evenings = eveningsOf(newest.value).filter((evening) => evening.night !== cut);
  return ok({ evenings, complete: false, unreadable: 0, readFacts: factsReader() });
}

/** Gives null if it was overtaken. */
async function listAll(report: (share: number) => boolean): Loading<Listing> {
  const ids = await read((db) => db.games.toCollection().primaryKeys());
  if (!ids.ok) return ids;
  const summaries: GameSummary[] = [];
  for (let after: string | null = ""; after !== null;) {
    const from: string = after;
    const page = await read((db) => summaryPage(db, from));
    if (!page.ok) return page;
    summaries.push(...page.value.summaries);
    if (!report(Math.min(1, summaries.length / Math.max(ids.value.length, 1)))) return null;
    after = page.value.next;
  }

  // A game whose summary is missing is still listed, if it can be read at all.
  const listed = new Set(summaries.map((summary) => summary.id));
  const missing = ids.value.filter((id) => !listed.has(id));
  let unreadable = missing.length;
  while (missing.length > 0) {
    const some = missing.splice(0, GAMES_AT_ONCE);
    const records = await read((db) => db.games.bulkGet(some));
    if (!records.ok) return records;
    const games = successes(records.value.map(readGame));
    summaries.push(...games.map(summarise));
    unreadable -= games.length;
  }
  await pause();
  return ok({ evenings: eveningsOf(summaries), complete: true, unreadable, readFacts: factsReader() });
}

// The history stays in memory between screens, so that Back is instant, until a write makes it stale.
const listeners = new Set<() => void>();
let archive: Live<Archive>;
let wholeListing: Listing | null = null;
let share = 0;
let latestLoad = 0;

function announce(): void {
  for (const listener of listeners) listener();
}

async function load(): Promise<void> {
  const thisLoad = ++latestLoad;
  const current = (): boolean => thisLoad === latestLoad;

  async function show(listing: Awaited<Loading<Listing>>): Promise<void> {
    if (!listing || !current()) return;
    const loaded = !listing.ok
      ? listing
      : await read(async (db): Promise<Archive> => {
          const { evenings } = listing.value;
          const notes = await loadNotes(db, evenings.at(-1)?.night ?? "", evenings[0]?.night ?? "");
          return { ...listing.value, notes, players: await loadPlayers(db) };
        });
    if (!current()) return;
    if (listing.ok && listing.value.complete) wholeListing = listing.value;
    archive = loaded;
    announce();
  }

  function report(done: number): boolean {
    if (!current()) return false;
    share = done;
    announce();
    return true;
  }

  if (wholeListing) return show(ok(wholeListing));
  share = 0;
  if (!archive?.ok) await show(await listNewest());
  if (current() && archive?.ok) await show(await listAll(report));
}

function forget(): void {
  archive = undefined;
  latestLoad += 1;
}

Dexie.on("storagemutated", (parts) => {
  // The parts are named idb://database/table/index, or "all" when a page comes back from the browser's cache.
  if (Object.keys(parts).some((part) => !/\/(players|evenings|houseRules)\//.test(part))) wholeListing = null;
  if (listeners.size > 0) Dexie.ignoreTransaction(() => void load());
  else forget();
});

/** The stored history, for `useSyncExternalStore`. The newest evenings come first, and then all of it. */
export const storedArchive = {
  get: (): Live<Archive> => archive,
  /** How much of it has been read, from 0 to 1. */
  progress: (): number => share,
  subscribe: (listener: () => void): (() => void) => {
    listeners.add(listener);
    if (listeners.size === 1 && !(archive?.ok && archive.value.complete)) void load();
    return () => {
      listeners.delete(listener);
      // Reading on would only slow the screen that comes next.
      if (listeners.size === 0 && !(archive?.ok && wholeListing)) forget();
    };
  },
};
