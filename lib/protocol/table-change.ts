import { isOver, MAX_DEALS, neighbour, numbersError, type Position, RANGES, rulesError } from "../hearts";
import { sameJson } from "../json";
import type { TableChange } from "./records";

/**
 * The table after a change, or null if the change does not fit this table.
 * `lastDealer` is whoever dealt last, unless the next dealer has since been named outright.
 */
export function changeTable(before: Position, change: TableChange, lastDealer: number | null): Position | null {
  const { rules, totals, deals } = before;
  switch (change.type) {
    case "seating": {
      const { seating } = change;
      if (seating.length !== rules.players || !before.seating.every((place) => seating.includes(place))) return null;
      return { ...before, seating, dealer: lastDealer === null ? before.dealer : neighbour(seating, lastDealer) };
    }
    case "rules":
      if (change.rules.players !== rules.players || rulesError(change.rules)) return null;
      return {
        ...before,
        rules: change.rules,
        passStep: sameJson(change.rules.passes, rules.passes) ? before.passStep : 0,
        // New rules hold from the next deal, so they can reopen a game but never end one.
        over: before.over && isOver(change.rules, totals, deals),
      };
    case "turn":
      if (change.dealer >= rules.players) return null;
      return { ...before, dealer: change.dealer, passStep: change.passStep % rules.passes.length };
    case "carry":
      if (change.dealer >= rules.players || change.deals > MAX_DEALS) return null;
      if (numbersError(rules, change.totals, RANGES.points)) return null;
      return {
        ...before,
        totals: change.totals,
        deals: change.deals,
        dealer: change.dealer,
        passStep: change.deals % rules.passes.length,
        over: isOver(rules, change.totals, change.deals),
      };
  }
}
