import {
  inRange,
  isOver,
  makeRules,
  MAX_DEALS,
  neighbour,
  optionsOf,
  passAt,
  type Position,
  RANGES,
  type Rules,
  rulesError,
  seatedTotals,
  sidesAreSet,
  sidesOf,
  tidyRules,
  withPlayers,
} from "../../hearts";
import { sameJson } from "../../json";
import { at, range, replaceAt, sum } from "../../lists";
import type { Step } from "../log/entry-order";
import type { SeatChange, Start, TableChange } from "../types";

/** Who sits where, by key, and what they have agreed on. It is all that a deal needs in order to be read. */
export interface Table {
  rules: Rules;
  seating: string[];
}

export type ChangeStep = Step & (TableChange | SeatChange);

export function isChange(step: Step): step is ChangeStep {
  return ["seating", "rules", "turn", "carry"].includes(step.type) || isSeatChange(step);
}

export function isSeatChange<T extends { type: string }>(
  action: T,
): action is Extract<T, { type: SeatChange["type"] }> {
  return ["join", "leave", "take-over"].includes(action.type);
}

/** Totals mean what they did, so another variant keeps the target, and the card values if it can be played with them. */
export function withSameScale(rules: Rules, players: number): Rules {
  const usual = withPlayers(rules, players);
  if (usual.preset === rules.preset) return usual;
  const options = { ...optionsOf(usual), target: rules.target };
  const candidates = [{ ...options, values: rules.values }, options].map((each) =>
    makeRules(usual.preset, players, each),
  );
  return candidates.find((each) => !rulesError(each)) ?? usual;
}

/** Only the rules that the step changed are taken from it, fitted to the table as it has turned out. */
function seatedWith(table: Table, seating: string[], step: Extract<ChangeStep, { rules: Rules }>): Table | null {
  const players = seating.length;
  if (!inRange(players, RANGES.players)) return null;
  const resized = withPlayers(table.rules, players);
  const own = step.rules.players === players;
  if (!step.changed) return own && !rulesError(step.rules) ? { rules: step.rules, seating } : null;
  const wanted = own || step.type !== "rules" ? step.rules : withPlayers(step.rules, players);
  const changes = Object.fromEntries(step.changed.map((key) => [key, wanted[key]]));
  const rules =
    own || step.type === "rules" ? tidyRules({ ...resized, ...changes, players }) : withSameScale(table.rules, players);
  // A person who has come or gone counts for more than the rules that came with them.
  const playable = [rules, ...(step.type === "rules" ? [] : [resized])].find((each) => !rulesError(each));
  return playable ? { rules: playable, seating } : null;
}

/** The table after a change, or null if the change does not fit it. */
export function tableAfter(table: Table, step: ChangeStep): Table | null {
  const { seating } = table;
  if ("from" in step && !seating.includes(step.from)) return null;
  if ("person" in step && seating.includes(step.person.key)) return null;
  switch (step.type) {
    case "seating": {
      const wanted = step.seating.map((place) => step.who[place] ?? "");
      if (wanted.includes("") || new Set(wanted).size < wanted.length) return null;
      if (step.by === null && wanted.length !== step.who.length) return null;
      // Anyone who has sat down unseen keeps their place.
      const movers = wanted.filter((key) => seating.includes(key));
      return { ...table, seating: seating.map((key) => (wanted.includes(key) ? (movers.shift() ?? key) : key)) };
    }
    case "rules":
      return seatedWith(table, seating, step);
    case "join": {
      const place = seating.indexOf(step.beside) + 1 || seating.length;
      return seatedWith(table, [...seating.slice(0, place), step.person.key, ...seating.slice(place)], step);
    }
    case "leave":
      return seatedWith(
        table,
        seating.filter((key) => key !== step.from),
        step,
      );
    case "take-over":
      return { ...table, seating: replaceAt(seating, seating.indexOf(step.from), step.person.key) };
    default:
      return table;
  }
}

