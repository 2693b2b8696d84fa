import type { Rules } from "../../hearts";
import { at, range } from "../../lists";
import { nameKey } from "../../protocol";
import { countKinds, kindOf } from "./cells";
import { type Block, sectionOf } from "./columns";
import type { Section } from "./section";
import type { Grid, GridRow } from "./types";
import { roleOf } from "./words";

function isName(cell: string): boolean {
  return kindOf(cell) === "word" && roleOf(cell) === null;
}

/** How many different names in a row stand over scores. */
function namesOver(row: GridRow, below: readonly GridRow[]): number {
  const scored = (column: number): boolean => {
    const { number, mark, word } = countKinds(below.map(({ cells }) => cells[column] ?? ""));
    return number + mark > word;
  };
  return new Set(row.cells.filter((cell, column) => isName(cell) && scored(column))).size;
}

function holdsScores(row: GridRow, next: GridRow | undefined): boolean {
  const { number, mark, word } = countKinds(row.cells);
  if (number === 0) return word === 0 && mark > 1;
  const first = row.cells.find(Boolean) ?? "";
  // "Game; 2", and "Hearts; 2026".
  if (!/\d/.test(first) && ["game", "date"].includes(roleOf(first) ?? "")) return false;
  if (number > 1 || word === 0) return true;
  return !row.cells.some((cell) => /^(19|20)\d\d$/.test(cell)) && !(next && namesOver(row, [next]) > 1);
}

/** Of the lines of text above some scores, the one that names the players. */
function headerAmong(texts: readonly GridRow[], scores: readonly GridRow[], first: boolean): GridRow | null {
  let best: { row: GridRow; merit: number } | null = null;
  for (const row of texts.slice(-6)) {
    const names = namesOver(row, scores.slice(0, 30));
    const { word } = countKinds(row.cells);
    // Further down, two words in a row are likelier a remark than a new section.
    const enough = first
      ? names > 0 && word > 1
      : names > 1 && (word > 2 || countKinds(at(scores, 0).cells).number < 4);
    if (!enough) continue;
    const capitals = row.cells.filter((cell) => /^\p{Lu}/u.test(cell)).length / row.cells.length;
    const merit = names + (row.cells.some((cell) => roleOf(cell) === "deal") ? 0.5 : 0) + capitals / 4;
    if (!best || merit >= best.merit) best = { row, merit };
  }
  return best?.row ?? null;
}

/** The first column of each section, where several stand side by side. */
function panelStarts({ header, rows }: Block): number[] {
  const named = range(header.length).filter((column) => isName(at(header, column)));
  const starts = [0];
  let seen: string[] = [];
  for (const [index, column] of named.entries()) {
    const name = nameKey(at(header, column));
    const after = (named[index - 1] ?? 0) + 1;
    const start = at(starts, starts.length - 1);
    if (new Set(seen).size > 1 && index + 1 < named.length) {
      const between = range(column - after).map((step) => after + step);
      const isDeal = (other: number): boolean => roleOf(header[other] ?? "") === "deal";
      const isEmpty = (other: number): boolean => !header[other] && rows.every(({ cells }) => !cells[other]);
      const again = seen.includes(name) && seen.includes(nameKey(at(header, at(named, index + 1))));
      const newDeals = between.some(isDeal) && range(after - start).some((step) => isDeal(start + step));
      if (again || newDeals || (named.length > 6 && seen.length > 2 && between.some(isEmpty))) {
        starts.push(between.find((other) => isEmpty(other) || isDeal(other)) ?? after);
        seen = [];
      }
    }
    seen.push(name);
  }
  return starts;
}

/** A section of its own for each panel. One that lacks a column of deals shares the first panel's. */
function panelsOf(block: Block): Block[] {
  const starts = panelStarts(block);
  if (starts.length === 1) return [block];
  const shared = block.header.findIndex((cell) => roleOf(cell) === "deal" || cell === "");
  return starts.map((start, index) => {
    const own = range((starts[index + 1] ?? block.header.length) - start).map((step) => start + step);
    const hasDeals = own.some((column) => roleOf(at(block.header, column)) === "deal");
    const columns = hasDeals || shared < 0 || shared >= Math.min(start, at(starts, 1)) ? own : [shared, ...own];
    const pick = (cells: readonly string[]): string[] => columns.map((column) => cells[column] ?? "");
    const ownText = (cells: string[]): string[] =>
      own.some((column) => cells[column]) ? cells.slice(start, start + own.length) : cells;
    return {
      key: `${block.key}.${start}`,
      header: pick(block.header),
      beside: block.beside.map(pick),
      rows: block.rows.map((row) => ({ ...row, cells: pick(row.cells), above: row.above.map(ownText) })),
    };
  });
}

/** Players as columns: a row of names, and a row for each deal. Without names, the numbers alone may do. */
export function* playersAsColumns({ rows }: Grid, rules: Rules): Generator<Section> {
  const runs: { texts: GridRow[]; scores: GridRow[] }[] = [];
  for (const [index, row] of rows.entries()) {
    const scored = holdsScores(row, rows[index + 1]);
    if (runs.length === 0 || (!scored && runs.at(-1)?.scores.length)) runs.push({ texts: [], scores: [] });
    runs.at(-1)?.[scored ? "scores" : "texts"].push(row);
  }

  let block: Block | null = null;
  for (const { texts, scores } of runs.filter((run) => run.scores.length > 0)) {
    const header = headerAmong(texts, scores, !block?.header.length);
    if (header || !block) {
      if (block) for (const panel of panelsOf(block)) yield sectionOf(panel, rules);
      const beside = texts.filter((row) => header && Math.abs(row.line - header.line) === 1).map((row) => row.cells);
      block = { key: String(at(scores, 0).line), header: header?.cells ?? [], beside, rows: [] };
    }
    for (const [index, row] of scores.entries()) {
      const above = index === 0 ? texts.slice(-8).map((text) => text.cells) : [];
      block.rows.push({ ...row, gap: row.gap || above.length > 0, above });
    }
  }
  if (block) for (const panel of panelsOf(block)) yield sectionOf(panel, rules);
}
