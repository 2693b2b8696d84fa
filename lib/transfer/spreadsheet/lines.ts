import type { Row, Rules } from "../../hearts";
import { explainDeal, type Slip } from "./explain";
import type { ScoreLine, SpreadsheetLine } from "./types";

/** A line that scores, with the row that it is stored as and what is wrong with it. Carried totals have neither. */
export interface CheckedLine {
  /** Its place among the game's lines. */
  index: number;
  rules: Rules;
  points: number[];
  row: Row | null;
  slip: Slip | null;
}

export function checkLine(rules: Rules, { type, points, note, unclear }: ScoreLine): { row: Row; slip: Slip | null } {
  const checked =
    type === "deal" ? explainDeal(rules, points) : { row: { adjust: points, ...(note ? { note } : {}) }, slip: null };
  return unclear ? { ...checked, slip: { kind: "unclear", cells: unclear } } : checked;
}

/** Checks each line under the rules in force where it stands. */
export function checkLines(opening: Rules, lines: readonly SpreadsheetLine[]): CheckedLine[] {
  let rules = opening;
  return lines.flatMap((line, index): CheckedLine[] => {
    if (line.type === "rules") rules = line.rules;
    if (line.type === "carry") return [{ index, rules, points: line.totals, row: null, slip: null }];
    return "points" in line ? [{ index, rules, points: line.points, ...checkLine(rules, line) }] : [];
  });
}

/** What a game's lines add up to, before any rule on the target. */
export function sumOfLines(lines: readonly SpreadsheetLine[]): number[] {
  return lines.reduce<number[]>((totals, line) => {
    if (line.type === "carry") return line.totals;
    return "points" in line ? line.points.map((point, seat) => point + (totals[seat] ?? 0)) : totals;
  }, []);
}

/** How many deals have been played after each line, those behind carried totals included. */
export function dealsAfterEach(lines: readonly SpreadsheetLine[]): number[] {
  let deals = 0;
  return lines.map((line) => (deals = line.type === "carry" ? line.deals : deals + Number(line.type === "deal")));
}
