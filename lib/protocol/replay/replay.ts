import { isDeal, openingPosition, type Position, rulesError, sidesOf, winnersOf } from "../../hearts";
import { range } from "../../lists";
import { fail, ok, type Result } from "../../result";
import { isInForce, type Steps, stepsOf } from "../log/entry-order";
import { idleIn, type ResolvedLine, resolveLines } from "../log/resolve-lines";
import { isChange, type Table } from "../seats/table-change";
import { type Ending, type Game, MAX_PEOPLE, type RosterPlace } from "../types";
import { keyOf, openedWith, openingOf, placeOf, setupsIn, uniquePeople } from "./opening";
import { type Line, type ReplayError, type RowLine, scoreItems, tableSeenBy, withStarts } from "./score-sheet";

export type GameStatus = "playing" | Ending;

export interface GameState extends Omit<Steps, "byId" | "inTurn"> {
  /** Everyone who has sat at the table, in the order in which they came. */
  roster: RosterPlace[];
  /** The key of each roster place. */
  keys: string[];
  lines: Line[];
  /** The table before the first line. */
  opening: Position;
  /** The table after the last line: rules in force, seating, totals, next dealer and pass. */
  position: Position;
  /** Those who get a place: they sat at the table when the game ended, or sit there now. */
  seated: number[];
  /** The same people by side. Without partners each is a side alone. */
  sides: number[][];
  /** Deals that count, those carried over from paper included. */
  deals: number;
  ending: Ending | null;
  status: GameStatus;
  /** Roster places; empty unless the game is finished. */
  winners: number[];
  /** The ids of steps whose line has been removed, or dropped by an answer. */
  idle: string[];
  /** Changes whenever the log does. */
  head: string | null;
}

export function isRowLine(line: Line): line is RowLine {
  return line.type === "row";
}

/** The deals that count, without adjustments and changes at the table. */
export function countedDeals(state: Pick<GameState, "lines">): RowLine[] {
  return state.lines.filter(isRowLine).filter((line) => line.counted && isDeal(line.row));
}

/** Whether the next deal is the first with these cards and hands, so that the table has to prepare the deck. */
export function isNewDeck(state: Pick<GameState, "lines" | "position">): boolean {
  const deckOf = ({ rules }: Position): string =>
    [rules.players, rules.decks, rules.removed, rules.kitty, rules.dummy, rules.blind].join(";");
  const last = countedDeals(state).at(-1);
  return !last || deckOf(last.before) !== deckOf(state.position);
}

function dealsAfter(counted: number, line: Line): number {
  if (line.type === "carry") return line.deals;
  return isRowLine(line) && line.counted && isDeal(line.row) ? counted + 1 : counted;
}

/** Everything that is not stored about a game follows from this one function. */
export function replay(game: Game): Result<GameState, ReplayError> {
  const log = stepsOf(game);
  if (!log.ok) return log;
  const { steps, heads, branches, inTurn, waiting, needsUpdate } = log.value;
  for (const { rules, people, firstDealer } of [[], ...setupsIn(steps).map((setup) => [setup])].map((setups) =>
    openingOf(game, setups),
  )) {
    const badRules = rulesError(rules);
    if (badRules) return fail(badRules);
    const seats = [people.length, uniquePeople(people).length];
    if (seats.some((count) => count !== rules.players) || firstDealer >= rules.players)
      return fail({ kind: "broken-log", entry: null });
  }

  const resolved = withStarts(resolveLines(log.value), steps);
  const tables = new Map<ResolvedLine, Table>();
  const changes: ResolvedLine[] = [];
  // Of all the steps, only set-ups and answers about changes bear on the table that an author saw.
  const changeIds = new Set(steps.filter(isChange).map(({ id }) => id));
  const decisions = steps.filter(
    (step) => step.type === "setup" || (step.type === "answer" && step.drop.some((id) => changeIds.has(id))),
  );
  for (const item of inTurn ? [] : resolved) {
    if (item.written.some(({ first }) => isChange(first))) changes.push(item);
    else if (item.step) tables.set(item, tableSeenBy(game, decisions, changes, item));
  }
  const first = openingOf(game, setupsIn(steps));
  const { opening, items } = openedWith(first, resolved);

  const introduced = [...steps.filter(isInForce), ...steps].flatMap((step) =>
    "person" in step ? [step.person] : "people" in step ? step.people : [],
  );
  const known = [...opening.people, ...first.people, ...introduced];
  const later = items.flatMap((item) =>
    item.step && "person" in item.step ? [item.step.person.key] : (tables.get(item)?.seating ?? []),
  );
  const keys = [...new Set([...opening.people.map(keyOf), ...later])];
  const people = keys.flatMap((key) => known.find((person) => person.key === key) ?? []);
  if (inTurn && keys.length > MAX_PEOPLE) return fail({ kind: "too-many-people", max: MAX_PEOPLE });

  const start = { ...openingPosition(opening.rules, opening.firstDealer), totals: keys.map(() => 0) };
  const lines = scoreItems(start, keys, items, tables);
  // One phone alone can only have written what fits. Two may not, and a merge must never fail.
  const misfit = inTurn && lines.find((line) => line.misfit)?.misfit;
  if (misfit) return fail(misfit);

  const position = lines.at(-1)?.after ?? start;
  const stop = steps.findLast((step) => isInForce(step) && (step.type === "end" || step.type === "reopen"));
  const ending = stop?.type === "end" ? stop.how : null;
  // A game whose totals went on to a new one has no winner: that game gives the win.
  const over = position.over && ending !== "continued";
  // Nor has one with a format 1 fork, whatever the shared part of its log says.
  const status = branches.length > 0 ? "playing" : over ? "finished" : (ending ?? "playing");
  const atEnd = (position.over && lines.findLast((line) => !line.before.over)?.after) || position;
  const seated = range(keys.length).filter((place) => atEnd.seating.includes(place));
  return ok({
    steps,
    heads,
    branches,
    waiting,
    needsUpdate,
    idle: resolved.flatMap(idleIn),
    head: heads.join(" ") || null,
    roster: people.map((person) => placeOf(game, person)),
    keys,
    lines,
    opening: start,
    position,
    seated,
    sides: sidesOf(atEnd.rules, atEnd.rules.partners ? atEnd.seating : seated),
    deals: lines.reduce(dealsAfter, 0),
    ending,
    status,
    winners: status === "finished" ? winnersOf(atEnd.rules, position.totals, atEnd.seating) : [],
  });
}