/** The same position at another table. The pass that was announced stands if it can, and so does the dealer. */
export function seatedAt(before: Position, { rules, seating: keys }: Table, people: readonly string[]): Position {
  const seating = keys.map((key) => people.indexOf(key));
  const onward = range(before.seating.length).map((distance) => neighbour(before.seating, before.dealer, distance));
  const passes = range(before.rules.passes.length).map((ahead) => rules.passes.indexOf(passAt(before, ahead)));
  return {
    ...before,
    rules,
    seating,
    dealer: onward.find((place) => seating.includes(place)) ?? at(seating, 0),
    passStep: sameJson(rules.passes, before.rules.passes) ? before.passStep : (passes.find((step) => step >= 0) ?? 0),
  };
}

/** Once there are points, partners stay partners, and a pooled side has one total. Whoever takes a seat takes its side. */
function keepsSides(before: Position, after: Position, step: ChangeStep): boolean {
  if (step.type === "take-over" || !sidesAreSet(before)) return true;
  const sides = ({ rules, seating }: Position): string[] =>
    rules.partners
      ? sidesOf(rules, seating)
          .map((side) => `${rules.partners} ${side.sort().join()}`)
          .sort()
      : [];
  return sameJson(sides(before), sides(after));
}

/** The total that a start stands for at this table, unless it is the person's own. */
export function startingTotal(position: Position, start: Start): number | null {
  const totals = seatedTotals(position);
  if (start === "highest") return Math.max(...totals);
  // Rounding can give minus zero.
  return start === "average" ? Math.round(sum(totals) / totals.length) + 0 : start;
}

/**
 * The position after a change, or null if the change does not fit it. `people` has the key of each roster place.
 * `lastDealer` is whoever dealt last, unless the next dealer has since been named outright. `resting` is the table
 * before the people who last came or went.
 */
export function changeTable(
  before: Position,
  step: ChangeStep,
  people: readonly string[],
  lastDealer: number | null,
  resting = before,
): Position | null {
  const table = tableAfter({ rules: before.rules, seating: before.seating.map((place) => at(people, place)) }, step);
  if (!table?.seating.every((key) => people.includes(key))) return null;
  const turn = "resumes" in step && step.resumes ? resting : before;
  const after = { ...seatedAt(turn, table, people), totals: before.totals, over: before.over };
  const { rules, seating, totals, deals } = after;
  if (!keepsSides(before, after, step)) return null;
  const named = "dealer" in step ? step.who[step.dealer] : "";
  if (named === undefined) return null;
  const dealer = seating.find((place) => people[place] === named) ?? after.dealer;
  const ends = (position: Position): Position => ({
    ...position,
    over: (before.over && step.type !== "carry") || isOver(rules, seatedTotals(position), position.deals),
  });

  switch (step.type) {
    case "seating":
      return {
        ...after,
        dealer: lastDealer !== null && seating.includes(lastDealer) ? neighbour(seating, lastDealer) : dealer,
      };
    case "rules":
      return {
        ...after,
        passStep: sameJson(rules.passes, before.rules.passes) ? before.passStep : 0,
        // New rules hold from the next deal, so they can reopen a game but never end one.
        over: before.over && isOver(rules, seatedTotals(after), deals),
      };
    case "turn":
      return { ...after, dealer, passStep: step.passStep % rules.passes.length };
    case "carry": {
      if (step.deals > MAX_DEALS || step.totals.length !== step.who.length) return null;
      if (!step.totals.every((total) => inRange(total, RANGES.points))) return null;
      const carried = people.map((key, place) => step.totals[step.who.indexOf(key)] ?? at(totals, place));
      const split = (side: number[]): boolean => new Set(side.map((place) => carried[place])).size > 1;
      if (rules.partners === "pooled" && sidesOf(rules, seating).some(split)) return null;
      return ends({ ...after, totals: carried, deals: step.deals, dealer, passStep: step.deals % rules.passes.length });
    }
    case "leave":
      return ends(after);
    case "join":
    case "take-over": {
      const place = people.indexOf(step.person.key);
      const seat = step.type === "take-over" ? people.indexOf(step.from) : place;
      const total = (step.type === "join" ? startingTotal(before, step.total) : null) ?? at(totals, seat);
      if (!inRange(total, RANGES.points)) return null;
      // Past the end, coming back must not change a final total.
      const settled = before.over && totals[place] !== 0;
      return ends({
        ...after,
        totals: settled ? totals : replaceAt(totals, place, total),
        dealer: before.dealer === seat ? place : dealer,
      });
    }
  }
}
