import { groupBy } from "../../../lists";
import { type CellKind, countKinds, kindOf, scoreIn } from "../cells/cells";
import {
  countsUp,
  dealNumber,
  labelledDeal,
  labelRole,
  mentions,
  nameAndRole,
  type Role,
  roleOf,
} from "../cells/words";
import type { ColumnRole } from "../types";
import type { Block, BlockRow } from "./blocks";

/** What the first rows show of a column. `word` is what its heading says, and `holds` what "Åsa total" adds to a name. */
export interface Column {
  index: number;
  heading: string;
  /** Blank unless the heading can be a player's. */
  name: string;
  word: Role | null;
  holds: Role | null;
  /** Its heading names the queen, so that a tick in it is worth her points. */
  isQueen: boolean;
  cells: string[];
  kinds: Record<CellKind, number>;
}

/** One way to read some columns. Those that it leaves out are nothing. `doubt` is a column that nothing vouches for. */
export interface ColumnRoles {
  roles: Map<Column, ColumnRole>;
  doubt?: Column;
}

export const SAMPLE = 120;
const QUEEN = /queen|dam|spade|lady|maja|qs|\bq\b|♠/i;

/** Typed by hand, the names often begin at the margin though each row begins with a number, a date or a bullet. */
export function headingsOf({ header, rows }: Block): string[] {
  const cells = header?.cells ?? [];
  const sample = rows.slice(0, SAMPLE).filter((row) => !row.text && labelRole(row.cells[0] ?? "") !== "total");
  const short = sample.every((row) => row.cells.length === cells.length + 1) && cells[0] && !roleOf(cells[0]);
  const firsts = sample.map((row) => row.cells[0] ?? "");
  const areLabels = firsts.length > 0 && firsts.every((cell) => ["date", "mark"].includes(kindOf(cell)));
  // The other way round, a date or a word such as "Players:" may lead up to them.
  const leads = kindOf(cells[0] ?? "") === "date" || roleOf(cells[0] ?? "") === "player";
  const long = sample.every((row) => row.cells.length === cells.length - 1 && kindOf(row.cells[0] ?? "") === "number");
  if (leads && long && (roleOf(cells[1] ?? "") || !countsUp(firsts.map(dealNumber), 2))) return cells.slice(1);
  return short && (areLabels || countsUp(firsts.map(dealNumber), 2)) ? ["", ...cells] : cells;
}

/** Where the scores begin at the margin, a word before one row's has pushed them a column on. It goes after them. */
export function moveLabelsLast({ header, rows }: Block): void {
  const scored = rows.filter(({ text }) => !text);
  const width = header?.cells.length ?? scored[0]?.cells.length ?? 0;
  const startsAtMargin = ({ cells }: BlockRow): boolean =>
    cells.length === width && kindOf(cells[0] ?? "") === "number";
  const hasLabel = ({ cells: [first = "", ...rest] }: BlockRow): boolean =>
    rest.length === width && (kindOf(first) === "word" || first === "=") && countKinds(rest).word === 0;
  const labelled = scored.filter(hasLabel);
  if (roleOf(header?.cells[0] ?? "") || scored.filter(startsAtMargin).length < labelled.length) return;
  for (const row of labelled) row.cells = [...row.cells.slice(1), ...row.cells.slice(0, 1)];
}

/** The first rows, and each later one that is the first to reach a column: a fifth player may come late. */
export function sampleOf(rows: readonly BlockRow[]): BlockRow[] {
  let width = 0;
  return rows.filter(({ cells, text }, index) => {
    const isWider = !text && cells.length > width;
    if (isWider) width = cells.length;
    return index < SAMPLE || isWider;
  });
}

/** The columns that add up another column row by row, whatever their headings say. */
export function runningTotals(columns: readonly Column[]): Column[] {
  const values = columns.slice(0, 40).map(({ cells }) => cells.slice(0, 24).map((cell) => scoreIn(cell).value));
  const totals = values.map((own) =>
    values.some((points) => {
      const rows = own.flatMap((total, row) =>
        total === null ? [] : { rise: total - (points[row] ?? 0), before: own[row - 1] ?? 0 },
      );
      const added = rows.filter(({ rise, before }) => rise === before && before !== 0).length;
      return (
        added > 0 &&
        added + rows.filter(({ rise }) => rise === 0).length > rows.length * 0.7 &&
        points !== own &&
        points.some(Boolean) &&
        added >= rows.length / 3
      );
    }),
  );
  const found = columns.filter((_, index) => totals[index]);
  return found.length > 1 && found.length <= columns.length / 2 ? found : [];
}

export function columnsOf({ header, around, rows }: Block, headings: string[], indices: number[]): Column[] {
  const sample = sampleOf(rows).filter(
    (row) =>
      !row.text &&
      !row.cells.some((cell, index) => labelRole(cell) === "total" || (index === 0 && roleOf(cell) === "other")),
  );
  const beside = around.filter(
    ({ line, cells }) =>
      header &&
      Math.abs(line - header.line) === 1 &&
      cells.length > 1 &&
      !headings.some((cell) => (labelledDeal(cell) === 1 && roleOf(cell) === "deal") || cell === "1"),
  );
  // "Åsa ♥" and "Åsa ♠" are one person's, if everyone has such a pair.
  const firstWord = (heading: string): string => heading.replace(/[ _].*/, "");
  const twins = groupBy(
    headings.filter((heading) => /[ _]/.test(heading) && !roleOf(heading)),
    firstWord,
  );
  const areParts = twins.size > 2 && [...twins.values()].every(({ length }) => length > 1);
  return indices.map((index) => {
    const heading = headings[index] ?? "";
    const cells = sample.map((row) => row.cells[index] ?? "");
    const under = beside.map((row) => roleOf(row.cells[index] ?? "")).find(Boolean) ?? null;
    const word =
      /^dag$/i.test(heading) && mentions(headings.join(), "month") ? "date" : heading ? roleOf(heading) : under;
    // One word among numbers, such as "x" or "away", stands for no score.
    const words = new Set(cells.filter((cell) => kindOf(cell) === "word"));
    const isQueen = QUEEN.test([heading, ...beside.map((row) => row.cells[index])].join(" "));
    const isSign = words.size === 1 && (isQueen || countKinds(cells).number > 0);
    const kinds = countKinds(isSign ? cells.map((cell) => (words.has(cell) ? "-" : cell)) : cells);
    const named = !word && kindOf(heading) === "word" ? nameAndRole(heading) : { name: "", holds: null };
    if (areParts && !named.holds) named.name = firstWord(named.name);
    return { index, heading, word, ...named, holds: named.holds ?? under, isQueen, cells, kinds };
  });
}

export function isScored({ kinds }: Column): boolean {
  return kinds.number + kinds.mark >= kinds.word + kinds.date;
}

export function mostly({ cells }: Column, test: (cell: string) => unknown): boolean {
  const written = cells.filter((cell) => /[\p{L}\d]/u.test(cell));
  return written.filter(test).length > written.length / 2;
}

export function withRole(role: ColumnRole, columns: readonly (Column | undefined)[]): [Column, ColumnRole][] {
  return columns.flatMap((column) => (column ? [[column, role]] : []));
}
