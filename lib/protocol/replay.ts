import {
  type DealError,
  isDeal,
  lowestSeats,
  openingPosition,
  playRow,
  type Position,
  type Row,
  rulesError,
  type RulesError,
  type ScoredRow,
} from "../hearts";
import { fail, ok, type Result } from "../result";
import { type Branch, followLog, isTree } from "./branches";
import type { Ending, Game, TableChange } from "./records";
import { changeTable } from "./table-change";
import { type Item, type LogError, type Timeline, timelineOf } from "./timeline";

interface Placed {
  id: string;
  before: Position;
  after: Position;
}

export type RowLine = Placed & ScoredRow & { type: "row"; row: Row };
export type ChangeLine = Placed & TableChange;
/** One line of the score sheet. A deal's number is its `after.deals`. */
export type Line = RowLine | ChangeLine;

export type GameStatus = "playing" | Ending;

export interface GameState extends Omit<Timeline, "items"> {
  lines: Line[];
  /** The table after the last line: rules in force, seating, totals, next dealer and pass. */
  position: Position;
  /** Deals that count, those carried over from paper included. */
  deals: number;
  status: GameStatus;
  /** Roster places; empty unless the game is finished. */
  winners: number[];
  head: string | null;
  /** Empty unless two copies disagree. Until one is chosen, the state is that of the last line they share. */
  branches: Branch[];
}

export type ReplayError = LogError | RulesError | (DealError & { deal: number });

export function isRowLine(line: Line): line is RowLine {
  return line.type === "row";
}

/** The deals that count, without adjustments and changes at the table. */
export function countedDeals(state: Pick<GameState, "lines">): RowLine[] {
  return state.lines.filter(isRowLine).filter((line) => line.counted && isDeal(line.row));
}

function dealsAfter(counted: number, line: Line): number {
  if (line.type === "carry") return line.deals;
  return isRowLine(line) && line.counted && isDeal(line.row) ? counted + 1 : counted;
}

function scoreItems(opening: Position, items: readonly Item[]): Result<Line[], ReplayError> {
  const lines: Line[] = [];
  let lastDealer: number | null = null;
  for (const item of items) {
    const before = lines.at(-1)?.after ?? opening;
    if (item.type === "row") {
      const played = playRow(before, item.row);
      if (!played.ok) return fail({ ...played.error, deal: before.deals + 1 });
      lines.push({ ...item, ...played.value.scored, before, after: played.value.after });
      if (isDeal(item.row)) lastDealer = before.dealer;
    } else {
      const after = changeTable(before, item, lastDealer);
      if (!after) return fail({ kind: "broken-log", entry: item.id });
      lines.push({ ...item, before, after });
      if ("dealer" in item) lastDealer = null;
    }
  }
  return ok(lines);
}

/** Everything that is not stored about a game follows from this one function. */
export function replay(game: Game): Result<GameState, ReplayError> {
  const { rules, roster, firstDealer, log } = game;
  const badRules = rulesError(rules);
  if (badRules) return fail(badRules);
  if (roster.length !== rules.players || firstDealer >= rules.players || !isTree(log)) {
    return fail({ kind: "broken-log", entry: null });
  }

  const { entries, head, branches } = followLog(log);
  const timeline = timelineOf(entries);
  if (!timeline.ok) return timeline;
  const { items, ...history } = timeline.value;
  const opening = openingPosition(rules, firstDealer);
  const scored = scoreItems(opening, items);
  if (!scored.ok) return scored;

  const lines = scored.value;
  const position = lines.at(-1)?.after ?? opening;
  const deals = lines.reduce(dealsAfter, 0);
  // A disputed game has no winner yet, whatever the shared part of its log says.
  const settled = branches.length === 0;
  // Nor has one whose totals went on to a new table: that game gives the win.
  const over = position.over && history.ending !== "continued";
  const status = !settled ? "playing" : over ? "finished" : (history.ending ?? "playing");
  const winners = status === "finished" ? lowestSeats(position.totals) : [];
  return ok({ ...history, lines, position, deals, status, winners, head, branches });
}
