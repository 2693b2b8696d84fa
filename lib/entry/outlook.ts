import {
  cardValue,
  meetsEnd,
  moonValueOf,
  penaltyCards,
  penaltySum,
  type Position,
  type Rules,
  seatedTotals,
  winnersOf,
} from "../hearts";

/** How the next deal could end the game. */
export type Outlook = { kind: "tie-break" } | { kind: "last-deal" } | { kind: "near-target"; places: number[] };

/** The most that one player can get in a deal. */
function worstDeal(rules: Rules): number {
  if (rules.moon === "off") return penaltySum(rules);
  const allButOne = penaltySum(rules) - Math.min(...penaltyCards(rules).map((card) => cardValue(rules, card)));
  const worst = rules.moonNeedsBonus ? penaltySum(rules) : allButOne;
  return rules.moon === "subtract" ? worst : Math.max(worst, moonValueOf(rules, rules.sun));
}

export function outlookOf(position: Position): Outlook | null {
  const { rules, totals, deals, seating } = position;
  const level = winnersOf(rules, totals, seating).length > (rules.partners ? 2 : 1);
  if (rules.ties === "play-on" && level && meetsEnd(rules, seatedTotals(position), deals)) return { kind: "tie-break" };
  if (rules.maxDeals !== null && deals + 1 >= rules.maxDeals) return { kind: "last-deal" };
  if (rules.target === null) return null;
  // Landing exactly on the target may drop the total instead.
  const near = rules.target - worstDeal(rules) + (rules.exactTarget === "off" ? 0 : 1);
  const places = seating.filter((place) => (totals[place] ?? 0) >= near);
  return places.length > 0 ? { kind: "near-target", places } : null;
}
