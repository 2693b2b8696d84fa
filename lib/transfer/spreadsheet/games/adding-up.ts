import { makeRules, RANGES, type Rules, rulesError, withPlayers } from "../../../hearts";
import { at, getOrInsert, groupBy, sum } from "../../../lists";
import { addsUp, deckOf } from "./explain-deal";

/** A player's numbers down the rows, with null where the cell is blank or a dash. */
export type Scores = readonly (readonly (number | null)[])[];

export const CLASSIC = makeRules("classic", 4);

/** A spreadsheet is laid out the same way whatever was played, so it is also tried against the usual variants. */
export const USUAL_RULES: readonly Rules[] = [
  CLASSIC,
  makeRules("classic", 4, { bonus: "JD" }),
  makeRules("black-maria", 4),
  makeRules("spot", 4),
];

const fitted = new WeakMap<Rules, Map<number, Rules>>();

/** The same agreement at a table of another size. */
export function rulesFor(rules: Rules, players: number): Rules {
  if (players === rules.players) return rules;
  const bySize = getOrInsert(fitted, rules, () => new Map<number, Rules>());
  return getOrInsert(bySize, players, () => {
    const kept = withPlayers(rules, players);
    return rulesError(kept) ? makeRules(kept.preset, players) : kept;
  });
}

export function pointsOf(row: Scores[number]): number[] {
  return row.map((score) => score ?? 0);
}

export function asPoints(scores: Scores): number[][] {
  return scores.map(pointsOf);
}

export function sumsOf(rows: readonly number[][]): number[] {
  return (rows[0] ?? []).map((_, seat) => sum(rows.map((row) => row[seat] ?? 0)));
}

export function medianOf(numbers: readonly number[]): number {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

/** The steps between running totals. A blank there means that the total stands. */
export function asSteps(scores: Scores): number[][] {
  const totals: number[] = [];
  return scores.map((row) =>
    row.map((total, seat) => {
      const before = totals[seat] ?? 0;
      totals[seat] = total ?? before;
      return at(totals, seat) - before;
    }),
  );
}

/** How many of the rows add up as deals, under the given rules or the usual variant that suits them best. */
export function dealsAddingUp(rules: Rules, deals: readonly number[][]): number {
  let best = 0;
  // Seven or more play with two decks.
  const seats = Math.min(deals[0]?.length ?? 0, RANGES.players.max);
  for (const variant of [seats > 6 ? rulesFor(rules, seats) : rules, ...USUAL_RULES]) {
    best = Math.max(best, deals.filter((points) => addsUp(variant, points)).length);
    if (best > deals.length / 2) break;
  }
  return best;
}

export function isDealLike(rules: Rules, points: number[]): boolean {
  return dealsAddingUp(rules, [points]) > 0;
}

/** Whether scores are enough to be a deal's points or running totals, rather than counts or places. */
export function weighsAsDeal(rules: Rules, points: number[]): boolean {
  return sum(points.map(Math.abs)) >= deckOf(rules).penaltySum || isDealLike(rules, points);
}

export function mostAddingUp(rules: Rules, scores: Scores): number {
  return Math.max(dealsAddingUp(rules, asPoints(scores)), dealsAddingUp(rules, asSteps(scores)));
}

/** Whether most rows have one sum, as deals do under any house's card values. */
export function isSteady(deals: readonly number[][]): boolean {
  const alike = [...groupBy(deals, sum)].filter(([total]) => total > 0);
  return alike.some(([, rows]) => rows.length > 2 && rows.length >= deals.length * 0.6);
}

/** Whether someone is at the target, and no further past it than a game ends. */
export function isAtTarget({ target, moonValue }: Rules, totals: readonly number[]): boolean {
  const highest = Math.max(...totals);
  return target !== null && highest >= target && highest < target * 1.5 + moonValue;
}

/** Whether totals are what some number of deals come to. */
export function isWholeDeals(rules: Rules, totals: readonly number[]): boolean {
  const deals = sum(totals) / deckOf(rules).penaltySum;
  return deals > 1 && Number.isInteger(deals);
}

export function isResult(rules: Rules, totals: readonly number[]): boolean {
  return isAtTarget(rules, totals) && isWholeDeals(rules, totals);
}

/** Whether any deals and moons at all come to these totals. A drop from the target can leave any sum. */
export function canBeTotals(rules: Rules, totals: readonly number[]): boolean {
  const { penaltySum, bonusSum } = deckOf(rulesFor(rules, Math.min(totals.length, RANGES.players.max)));
  const divisor = (a: number, b: number): number => (b === 0 ? Math.abs(a) : divisor(b, a % b));
  const step = [penaltySum, bonusSum, rules.moon === "off" ? 0 : rules.moonValue].reduce(divisor);
  return rules.exactTarget !== "off" || isWholeDeals(rules, totals) || sum(totals) % step === 0;
}

/** Whether the numbers are a ranking: 1, 2, 3, 4 in any order, with ties. */
export function arePlaces(scores: Scores[number]): boolean {
  const given = scores.filter((score) => score !== null && score !== 0);
  return (
    given.includes(1) && given.length > 1 && given.every((score) => Number(score) > 0 && Number(score) <= scores.length)
  );
}

function areTotals(rules: Rules, scores: Scores): boolean {
  return dealsAddingUp(rules, asSteps(scores)) > dealsAddingUp(rules, asPoints(scores));
}

/** Whether the rows, as points or as running totals, reach the target with the last deal and no sooner. */
export function endsAtLast(rules: Rules, written: Scores): boolean {
  const played = written[0]?.map((_, seat) => written.some((row) => row[seat] !== null)) ?? [];
  const scores = played.length > rules.players ? written.map((row) => row.filter((_, seat) => played[seat])) : written;
  const isSubtotal = (points: number[]): boolean => isWholeDeals(rules, points) && !isDealLike(rules, points);
  const deals = areTotals(rules, scores) ? asSteps(scores) : asPoints(scores).filter((points) => !isSubtotal(points));
  return isAtTarget(rules, sumsOf(deals)) && !isAtTarget(rules, sumsOf(deals.slice(0, -1)));
}

/**
 * What the game says of a line between some rows and the next. Totals that run on are one game, and one that is over
 * is followed by another. It is a weaker sign that the target is reached by both parts together, or by the last alone.
 */
export function atLine(
  rules: Rules,
  before: Scores,
  after: Scores,
): "runs-on" | "over" | "ends-together" | "ends-alone" | null {
  const first = pointsOf(after[0] ?? []);
  const step = at(asSteps([before.at(-1) ?? [], after[0] ?? []]), 1);
  if (!isDealLike(rules, first) && isDealLike(rules, step)) return "runs-on";
  if (endsAtLast(rules, before) || (isDealLike(rules, first) && areTotals(rules, before))) return "over";
  if (endsAtLast(rules, [...before, ...after])) return "ends-together";
  return endsAtLast(rules, after) ? "ends-alone" : null;
}
