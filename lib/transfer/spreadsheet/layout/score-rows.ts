import { cardValue, QUEEN, type Rules } from "../../../hearts";
import { at, sum } from "../../../lists";
import { scoreIn } from "../cells/cells";
import { labelledDeal, labelRole, mentions } from "../cells/words";
import { captionDate, findDate } from "../dates/dates";
import { arePlaces, isDealLike, pointsOf, type Scores, weighsAsDeal } from "../games/adding-up";
import type { RowRole } from "../types";
import type { BlockRow } from "./blocks";
import type { Column } from "./columns";

/** What is written beside a row's scores. */
export interface Beside {
  deal: string;
  game: string;
  date: string;
  dealer: string;
  gap: boolean;
  note?: string;
  place?: string;
  told?: RowRole;
  /** Where the players are rows, the entry's column. */
  column?: Column;
}

export type Row = Pick<BlockRow, "id" | "line" | "cells" | "text"> & Beside;

/** One row of scores with the players across, whichever way the file had it. */
export interface Entry extends Beside {
  lines: number[];
  kind: "deal" | "total" | "adjust" | "carry" | "other";
  /** One for each name. A score is null where nothing is written. */
  cells: string[];
  scores: (number | null)[];
  unclear: string[];
  number: number | null;
  /** Words beside the scores that are not a deal's number. */
  label: string;
  /** The line of text above, which may begin a game or be a remark in one. `told` says that the person calls it a title. */
  title?: { id: string; line: number; text: string; gap: boolean; told: boolean };
  /** The words in each player's column on that line, if it has no others. */
  over?: string[];
  /** The game does not say which of the two that line is. */
  unsettled?: boolean;
  /** Where each score has its own name, the seats in the order in which they were written. */
  order?: number[];
}

/** Any number of games among the same names. */
export interface Section {
  names: string[];
  entries: Entry[];
}

export function scoresOf(entries: readonly Entry[]): Scores {
  return entries.filter(({ kind }) => kind !== "total").map(({ scores }) => scores);
}

/** A cell with its parts added. A tick in the queen's column is worth the queen. */
export function scoreOf(rules: Rules, { cells }: Row, columns: readonly Column[]): string {
  if (columns.length === 1) return cells[at(columns, 0).index] ?? "";
  const parts = columns.map(({ index, isQueen }) => {
    const cell = (cells[index] ?? "").replace(/^(no|nej|false|falskt)$/i, "");
    const isTick = isQueen && /^(1|x|q|d|yes|ja|true|sant)$/i.test(cell);
    return isTick ? String(cardValue(rules, QUEEN)) : cell;
  });
  return parts.find((part) => !scoreIn(part).clear) ?? String(sum(parts.map((part) => scoreIn(part).value ?? 0)));
}

/** How often a column takes a new value. Blanks repeat the value above, as merged cells do. */
export function changesIn(cells: readonly string[]): number {
  return cells.filter(Boolean).filter((cell, index, given) => cell !== given[index - 1]).length;
}

/** Of some lines of text, the one most like a game's title. */
export function titleAmong(rows: readonly Row[]): Entry["title"] {
  const lines = rows.map(({ id, line, cells, told }) => {
    return { id, line, text: cells.filter(Boolean).join(" "), gap: rows.some(({ gap }) => gap), told: Boolean(told) };
  });
  return (
    lines.findLast(({ told }) => told) ??
    lines.findLast(({ text }) => mentions(text, "game", "table")) ??
    lines.findLast(({ text }) => captionDate(text)) ??
    lines.findLast(({ text }) => /[\p{L}\d]/u.test(text))
  );
}

/** `labels` are cells that may say what kind of row this is. */
export function entryOf(rules: Rules, lines: number[], cells: string[], beside: Beside, labels: string[] = []): Entry {
  const { deal, game, date, dealer, gap, told, column, place, note = "" } = beside;
  const read = cells.map(scoreIn);
  const [scores, unclear] = [read.map(({ value }) => value), cells.filter((_, seat) => !read[seat]?.clear)];
  const points = pointsOf(scores);
  // A spread that adds fields is many times slower, and this runs for every row.
  const entry: Entry = {
    deal,
    game,
    date,
    dealer,
    gap,
    told,
    column,
    place,
    lines,
    kind: "deal",
    cells,
    scores,
    unclear,
    number: null,
    label: "",
  };
  if (findDate(deal)) entry.date ||= deal;
  else if (labelRole(deal) === "game") entry.game ||= deal;
  else entry.number = labelledDeal(deal);
  if (told === "total" || told === "adjust" || told === "carry")
    return { ...entry, kind: told, number: null, label: note };
  // A sum dragged across the whole row adds up the deals' numbers too.
  if (!told && labels.some((label) => /^(totalt?|sum|summa):?$/i.test(label)))
    return { ...entry, kind: "total", number: null };
  if (told || entry.number !== null) return entry;

  for (const label of [deal, ...labels]) {
    const role = labelRole(label);
    if (role === "game" || role === "table") entry.game ||= label;
    else if (role === "total" || role === "points") return { ...entry, kind: "total" };
    else if (role === "adjust" || role === "carry") return { ...entry, kind: role, label: note || label };
    // "Moon: Bo" over a deal's points is a deal, and "Queens" over how many each took is not.
    else if (role === "other" || role === "card") {
      const isDeal = mentions(label, "card") && !mentions(label, "total", "points") && weighsAsDeal(rules, points);
      if (!isDeal) return { ...entry, kind: "other" };
    } else if (role === null && /\p{L}/u.test(label) && !findDate(label)) entry.label ||= label;
  }
  if (labelRole(note) === "adjust") return { ...entry, kind: "adjust", label: note };
  // One word over and over, such as "away", is no remark.
  const words = new Set(unclear.filter((cell) => /^\D*\p{L}\D*$/u.test(cell)));
  const isRemark = words.size >= Math.max(cells.filter(Boolean).length - unclear.length, 1);
  return ((arePlaces(scores) && !scores.includes(0)) || isRemark) && !isDealLike(rules, points)
    ? { ...entry, kind: "other" }
    : entry;
}
