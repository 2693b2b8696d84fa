import { renumberRow, type Row, type Rules, sidesOf } from "../../../hearts";
import { at, range, replaceAt, sum } from "../../../lists";
import type { ScoreLine, SpreadsheetLine } from "../types";
import { deckOf, explainDeal, type Slip } from "./explain-deal";

/** A line that scores, with the row that it is stored as and what is wrong with it. Carried totals have neither. */
export interface CheckedLine {
  /** Its place among the game's lines. */
  index: number;
  rules: Rules;
  points: number[];
  /** The columns of those at the table. The numbers in `row` and `slip` go by these. */
  seated: number[];
  row: Row | null;
  slip: Slip | null;
}

type Checked = { row: Row; slip: Slip | null };

/** Pooled partners both show their side's points, as in the app's own file, or else each shows a part of them. */
function checkPooled(rules: Rules, line: ScoreLine, seating: readonly number[]): Checked {
  const sides = sidesOf(rules, seating);
  const parts = sides.map((side) => side.map((seat) => at(line.points, seat)));
  const shared = parts.every(([own, partner]) => own === partner);
  const points = parts.map((part) => (shared ? at(part, 0) : sum(part)));
  const { row, slip } = checkLine({ ...rules, partners: null, players: 2 }, { ...line, points });
  const keepers = sides.map((side) => Math.min(...side));
  const forBoth = (numbers: number[]): number[] => line.points.map((_, seat) => at(numbers, seating.indexOf(seat) % 2));
  return {
    row: renumberRow(row, keepers, range(seating.length)) ?? row,
    slip:
      slip?.kind === "moon-not-scored"
        ? { ...slip, shooter: at(keepers, slip.shooter), scored: forBoth(slip.scored) }
        : slip,
  };
}

/** `seating` has the places of the line's points, clockwise. */
export function checkLine(rules: Rules, line: ScoreLine, seating = range(rules.players)): Checked {
  if (rules.partners === "pooled") return checkPooled(rules, line, seating);
  const { type, points, note, unclear } = line;
  const checked =
    type === "deal" ? explainDeal(rules, points) : { row: { adjust: points, ...(note ? { note } : {}) }, slip: null };
  return unclear ? { ...checked, slip: { kind: "unclear", cells: unclear } } : checked;
}

/** The columns of those at the table after a line, from left to right. */
export function seatedAfter(seated: number[], line: SpreadsheetLine): number[] {
  if (!("comes" in line || "goes" in line)) return seated;
  const staying = seated.filter((column) => !("goes" in line) || column !== line.goes);
  return "comes" in line ? [...staying, line.comes].sort((a, b) => a - b) : staying;
}

/** The same columns clockwise, which decides who are partners. */
function seatingAfter(seating: number[], line: SpreadsheetLine): number[] {
  if (line.type === "seating") return line.seating;
  if (line.type === "join")
    return seating.flatMap((column) => (column === line.beside ? [column, line.comes] : column));
  if (!("goes" in line)) return seating;
  return seating.flatMap((column) => (column !== line.goes ? column : "comes" in line ? line.comes : []));
}

/** A line with the points of these columns alone. */
export function among(seated: readonly number[], line: ScoreLine): ScoreLine {
  return seated.length === line.points.length
    ? line
    : { ...line, points: seated.map((column) => at(line.points, column)) };
}

/** The slip of a line of running totals, if the next line's slip is only its echo. */
function mistypedTotal(
  rules: Rules,
  line: SpreadsheetLine | undefined,
  next: SpreadsheetLine | undefined,
): Slip | null {
  if (line?.type !== "deal" || next?.type !== "deal" || !line.running) return null;
  const { points, running } = line;
  const { penaltySum: usual, bonusSum: bonus } = deckOf(rules);
  const sums = new Set([usual, rules.moonValue * (points.length - 1), -rules.moonValue].map((each) => each + bonus));
  const corrections = [...sums].flatMap((right) =>
    points.flatMap((point, seat) => {
      const by = right - sum(points);
      const mended = [replaceAt(points, seat, point + by), replaceAt(next.points, seat, at(next.points, seat) - by)];
      const isSound = mended.every((deal) => !explainDeal(rules, deal).slip);
      return isSound ? { seat, total: at(running, seat) + by, points: at(mended, 0) } : [];
    }),
  );
  const falls = [...points, ...next.points].some((point) => point < 0);
  const cancels = falls && sum(points) + sum(next.points) === 2 * (usual + bonus);
  return corrections.length > 0 || cancels ? { kind: "mistyped-total", corrections } : null;
}

/** Checks each line under the rules in force where it stands, among those who sit there. */
export function checkLines(opening: Rules, lines: readonly SpreadsheetLine[]): CheckedLine[] {
  let rules = opening;
  let seated = range(opening.players);
  let seating = seated;
  const checked = lines.flatMap((line, index): CheckedLine[] => {
    if ("rules" in line) rules = line.rules;
    seated = seatedAfter(seated, line);
    seating = seatingAfter(seating, line);
    if (line.type === "carry") return [{ index, rules, seated, points: line.totals, row: null, slip: null }];
    if (!("points" in line)) return [];
    const clockwise = seating.map((column) => seated.indexOf(column));
    return [{ index, rules, seated, points: line.points, ...checkLine(rules, among(seated, line), clockwise) }];
  });
  for (const [place, line] of checked.entries()) {
    const next = checked[place + 1];
    const slip = line.slip && next?.slip && mistypedTotal(line.rules, lines[line.index], lines[next.index]);
    if (slip) [line.slip, next.slip] = [slip, null];
  }
  return checked;
}

/** What a game's lines add up to, before any rule on the target. */
export function sumOfLines(lines: readonly SpreadsheetLine[]): number[] {
  return lines.reduce<number[]>((totals, line) => {
    if (line.type === "carry") return line.totals;
    if ("points" in line) return line.points.map((point, seat) => point + (totals[seat] ?? 0));
    if (!("comes" in line)) return totals;
    const total = line.type === "join" ? (line.total ?? totals[line.comes]) : totals[line.goes];
    return range(Math.max(totals.length, line.comes + 1)).map(
      (seat) => (seat === line.comes ? total : totals[seat]) ?? 0,
    );
  }, []);
}

/** How many deals have been played after each line, those behind carried totals included. */
export function dealsAfterEach(lines: readonly SpreadsheetLine[]): number[] {
  let deals = 0;
  return lines.map((line) => (deals = line.type === "carry" ? line.deals : deals + Number(line.type === "deal")));
}
