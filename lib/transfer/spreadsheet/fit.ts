import { makeRules, penaltySum, type Rules, rulesError, withPlayers } from "../../hearts";
import { at, getOrInsert, sum } from "../../lists";
import { scoreIn } from "./cells";
import { addsUp } from "./explain";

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

export function asPoints(scores: Scores): number[][] {
  return scores.map((row) => row.map((score) => score ?? 0));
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
export function fitOf(rules: Rules, deals: readonly number[][]): number {
  let best = 0;
  for (const variant of [rules, ...USUAL_RULES]) {
    best = Math.max(best, deals.filter((points) => addsUp(variant, points)).length);
    if (best > deals.length / 2) break;
  }
  return best;
}

export function isDealLike(rules: Rules, points: number[]): boolean {
  return fitOf(rules, [points]) > 0;
}

/** Whether cells hold enough to be a deal's points or running totals, rather than counts or places. */
export function weighsAsDeal(rules: Rules, cells: readonly string[]): boolean {
  const points = cells.map((cell) => scoreIn(cell).value ?? 0);
  return sum(points.map(Math.abs)) >= penaltySum(rules) || isDealLike(rules, points);
}

export function bestFit(rules: Rules, scores: Scores): number {
  return Math.max(fitOf(rules, asPoints(scores)), fitOf(rules, asSteps(scores)));
}
