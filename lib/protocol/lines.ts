import { isCardDeal, isDeal, lowestSeats, QUEEN, type Row, type Rules } from "../hearts";
import { sameJson } from "../json";
import type { OpenGame } from "./read-record";
import { countedDeals, type GameState, type Line } from "./replay";

/** Who took the queen of spades, if the row says. */
export function queenTaker(row: Row): number | null {
  return isCardDeal(row) ? (row.cards?.[QUEEN] ?? null) : null;
}

/** Those with the lowest total. Nobody leads while all are level. */
export function leadersOf(totals: readonly number[]): number[] {
  const lowest = lowestSeats(totals);
  return lowest.length < totals.length ? lowest : [];
}

/** Whether a line has points in it, rather than a change at the table. */
export function hasScores(line: Line): boolean {
  return line.type === "row" || line.type === "carry";
}

/** Whether a line is a row after the end of the game, which stays in the sheet but does not count. */
export function isPastEnd(line: Line): boolean {
  return line.type === "row" && !line.counted;
}

/** Whether a deal has been played, here or before the totals were carried over. */
export function isBegun({ lines }: GameState): boolean {
  return lines.some((line) => line.type === "carry" || (line.type === "row" && isDeal(line.row)));
}

export function changedRules(before: Rules, after: Rules): (keyof Rules)[] {
  return (Object.keys(after) as (keyof Rules)[]).filter((key) => !sameJson(before[key], after[key]));
}

/** The deals in which a player shot the moon, and how often they took the queen: null unless that is known. */
export function featsOf(state: GameState, place: number): { moons: number[]; queens: number | null } {
  const deals = countedDeals(state);
  const takers = deals.map((line) => queenTaker(line.row));
  const queens = takers.filter((taker) => taker === place).length;
  const allKnown = state.deals > 0 && takers.filter((taker) => taker !== null).length === state.deals;
  return {
    moons: deals.filter((line) => line.shooter === place).map((line) => line.after.deals),
    queens: allKnown ? queens : null,
  };
}

const LONGEST_SITTING = 8 * 60;

/** From the start to the last deal that counts. Null for a game that was typed in afterwards, or slept on. */
export function minutesPlayed({ game, state }: OpenGame): number | null {
  const deals = new Set(countedDeals(state).map((line) => line.id));
  const last = state.inEffect.findLast((entry) => entry.type === "record" && deals.has(entry.id));
  const minutes = last ? Math.round((last.at - game.createdAt) / 60_000) : 0;
  return minutes > 0 && minutes <= LONGEST_SITTING ? minutes : null;
}
