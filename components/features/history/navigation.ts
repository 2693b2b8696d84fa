import { useSearchParams } from "next/navigation";
import { useLayoutEffect } from "react";
import type { BackTrail } from "@/lib/platform/back-trail";
import type { GameSummary } from "@/lib/protocol";

/** Stands for a night in the address of the games that have no date. */
export const UNDATED = "none";

export type Query = Record<string, string>;

function queryText(query: Query): string {
  const text = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== "")).toString();
  return text && `?${text}`;
}

/** The example is made up in memory, and never touches the storage. */
export function useIsExample(): boolean {
  return Boolean(useSearchParams().get("example"));
}

interface Addresses {
  history: (query?: Query) => string;
  players: (query?: Query) => string;
  game: (game: Pick<GameSummary, "id" | "status">) => string;
}

/** Addresses that stay within the example, or outside it. */
export function useAddresses(): Addresses {
  const example = useIsExample() ? "1" : "";
  return {
    history: (query) => `/history/${queryText({ example, ...query })}`,
    players: (query) => `/players/${queryText({ example, ...query })}`,
    game: ({ id, status }) =>
      example
        ? `/history/${queryText({ example, game: id })}`
        : `/game/${queryText({ id, view: status === "playing" ? "" : "sheet", from: "history" })}`,
  };
}

/** What these screens keep in an entry of the browser's history, beside the router's own state. */
export interface EntryState extends BackTrail {
  /** Set once the entry has been shown. */
  shown?: boolean;
  /** How far a review's cards had been swiped. */
  deckPlace?: number;
  /** The evening at the top of the list, and how far down the window it began. */
  listPlace?: { night: string; top: number };
}

export function entryState(): EntryState {
  return (history.state as EntryState | null) ?? {};
}

export function keepInEntry(state: EntryState): void {
  history.replaceState({ ...entryState(), ...state }, "");
}

/** Queries that the router has yet to show. It puts each back in the address as it catches up, stale or not. */
let asked: string[] = [];

// Safari throws past 100 calls of `replaceState` in 30 seconds, and the router adds two to each of ours.
const RATION = { writes: 8, perMs: 10_000 };
const TYPING_REST_MS = 400;
let written = 0;
let waiting: { path: string; changes: Query; left: AbortController } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function dropWaiting(): void {
  clearTimeout(timer);
  waiting?.left.abort();
  waiting = undefined;
}

function writeWaiting(): void {
  const { path, changes } = waiting ?? {};
  dropWaiting();
  if (path !== location.pathname) return;
  written += 1;
  setTimeout(() => (written -= 1), RATION.perMs);
  const query = { ...Object.fromEntries(new URLSearchParams(asked.at(-1) ?? location.search)), ...changes };
  asked.push(queryText(query));
  const { shown, fromWithin } = entryState();
  // Only a state without the router's own marks makes it read the new address.
  history.replaceState({ shown, fromWithin }, "", location.pathname + queryText(query));
}

function writeWhenAllowed(): void {
  if (written < RATION.writes) writeWaiting();
  else timer = setTimeout(writeWhenAllowed, TYPING_REST_MS);
}

/**
 * Changes parts of the address without a new step for Back. An empty value removes its part. What is `typed` waits for
 * a pause, and a flurry of changes is written as one.
 */
export function changeQuery(changes: Query, typed = false): void {
  if (!waiting) {
    waiting = { path: location.pathname, changes: {}, left: new AbortController() };
    const { signal } = waiting.left;
    // The change belongs to this entry, so it is written before a link leaves, and never into another.
    addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && writeWaiting(), {
      capture: true,
      signal,
    });
    addEventListener("popstate", dropWaiting, { signal });
  }
  Object.assign(waiting.changes, changes);
  clearTimeout(timer);
  if (typed) timer = setTimeout(writeWhenAllowed, TYPING_REST_MS);
  else writeWhenAllowed();
}

/** Starts a newly opened screen at its top, which the router leaves undone when only the query changes. */
export function useStartAtTop(): void {
  const query = queryText(Object.fromEntries(useSearchParams()));
  useLayoutEffect(() => {
    if (query === asked.at(-1) || !asked.includes(query)) asked = [];
  }, [query]);
  useLayoutEffect(() => {
    if (entryState().shown) return;
    keepInEntry({ shown: true });
    scrollTo(0, 0);
  }, []);
}

/** The years to choose from. One that the address asks for is among them, games or not. */
export function yearOptions(years: readonly string[], chosen: string): { value: string; label: string }[] {
  return [...new Set([...years, chosen].filter(Boolean))].map((year) => ({ value: year, label: year }));
}
