import { type Rules, rulesError } from "../hearts";
import { sameJson } from "../json";
import { at } from "../lists";
import type { GameSetup } from "./game";
import { changedRules } from "./lines";
import type { OpenGame } from "./read-record";
import type { Action } from "./records";
import type { GameState } from "./replay";

/** The rules that a table last agreed on. A higher target set only to play on after the end is not among them. */
function lastAgreedRules({ game, state }: OpenGame): Rules {
  const rules = { ...game.rules };
  for (const { type, before, after } of state.lines) {
    if (type !== "rules" || before.over) continue;
    for (const key of changedRules(before.rules, after.rules)) Object.assign(rules, { [key]: after.rules[key] });
  }
  // Taking back a raised target can leave a game with no way to end.
  return rulesError(rules) ? state.position.rules : rules;
}

/** The same table for another game: seated as they now sit, with the deal moving on. */
export function nextSetup(open: OpenGame): Pick<GameSetup, "rules" | "roster" | "firstDealer"> {
  const { seating, dealer } = open.state.position;
  return {
    rules: lastAgreedRules(open),
    roster: seating.map((place) => at(open.game.roster, place)),
    firstDealer: seating.indexOf(dealer),
  };
}

/** How a new table's log begins. A pass that the old table had put right stays so, if the cycle is the same. */
export function carryOver({ deals, position }: GameState, rules: Rules, totals: number[], dealer: number): Action[] {
  const { passStep } = position;
  const strayed = sameJson(rules.passes, position.rules.passes) && passStep !== deals % rules.passes.length;
  return [{ type: "carry", totals, deals, dealer }, ...(strayed ? [{ type: "turn", dealer, passStep } as const] : [])];
}
