import type { Rules } from "../../../hearts";
import { at } from "../../../lists";
import { namedLine } from "../cells/named-scores";
import { mentions } from "../cells/words";
import { captionDate, hasYear } from "../dates/dates";
import { type Candidate, endOf } from "../games/candidates";
import type { Answers, Grid, GridRow } from "../types";
import { isText } from "./blocks";
import { isSure, readTab, type ReadTab } from "./find-games";

function lineOf({ typed, cells }: GridRow): string {
  return typed ?? cells.join(", ");
}

function gamesOf({ blocks }: ReadTab): Candidate[] {
  return blocks.flatMap(({ games }) => games.filter(isSure));
}

function linesOf(games: readonly Candidate[]): Set<number> {
  return new Set(games.flatMap(({ entries }) => entries.flatMap(({ lines }) => lines)));
}

/** The stretches of text that no game uses and that may hold one. */
function unreadStretches(tab: ReadTab): GridRow[][] {
  const used = linesOf(gamesOf(tab));
  const headers = new Set(tab.blocks.map(({ header, games }) => games.some(isSure) && header?.line));
  const stretches: GridRow[][] = [[]];
  for (const row of tab.rows) {
    if (!used.has(row.line) && !headers.has(row.line) && isText(row)) stretches.at(-1)?.push(row);
    else if (stretches.at(-1)?.length) stretches.push([]);
  }
  return stretches.filter((rows) => {
    const lines = rows.map(lineOf);
    // A lone line right over the headings is their title, and undated totals sum up the game beside them.
    if (rows.length === 1 && headers.has(at(rows, 0).line + 1)) return false;
    const hasScores = lines.some((line) => /\d([\s;,|]+\d{1,3}\b){2}/.test(line.slice(0, 100)) || namedLine(line));
    return hasScores && (lines.some(captionDate) || !mentions(at(lines, 0), "total"));
  });
}

/**
 * A tab is cut into cells in one way, so a typed note beside a table, or a table in a note, is left as text.
 * That text is read again by itself, and becomes a tab of its own if the game confirms it.
 */
export async function readMixedTab(grid: Grid, index: number, rules: Rules, answers: Answers): Promise<ReadTab[]> {
  const whole = readTab(grid, index, rules, answers);
  const stretches = unreadStretches(whole);
  if (stretches.length === 0) return [whole];
  const { rowsOfText } = await import("../cells/delimited");
  const lines = stretches.flatMap((rows) => rows.flatMap((row, place) => (row.gap || place === 0 ? [null, row] : row)));
  const text = lines.map((row) => (row ? lineOf(row) : "")).join("\n");
  const rows = rowsOfText(text, (place) => lines[place]?.line ?? 0);
  const ends = new Set(gamesOf(whole).map(endOf));
  const found = gamesOf(readTab({ ...grid, rows }, index, rules, {}));
  const used = linesOf(found.filter((game) => (game.evidence === "result" ? !ends.has(endOf(game)) : game.fit > 1)));
  // What follows the last scores, after a blank line or from a date on, is the title of the next game.
  const moved = new Set(
    stretches.flatMap((own) => {
      const last = own.findLastIndex(({ line }) => used.has(line));
      const end = own.findIndex((row, place) => place > last && (row.gap || captionDate(lineOf(row))));
      return last < 0 ? [] : own.slice(0, end < 0 ? undefined : end).map(({ line }) => line);
    }),
  );
  if (moved.size === 0) return [whole];
  // A title's year holds for both.
  const years = grid.rows.filter(
    (row) =>
      isText(row) && hasYear(lineOf(row)) && !captionDate(lineOf(row)) && !used.has(row.line) && row.cells.length < 3,
  );
  const parts = [grid.rows.filter(({ line }) => !moved.has(line)), rows.filter(({ line }) => moved.has(line))];
  const firstLine = (tab: ReadTab): number => gamesOf(tab)[0]?.entries[0]?.lines[0] ?? 0;
  const tabs = parts.map((own) => {
    const sorted = [...new Map([...own, ...years].map((row) => [row.line, row])).values()].sort(
      (a, b) => a.line - b.line,
    );
    const spaced = sorted.map((row, place) => ({ ...row, gap: row.line > (sorted[place - 1]?.line ?? row.line) + 1 }));
    return readTab({ ...grid, rows: spaced }, index, rules, answers);
  });
  return tabs.filter((tab) => tab.rows.length > 0).sort((a, b) => firstLine(a) - firstLine(b));
}
