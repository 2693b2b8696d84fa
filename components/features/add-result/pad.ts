import { inRange, RANGES, type Rules } from "@/lib/hearts";
import { sum } from "@/lib/lists";
import { deckOf, explainDeal, type Slip } from "@/lib/transfer/spreadsheet/games/explain-deal";

/** What the numbers on a score pad can be. */
export const WAYS = ["final", "points", "running"] as const;
export type Way = (typeof WAYS)[number];

/** One line of the pad, by seat. Null is a blank, and NaN is text that is no whole number. */
export type Typed = readonly (number | null)[];

export function isBlank(line: Typed): boolean {
  return line.every((cell) => cell === null);
}

export function isNumber(cell: number | null): boolean {
  return cell === null || inRange(cell, RANGES.points);
}

/** Each line's points. A blank is no points, which among running totals means that the total stands. */
export function pointsOf(way: Way, lines: readonly Typed[]): number[][] {
  let totals: number[] = [];
  return lines.map((line) => {
    const points = line.map((cell, seat) => (cell === null ? 0 : cell - (way === "running" ? (totals[seat] ?? 0) : 0)));
    totals = points.map((point, seat) => point + (totals[seat] ?? 0));
    return points;
  });
}

export function totalsOf(deals: readonly (readonly number[])[], seats: number): number[] {
  return Array.from({ length: seats }, (_, seat) => sum(deals.map((points) => points[seat] ?? 0)));
}

/** What a deal gives in all, if every deal and moon gives a multiple of that. */
function stepOf(rules: Rules): number | null {
  const { penaltySum, bonusSum } = deckOf(rules);
  const isEven = bonusSum === 0 && rules.moonValue === penaltySum && rules.exactTarget === "off";
  return isEven && rules.partners !== "pooled" ? penaltySum : null;
}

export type Doubt = { kind: "totals"; sum: number; step: number } | { kind: "deal"; deal: number; slip: Slip };

/** The first sign of a slip, on the pad or in typing it. Pads do have them, so it only warns. */
export function doubtIn(rules: Rules, way: Way, deals: readonly number[][]): Doubt | null {
  if (way === "final") {
    const [step, all] = [stepOf(rules), sum(deals.flat())];
    return step && all % step !== 0 ? { kind: "totals", sum: all, step } : null;
  }
  for (const [index, points] of rules.partners === "pooled" ? [] : deals.entries()) {
    const { slip } = explainDeal(rules, points);
    if (slip) return { kind: "deal", deal: index + 1, slip };
  }
  return null;
}

export function canBeNegative(rules: Rules): boolean {
  return deckOf(rules).bonusSum < 0 || (rules.moon !== "add" && rules.moon !== "off");
}
