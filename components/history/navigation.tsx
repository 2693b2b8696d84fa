import { useSearchParams } from "next/navigation";
import { type ComponentProps, type ReactNode, useLayoutEffect, useSyncExternalStore } from "react";
import { AppLink } from "@/components/ui/button";
import type { GameSummary } from "@/lib/protocol";
import { useIsExample } from "./archive-context";

type Query = Record<string, string>;

/** What these screens keep in an entry of the browser's history, beside the router's own state. */
export interface EntryState {
  /** Set once the entry has been shown. From within, the entry before it is a screen of ours. */
  arrival?: "within" | "outside";
  /** The evening at the top of the list, and how far down the window it began. */
  listPlace?: { night: string; top: number };
}

export function entryState(): EntryState {
  return (history.state as EntryState | null) ?? {};
}

export function keepInEntry(state: EntryState): void {
  history.replaceState({ ...entryState(), ...state }, "");
}

function queryText(query: Query): string {
  const text = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== "")).toString();
  return text && `?${text}`;
}

/** Queries that the router has yet to show. It puts each back in the address as it catches up, stale or not. */
let asked: string[] = [];

/** Changes parts of the address without a new step for Back. An empty value removes its part. */
export function changeQuery(changes: Query): void {
  const query = { ...Object.fromEntries(new URLSearchParams(asked.at(-1) ?? location.search)), ...changes };
  asked.push(queryText(query));
  // Only a state without the router's own marks makes it read the new address.
  history.replaceState({ arrival: entryState().arrival }, "", location.pathname + queryText(query));
}

export interface Addresses {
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

const neverChanges = () => (): void => {};
let followed: string | null = null;

/** A link whose screen can come back to this one, at the same place. */
export function ArchiveLink(props: ComponentProps<typeof AppLink> & { href: string }): ReactNode {
  return <AppLink {...props} onClick={() => (followed = props.href)} />;
}

/**
 * Starts a newly opened screen at its top, which the router leaves undone when only the query changes.
 * Tells whether an `ArchiveLink` opened it: if not, a step back might lead out of the app.
 */
export function useArrival(): boolean {
  const shown = queryText(Object.fromEntries(useSearchParams()));
  useLayoutEffect(() => {
    if (shown === asked.at(-1) || !asked.includes(shown)) asked = [];
  }, [shown]);
  useLayoutEffect(() => {
    if (!entryState().arrival) {
      keepInEntry({ arrival: followed !== null && location.href.endsWith(followed) ? "within" : "outside" });
      scrollTo(0, 0);
    }
    followed = null;
  }, []);
  // React reads a store once more after the effects, and so sees the entry that the router has made by then.
  return useSyncExternalStore(neverChanges, () => entryState().arrival === "within");
}
