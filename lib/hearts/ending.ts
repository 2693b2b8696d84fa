import { at, range, sum } from "../lists";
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

/** Those who win or lose together: partners, who sit opposite, or else each player alone. `seating` is clockwise. */
export function sidesOf({ partners }: Pick<Rules, "partners">, seating: readonly number[]): number[][] {
  return partners
    ? [0, 1].map((side) => seating.filter((_, seat) => seat % 2 === side))
    : seating.map((place) => [place]);
}

/** The totals that decide the places. Separate partners each have their side's sum. */
export function decidingTotals(
  { partners }: Pick<Rules, "partners">,
  totals: readonly number[],
  sides: readonly number[][],
): number[] {
  if (partners !== "separate") return [...totals];
  const sideOf = (place: number): number[] => sides.find((side) => side.includes(place)) ?? [place];
  return totals.map((_, place) => sum(sideOf(place).map((partner) => at(totals, partner))));
}

/** Those of `seating` who would win if the game ended now. */
export function winnersOf(rules: Rules, totals: readonly number[], seating = range(totals.length)): number[] {
  return lowestSeats(decidingTotals(rules, totals, sidesOf(rules, seating)), seating);
}

/** Places from 1, lowest total first. Equal totals share a place. */
export function placesOf(totals: readonly number[]): number[] {
  return totals.map((total) => 1 + totals.filter((other) => other < total).length);
}

/** Each side's place and the total that decides it. Two sides come first and second, however many sit in them. */
export function rankedSides(
  rules: Pick<Rules, "partners">,
  totals: readonly number[],
  sides: readonly number[][],
): { side: number[]; total: number; rank: number }[] {
  const deciding = decidingTotals(rules, totals, sides);
  const own = sides.map((side) => at(deciding, at(side, 0)));
  return placesOf(own).map((rank, index) => ({ side: at(sides, index), total: at(own, index), rank }));
}

export function meetsEnd({ target, maxDeals }: Rules, totals: readonly number[], deals: number): boolean {
  return (target !== null && totals.some((total) => total >= target)) || (maxDeals !== null && deals >= maxDeals);
}

/** `totals` are those of the table, clockwise. */
export function isOver(rules: Rules, totals: readonly number[], deals: number): boolean {
  const oneSide = rules.partners ? 2 : 1;
  return meetsEnd(rules, totals, deals) && (rules.ties === "shared" || winnersOf(rules, totals).length === oneSide);
}
