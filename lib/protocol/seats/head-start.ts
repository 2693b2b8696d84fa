import { type Rules, sidesOf } from "../../hearts";
import { at, range } from "../../lists";
import type { Action } from "../types";

/** What opens the log of a game with head starts: nothing if there are none. Pooled partners share the larger one. */
export function headStartActions(rules: Rules, headStarts: readonly number[], dealer: number): Action[] {
  if (headStarts.every((points) => points === 0)) return [];
  const pools = sidesOf({ partners: rules.partners === "pooled" ? "pooled" : null }, range(headStarts.length));
  const totals = headStarts.map((_, place) => {
    const pool = pools.find((each) => each.includes(place)) ?? [place];
    return 0 - Math.max(...pool.map((own) => at(headStarts, own)));
  });
  return [{ type: "carry", totals, deals: 0, dealer, headStart: true }];
}
