import { FORMAT } from "../../../format";
import { MAX_DEALS, RANGES, type Rules } from "../../../hearts";
import { at, range } from "../../../lists";
import {
  type Action,
  chainOf,
  type Game,
  type GameState,
  type GameStatus,
  isPastEnd,
  type Person,
  replay,
  type RosterPlace,
  type TableChange,
} from "../../../protocol";
import { IMPORT } from "../../../records/repeats/outline";
import { type CheckedLine, checkLines } from "../games/check-lines";
import type { ScoreLine, SeatMove, SpreadsheetGame, SpreadsheetLine } from "../types";

/** What the person made of a marked line: kept as written, left out, or written anew. */
export type Fix = "keep" | "remove" | ScoreLine;

/** What the person has changed in the preview of one game. */
export interface Choices {
  include?: boolean;
  rules?: Rules;
  date?: string | null;
  /** For a game that is nearly like a stored one: which of them is right, or that they are two. */
  right?: "stored" | "read" | "two";
  /** What a game that stops short of its end counts as. */
  short?: GameStatus;
  /** Whether deals played after the target was reached count. */
  playedOn?: boolean;
  /** By the index of the line. */
  fixes?: Readonly<Record<number, Fix | undefined>>;
}

/** Unless the person says so, an import gives nobody a win, and puts no old game among those to continue. */
export const USUAL_SHORT = "abandoned";

/** A result is how a game ended, whatever target it was played to. */
export function isResult({ lines, status }: Pick<SpreadsheetGame, "lines" | "status">): boolean {
  return status === null && lines.length === 1 && lines[0]?.type === "carry" && lines[0].deals === 0;
}

/** An action whose people are keyed by their column. `who` has the keys that its numbers go by, if people come and go. */
type Planned = Action & { who?: string[] };

function plannedChange(line: TableChange | SeatMove): Action {
  const person = (column: number): Person => ({ playerId: null, name: "", key: String(column) });
  switch (line.type) {
    case "join":
      return {
        type: "join",
        person: person(line.comes),
        beside: String(line.beside),
        total: line.total,
        rules: line.rules,
        ...("resumes" in line && { resumes: true }),
      };
    case "leave":
      return { type: "leave", from: String(line.goes), rules: line.rules, ...("resumes" in line && { resumes: true }) };
    case "take-over":
      return { type: "take-over", person: person(line.comes), from: String(line.goes) };
    default:
      return line;
  }
}

/** A game as it would be stored. */
export interface Plan {
  rules: Rules;
  actions: Planned[];
  lines: CheckedLine[];
  /** For each line of `state`, its index among the game's lines. Null for the change of rules that plays on. */
  kept: (number | null)[];
  state: GameState;
  /** Whether it stops before its rules end it, and how many rows go on after they do. */
  isShort: boolean;
  rowsPastEnd: number;
}

/** The spreadsheet's column for each roster place of a plan's state. */
export function columnsOf({ state }: Plan): number[] {
  return state.keys.map(Number);
}

/** Everything about a game that a plan leaves open. */
export interface Placing {
  id: string;
  /** One for each column. */
  roster: RosterPlace[];
  date: string | null;
  /** The moment at which the whole game is taken to be played. */
  moment: number;
  newId: () => string;
}

export function gameOf(
  { time, firstDealer }: Pick<SpreadsheetGame, "time" | "firstDealer">,
  { rules, actions }: Pick<Plan, "rules" | "actions">,
  { moment, newId, roster, ...placing }: Placing,
): Game {
  const editedAt = { roster: moment, date: moment, deleted: moment };
  const named = actions.map((action) =>
    "person" in action ? { ...action, person: { ...action.person, ...at(roster, Number(action.person.key)) } } : action,
  );
  // No phone wrote these deals down, so none can undo them by a stray tap.
  const log = chainOf(named, newId, { phone: IMPORT, now: moment });
  return {
    format: FORMAT,
    ...placing,
    roster: roster.slice(0, rules.players),
    rules,
    firstDealer,
    time: placing.date === null ? null : time,
    createdAt: moment,
    deletedAt: null,
    editedAt,
    log,
  };
}

/** What a plan needs of a game, be it from a file or typed in from paper. */
type Written = Pick<SpreadsheetGame, "players" | "lines" | "rules" | "status" | "time" | "firstDealer">;

function stateOf(game: Written, rules: Rules, actions: Action[]): GameState {
  let count = 0;
  const roster = game.players.map((name) => ({ playerId: null, name }));
  const placing = { id: "", roster, date: "", moment: 0, newId: () => String(count++) };
  const state = replay(gameOf(game, { rules, actions }, placing));
  if (!state.ok) throw new Error(`A spreadsheet was read that cannot be replayed: ${state.error.kind}`);
  return state.value;
}

