import type { Rules } from "../hearts";
import { at } from "../lists";
import type { GameSetup } from "./game";
import type { OpenGame } from "./read-record";

/** The rules that a table last agreed on. A higher target set only to play on after the end is not among them. */
export function lastAgreedRules({ game, state }: OpenGame): Rules {
  const changes = state.lines.filter((line) => line.type === "rules" && !line.before.over);
  return changes.at(-1)?.after.rules ?? game.rules;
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
