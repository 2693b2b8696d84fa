import type { Live } from "@/components/ui/use-live";
import { EVERYTHING, isIn, type Scope } from "@/lib/format";
import { getOrInsert } from "@/lib/lists";
import type { OpenGame } from "@/lib/protocol";
import { eveningAt, type Notes, type Players, playersIn } from "@/lib/records";
import { ok, type Result } from "@/lib/result";
import { type EveningGames, eveningsOf } from "@/lib/stats/evenings";
import { read } from "@/lib/storage/database";
import type { StorageError } from "@/lib/storage/errors";
import { loadNotes } from "@/lib/storage/queries/evenings";
import { loadGroups } from "@/lib/storage/queries/groups";
import {
  type AllSummaries,
  currentRevision,
  newestSummaries,
  onRevision,
  readAllSummaries,
  refreshSummaries,
  touchedSince,
} from "@/lib/storage/queries/history";
import { loadPlayers } from "@/lib/storage/queries/players";
import type { Source } from "@/lib/workers/statistics-reading";

/** The history as its screens read it: stored games, or the example's. */
export interface GameHistory {
  source: Source;
  evenings: EveningGames[];
  players: Players;
  /** The names of the groups by id, where the games of several are shown together. */
  groupNames?: ReadonlyMap<string, string>;
  notes: Notes;
  /** False while it holds only the newest evenings. */
  complete: boolean;
  /** Stored games that could not be listed. */
  unreadable: number;
  exampleGames?: ReadonlyMap<string, OpenGame>;
}

type Listing = Result<Pick<GameHistory, "evenings" | "complete" | "unreadable">, StorageError>;

const FIRST_SCREEN = 40;

/** It costs the same however long the history is. */
async function listNewest(): Promise<Listing> {
  const newest = await read((db) => newestSummaries(db, FIRST_SCREEN));
  if (!newest.ok) return newest;
  // The oldest night of a full page may have more games on the next.
  const cut = newest.value.length === FIRST_SCREEN ? newest.value.at(-1)?.night : undefined;
  const evenings = eveningsOf(newest.value).filter((evening) => evening.night !== cut);
  return ok({ evenings, complete: false, unreadable: 0 });
}

// The history stays in memory between screens, so that Back is instant, until a write makes it stale.
const listeners = new Set<() => void>();
let shown: Live<GameHistory>;
let whole: { listing: Listing; all: AllSummaries; games: number } | undefined;
let share = 0;
let latestLoad = 0;

function announce(): void {
  for (const listener of listeners) listener();
}

async function load(): Promise<void> {
  const thisLoad = ++latestLoad;
  const source = currentRevision();
  const isWanted = (): boolean => thisLoad === latestLoad;

  async function show(listing: Listing): Promise<void> {
    const loaded = !listing.ok
      ? listing
      : await read(async (db): Promise<GameHistory> => {
          const { evenings } = listing.value;
          const notes = await loadNotes(db, evenings.at(-1)?.night ?? "", evenings[0]?.night ?? "~");
          const groupNames = new Map((await loadGroups(db)).map(({ id, name }) => [id, name]));
          return { ...listing.value, source, notes, groupNames, players: await loadPlayers(db) };
        });
    if (!isWanted()) return;
    shown = loaded;
    announce();
  }

  if (whole?.games === source.games) return show(whole.listing);

  async function readAll(): Promise<Result<AllSummaries, StorageError> | undefined> {
    share = 0;
    if (!shown?.ok) await show(await listNewest());
    if (!isWanted() || !shown?.ok) return;
    return readAllSummaries((done) => {
      if (!isWanted()) return false;
      share = done;
      announce();
      return true;
    });
  }

  const touched = whole?.all.unreadable === 0 && touchedSince(whole.games, source);
  const all = await (whole && touched ? refreshSummaries(whole.all, touched) : readAll());
  if (!all || !isWanted()) return;
  if (!all.ok) return show(all);
  const listing = ok({ evenings: eveningsOf(all.value.summaries), complete: true, unreadable: all.value.unreadable });
  whole = { listing, all: all.value, games: source.games };
  return show(listing);
}

function forget(): void {
  shown = undefined;
  latestLoad += 1;
}

function isUpToDate(): boolean {
  return shown?.ok === true && shown.value.complete && shown.value.source === currentRevision();
}

onRevision(() => (listeners.size > 0 ? void load() : forget()));

const scoped = new WeakMap<GameHistory, Map<Scope, GameHistory>>();

/** One group's part of the stored history, or all of it. The same object each time, since answers are kept by it. */
export function historyIn(history: GameHistory, scope: Scope): GameHistory {
  return getOrInsert(
    getOrInsert(scoped, history, () => new Map<Scope, GameHistory>()),
    scope,
    () => {
      const players = playersIn(history.players, scope);
      if (scope === EVERYTHING) return { ...history, players };
      const evenings = eveningsOf(history.evenings.flatMap(({ games }) => games.filter((game) => isIn(scope, game))));
      const notes = new Map([...history.notes].filter(([key]) => isIn(scope, eveningAt(key))));
      return { ...history, players, evenings, notes, groupNames: undefined };
    },
  );
}

/** The stored history, for `useSyncExternalStore`. The newest evenings come first, and then all of it. */
export const storedHistory = {
  get: (): Live<GameHistory> => shown,
  /** How much of it has been read, from 0 to 1. */
  progress: (): number => share,
  subscribe: (listener: () => void): (() => void) => {
    listeners.add(listener);
    if (listeners.size === 1 && !isUpToDate()) void load();
    return () => {
      listeners.delete(listener);
      // Reading on would only slow the screen that comes next.
      if (listeners.size === 0 && !isUpToDate()) forget();
    };
  },
};
