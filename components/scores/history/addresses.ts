import type { GameSummary } from "@/lib/protocol";
import { useSearchParams } from "next/navigation";

export type Query = Record<string, string>;

export function queryText(query: Query): string {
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
