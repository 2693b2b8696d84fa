import { at, range } from "../lists";
import type { Rules } from "./rules";

/** What is left of a total that has landed exactly on the target. */
export function droppedTotal({ exactTarget }: Rules, total: number): number {
  return { off: total, half: Math.floor(total / 2), zero: 0 }[exactTarget];
}

/** The totals after a row, with any that land exactly on the target dropped. */
export function addPoints(rules: Rules, totals: readonly number[], points: readonly number[]): number[] {
  return totals.map((before, seat) => {
    const total = before + at(points, seat);
    return total === rules.target && total !== before ? droppedTotal(rules, total) : total;
  });
}

/** Among `seated`, or else among everyone. */
export function lowestSeats(totals: readonly number[], seated: readonly number[] = range(totals.length)): number[] {
  const lowest = Math.min(...seated.map((seat) => at(totals, seat)));
  return totals.flatMap((total, seat) => (total === lowest && seated.includes(seat) ? [seat] : []));
}

/** Places from 1, lowest total first. Equal totals share a place. */
export function placesOf(totals: readonly number[]): number[] {
  return totals.map((total) => 1 + totals.filter((other) => other < total).length);
}

export function meetsEnd({ target, maxDeals }: Rules, totals: readonly number[], deals: number): boolean {
  return (target !== null && totals.some((total) => total >= target)) || (maxDeals !== null && deals >= maxDeals);
}

export function isOver(rules: Rules, totals: readonly number[], deals: number): boolean {
  return meetsEnd(rules, totals, deals) && (rules.ties === "shared" || lowestSeats(totals).length === 1);
}
