import { at, range } from "../../lists";
import { nameKey } from "../../protocol";
import type { WrittenDate } from "./dates";
import type { SheetGame } from "./types";

/** A game as it stands in the file, before its date is settled and its deals are checked. */
export interface Found extends Pick<
  SheetGame,
  "key" | "players" | "lines" | "firstDealer" | "reading" | "statedTotals"
> {
  written: WrittenDate | null;
  /** Whether points and totals were too near to call. */
  unsure: boolean;
  /** How surely this is Hearts: by deals that add up, by a row of final totals, or only by its looks. */
  evidence: "deals" | "result" | "looks" | "none";
  /** Deals that add up. */
  fit: number;
  from: number;
  to: number;
  own?: Pick<SheetGame, "rules" | "status">;
}

/** Lines that are part of no game. */
export function noGame(key: string, from: number, to: number): Found {
  const blank = { players: [], lines: [], firstDealer: 0, reading: null, statedTotals: null, written: null };
  return { key, ...blank, unsure: false, evidence: "none", fit: 0, from, to };
}

export function seatNamed(players: readonly string[], written: string): number | null {
  const keys = players.map(nameKey);
  const starting = range(keys.length).filter((seat) => written && at(keys, seat).startsWith(nameKey(written)));
  return starting.find((seat) => keys[seat] === nameKey(written)) ?? (starting.length === 1 ? at(starting, 0) : null);
}
