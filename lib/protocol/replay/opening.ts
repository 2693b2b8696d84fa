import { openingPosition, type Position, type Rules, rulesError, withPlayers } from "../../hearts";
import { at } from "../../lists";
import { openingKeys, type Step } from "../log/entry-order";
import type { ResolvedLine } from "../log/resolve-lines";
import { changeTable, isChange, isSeatChange } from "../seats/table-change";
import type { Game, Person, RosterPlace, Setup } from "../types";

/** The table that a game begins with. */
export interface Opening {
  rules: Rules;
  /** Clockwise. */
  people: Person[];
  /** An index into `people`. */
  firstDealer: number;
}

/** A game's own opening, or else that of its set-ups: each part from the one that knew most of it, and of equals the last. */
export function openingOf(game: Game, setups: readonly Setup[]): Opening {
  if (setups.length === 0) {
    const people = openingKeys(game).map((key, place) => ({ ...at(game.roster, place), key }));
    return { rules: game.rules, people, firstDealer: game.firstDealer };
  }
  const best = (part: keyof Setup["knew"]): Setup =>
    setups.reduce((most, setup) => (setup.knew[part] >= most.knew[part] ? setup : most));
  const { people, rules: seated } = best("people");
  const rules = withPlayers(best("rules").rules, people.length);
  const firstDealer = people.findIndex(({ key }) => key === best("dealer").dealer);
  return { rules: rulesError(rules) ? seated : rules, people, firstDealer: Math.max(firstDealer, 0) };
}

/** A person's roster place, under their latest name. */
export function placeOf(game: Game, person: Person): RosterPlace {
  const { playerId, name } = game.renamed?.find(({ key }) => key === person.key) ?? person;
  return { playerId, name };
}

export const keyOf = ({ key }: Person): string => key;
export const setupsIn = (steps: readonly Step[]): Extract<Step, { type: "setup" }>[] =>
  steps.filter((step) => step.type === "setup");

/** People who come and go before the first line with points are simply part of the opening, or not. */
export function openedWith(opening: Opening, items: ResolvedLine[]): { opening: Opening; items: ResolvedLine[] } {
  const begins = items.findIndex(({ step }) => step && ("row" in step || step.type === "carry"));
  const early = items.slice(0, begins < 0 ? undefined : begins).filter((item) => item.step);
  const simple = early.every(({ step, versions }) => versions.length === 1 && !(step?.type === "join" && step.total));
  const changes = early.flatMap(({ step }) => (step && isChange(step) ? [step] : []));
  if (!simple || !changes.some(isSeatChange)) return { opening, items };

  const people = uniquePeople([
    ...opening.people,
    ...changes.flatMap((step) => ("person" in step ? [step.person] : [])),
  ]);
  const keys = people.map(keyOf);
  let position: Position | null = { ...openingPosition(opening.rules, opening.firstDealer), totals: keys.map(() => 0) };
  for (const step of changes) position &&= changeTable(position, step, keys, null);
  if (position?.passStep !== 0) return { opening, items };
  const { rules, seating, dealer } = position;
  return {
    opening: { rules, people: seating.map((place) => at(people, place)), firstDealer: seating.indexOf(dealer) },
    items: items.filter((item) => !early.includes(item)),
  };
}

export function uniquePeople(people: readonly Person[]): Person[] {
  return people.filter((person, index) => people.findIndex(({ key }) => key === person.key) === index);
}
