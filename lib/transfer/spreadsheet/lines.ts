import type { Row, Rules } from "../../hearts";
import { at, range } from "../../lists";
import { explainDeal, type Slip } from "./explain";
import type { ScoreLine, SpreadsheetLine } from "./types";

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

export function checkLine(rules: Rules, { type, points, note, unclear }: ScoreLine): { row: Row; slip: Slip | null } {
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

/** A line with the points of these columns alone. */
export function among(seated: readonly number[], line: ScoreLine): ScoreLine {
  return seated.length === line.points.length
    ? line
    : { ...line, points: seated.map((column) => at(line.points, column)) };
}

/** Checks each line under the rules in force where it stands, among those who sit there. */
export function checkLines(opening: Rules, lines: readonly SpreadsheetLine[]): CheckedLine[] {
  let rules = opening;
  let seated = range(opening.players);
  return lines.flatMap((line, index): CheckedLine[] => {
    if ("rules" in line) rules = line.rules;
    seated = seatedAfter(seated, line);
    if (line.type === "carry") return [{ index, rules, seated, points: line.totals, row: null, slip: null }];
    if (!("points" in line)) return [];
    return [{ index, rules, seated, points: line.points, ...checkLine(rules, among(seated, line)) }];
  });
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
