import { inRange, RANGES } from "../../../hearts";
import { sum } from "../../../lists";
import { findDate } from "../dates/dates";
import type { GridRow } from "../types";
import { remembering, tellsOfSeat } from "./words";

/** A mark is a cell with neither letters nor digits: a dash, mostly. */
export type CellKind = "blank" | "mark" | "number" | "date" | "word";

const PLAIN = /^-?\d{1,15}$/;
const SIGNS = String.raw`(?:[*!♠♥♛👑🌙🌕☾]\ufe0f?)+`;
const REMARK = String.raw`${SIGNS}|p|pts?|poäng|points?|qs?|[qd]?♠|d|m|dam|queen|måne|moon`;
/** 17 with a remark on the queen or the moon, or with the running total in brackets. */
const REMARKED = new RegExp(String.raw`^(?:${SIGNS})? ?([-+]?\d+) ?(?:${REMARK}|\((?:${REMARK}|[-+]?\d+)\))?$`, "iu");
const NOTHING = new RegExp(String.raw`^(?:[-_.·/]+|[x×]|${SIGNS}|måne|månen|moon)$`, "iu");

export function tidyCell(raw: string): string {
  if (raw === "" || PLAIN.test(raw)) return raw;
  return raw
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}

/** Adds a row to a grid, unless it is empty. */
export function addRow(rows: GridRow[], line: number, raw: readonly string[], typed?: string): void {
  const cells = raw.map(tidyCell);
  while (cells.at(-1) === "") cells.pop();
  if (cells.length > 0) rows.push({ line, cells, typed, gap: line > (rows.at(-1)?.line ?? line) + 1 });
}

function plainSigns(cell: string): string {
  return cell.normalize("NFKC").replace(/[‐-―−]/g, "-");
}

export function numberIn(cell: string): number | null {
  if (PLAIN.test(cell)) return Number(cell) + 0;
  if (cell.length > 24 || !/\p{Nd}/u.test(cell)) return null;
  const text = plainSigns(cell).replace(/^['=]/, "").replace(/^- /, "-");
  if (/^[-+]?\d+([.,]\d*)?(e[-+]?\d+)?$/i.test(text)) return Number(text.replace(",", ".")) + 0;
  if (/^\d+(\+\d+)+$/.test(text)) return sum(text.split("+").map(Number));
  // A running total with its sum written out.
  if (/^\d+ ?[-+] ?\d+ ?= ?\d+$/.test(text)) return Number(text.replace(/.*=/, ""));
  const remarked = REMARKED.exec(text);
  return remarked ? Number(remarked[1]) + 0 : null;
}

/** The 6 in "6 (went home after 2 hands)". */
function scoreBeforeRemark(cell: string): string | undefined {
  const [, score] = /^(-?\d{1,3})[ (*,-]+\p{L}/u.exec(cell) ?? [];
  return score && tellsOfSeat(cell.slice(0, 80)) ? score : undefined;
}

export const kindOf = remembering((cell): CellKind => {
  if (cell === "") return "blank";
  if (numberIn(cell) !== null) return cell.length === 8 && findDate(cell) ? "date" : "number";
  if (!/[\p{L}\p{N}\p{Extended_Pictographic}#]/u.test(cell)) return "mark";
  return findDate(cell) ? "date" : scoreBeforeRemark(cell) ? "number" : "word";
});

export function countKinds(cells: readonly string[]): Record<CellKind, number> {
  const counts = { blank: 0, mark: 0, number: 0, date: 0, word: 0 };
  for (const cell of cells) counts[kindOf(cell)] += 1;
  return counts;
}

/** A player's cell. The value is null where nothing was scored, and a best guess where the cell is not `clear`. */
export function scoreIn(cell: string): { value: number | null; clear: boolean } {
  const number = numberIn(cell);
  if (number !== null && inRange(number, RANGES.points)) return { value: number, clear: true };
  if (cell === "" || NOTHING.test(plainSigns(cell))) return { value: null, clear: true };
  const guess =
    Math.round(number ?? Number(scoreBeforeRemark(cell) ?? /^\D*?(-?\d+)\D*$/.exec(cell.slice(0, 40))?.[1])) + 0;
  return { value: inRange(guess, RANGES.points) ? guess : null, clear: false };
}
