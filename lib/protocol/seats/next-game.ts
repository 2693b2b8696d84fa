import { type Author, fingerprint, groupOf } from "../../format";
import { type Rules, rulesError, tidyRules, withPlayers } from "../../hearts";
import { sameJson } from "../../json";
import { at } from "../../lists";
import { chainOf, type GameSetup, newGame, withGroup } from "../game";
import type { Step } from "../log/entry-order";
import type { OpenGame } from "../read-game";
import type { GameState } from "../replay/replay";
import { changedRules, headStartsOf } from "../replay/sheet-facts";
import type { Entry, Game, Setup } from "../types";
import { headStartActions } from "./head-start";
import { isSeatChange } from "./table-change";

/** The rules that a table last agreed on. A higher target set only to play on after the end is not among them. */
function lastAgreedRules({ lines, opening, position }: GameState): Rules {
  const rules = { ...opening.rules };
  for (const { type, before, after } of lines) {
    if (type === "row" || (type === "rules" && before.over)) continue;
    for (const key of changedRules(before.rules, after.rules)) Object.assign(rules, { [key]: after.rules[key] });
  }
  // A target that was kept only for the totals' sake goes with the card values that it was made for.
  const agreed = lines.findLast((line) => line.type === "rules" && !line.before.over)?.after.rules ?? opening.rules;
  if (!sameJson(agreed.values, rules.values)) rules.target = withPlayers(agreed, rules.players).target;
  // Taking back a raised target can leave a game with no way to end.
  return rulesError(rules) || rules.players !== position.rules.players ? position.rules : tidyRules(rules);
}

/** The same table for another game: seated as they now sit, with the deal moving on. */
export function nextSetup({ state }: OpenGame): Pick<GameSetup, "rules" | "roster" | "firstDealer"> {
  const { seating, dealer } = state.position;
  return {
    rules: lastAgreedRules(state),
    roster: seating.map((place) => at(state.roster, place)),
    firstDealer: seating.indexOf(dealer),
  };
}

/** The same on every phone, so that Play again on two of them gives one game. `skipped` counts ids that were no use. */
export function nextGameId(lastId: string, skipped: number): string {
  return fingerprint([lastId, skipped]);
}

/** The log of a game that follows another. Whoever had a head start there has it again. */
export function followingLog(last: GameState, setup: Setup, id: string, author: Author): Entry[] {
  const who = setup.people.map(({ key }) => key);
  const had = headStartsOf(last);
  const headStarts = who.map((key) => had[last.keys.indexOf(key)] ?? 0);
  const actions = headStartActions(setup.rules, headStarts, who.indexOf(setup.dealer));
  const ids = [fingerprint(id), id];
  return chainOf([setup, ...actions.map((action) => ({ ...action, who }))], () => ids.pop() ?? id, author);
}

/** The game that Play again starts. */
export function nextGame(last: OpenGame, ids: { game: string; entry: string }, author: Author): Game {
  const { keys, position, steps, roster } = last.state;
  const setup = nextSetup(last);
  const people = position.seating.map((place) => ({ ...at(roster, place), key: at(keys, place) }));
  const count = (counts: (step: Step) => boolean): number => steps.filter(counts).length;
  const undone = (step: Step): Step => {
    const target = step.type === "undo" && steps.find(({ id }) => id === step.target);
    return target ? undone(target) : step;
  };
  const knew = {
    rules: count((step) => undone(step).type === "rules"),
    people: count((step) => undone(step).type === "seating" || isSeatChange(undone(step))),
    dealer: steps.length,
  };
  const action = { type: "setup", rules: setup.rules, people, dealer: at(keys, position.dealer), knew } as const;
  const renamed = last.game.renamed?.filter(({ key }) => people.some((person) => person.key === key)) ?? [];
  return {
    ...withGroup(newGame({ ...setup, id: ids.game, now: author.now }), groupOf(last.game), author.phone),
    ...(renamed.length > 0 && { renamed }),
    ...(last.game.visiting && { visiting: true }),
    log: followingLog(last.state, action, ids.entry, author),
  };
}