/** Rules under which the rows after the end count: the roundest target that only the last reaches, if there is one. */
function rulesToPlayOn(rules: Rules, stateUnder: (rules: Rules) => GameState): Rules {
  const endless = { ...rules, target: null, maxDeals: MAX_DEALS };
  if (rules.target === null) return endless;
  const unlimited = { ...rules, maxDeals: null };
  if (!stateUnder(unlimited).lines.some(isPastEnd)) return unlimited;

  const { lines, position } = stateUnder(endless);
  const highest = Math.max(rules.target, ...lines.flatMap(({ before }) => before.totals));
  // A table that plays on from exactly the target ends only past it.
  const steps = highest === rules.target ? [1] : [50, 10, 1];
  const raised = steps.map((step) => (Math.floor(highest / step) + 1) * step);
  const target = raised.find((each) => each <= Math.max(...position.totals)) ?? at(raised, 0);
  // The table never agreed on this target, so nobody drops for landing on it.
  const exactTarget = position.totals.includes(target) ? "off" : rules.exactTarget;
  return target > RANGES.target.max ? endless : { ...unlimited, target, exactTarget };
}

/** The log that gives a spreadsheet's game, with the person's choices. No number changes but by one of their fixes. */
export function planGame(game: Written, choices: Choices = {}): Plan {
  const rules = choices.rules ?? game.rules;
  const fixed = game.lines.map((line, index): SpreadsheetLine => {
    const fix = choices.fixes?.[index];
    return typeof fix === "object" ? fix : line;
  });
  // The totals after a mistyped one are right, so the next deal gives back what a correction adds.
  for (const { index, slip, points } of choices.fixes ? checkLines(rules, game.lines) : []) {
    const [fix, next] = [choices.fixes?.[index], fixed[index + 1]];
    if (
      slip?.kind !== "mistyped-total" ||
      typeof fix !== "object" ||
      next?.type !== "deal" ||
      next !== game.lines[index + 1]
    )
      continue;
    fixed[index + 1] = {
      ...next,
      points: next.points.map((point, seat) => point + at(points, seat) - at(fix.points, seat)),
    };
  }
  const lines = checkLines(rules, fixed);
  const rows = new Map(lines.map((line) => [line.index, line]));
  const included = range(fixed.length).filter((index) => choices.fixes?.[index] !== "remove");
  const kept: Plan["kept"] = [...included];
  const everyone = range(game.players.length);
  const changing = game.lines.some((line) => "comes" in line || "goes" in line);
  const numbered = (columns: number[]): Pick<Planned, "who"> => (changing ? { who: columns.map(String) } : {});
  const actions = included.flatMap((index): Planned[] => {
    const [line, checked] = [at(fixed, index), rows.get(index)];
    if ("points" in line)
      return checked?.row ? [{ type: "record", row: checked.row, ...numbered(checked.seated) }] : [];
    return [{ ...plannedChange(line), ...(("dealer" in line || "seating" in line) && numbered(everyone)) }];
  });

  const asRuled = stateOf(game, rules, actions);
  // People who came and went before the first row are part of the opening, and have no lines.
  kept.splice(0, kept.length - asRuled.lines.length);
  const rowsPastEnd = asRuled.lines.filter(isPastEnd).length;
  const countsAll = rowsPastEnd > 0 && game.status === null && (choices.playedOn ?? true);
  if (countsAll) {
    // As at the table, the rules change where the game ended: earlier drops stand, and so does the next game's target.
    const end = asRuled.lines.findIndex(isPastEnd);
    const stateUnder = (later: Rules): GameState =>
      stateOf(game, rules, [...actions.slice(0, end), { type: "rules", rules: later }, ...actions.slice(end)]);
    actions.splice(end, 0, { type: "rules", rules: rulesToPlayOn(at(asRuled.lines, end).before.rules, stateUnder) });
    kept.splice(end, 0, null);
  }
  const isShort = !asRuled.position.over;
  // Totals that went on to a new table give no winner, even past the target.
  const handedOn = game.status === "continued";
  const how = isShort
    ? (choices.short ?? game.status ?? (isResult(game) ? "finished" : USUAL_SHORT))
    : handedOn
      ? "continued"
      : "finished";
  if (!isShort && !countsAll && !handedOn) return { rules, actions, lines, kept, state: asRuled, isShort, rowsPastEnd };
  const endsItself = countsAll && stateOf(game, rules, actions).position.over;
  if (how !== "playing" && !endsItself) actions.push({ type: "end", how });
  return { rules, actions, lines, kept, state: stateOf(game, rules, actions), isShort, rowsPastEnd };
}
