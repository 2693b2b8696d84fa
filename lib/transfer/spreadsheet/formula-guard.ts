import { tidyCell } from "./cells";

/** Where a spreadsheet would start a formula: first in a cell, or after another country's separator. */
const FORMULA_START = String.raw`(^|[,;] ?"*)`;
const FORMULA = String.raw`(?='*[=+\-@＝＋－＠])`;
const NEEDS_GUARD = new RegExp(FORMULA_START + FORMULA, "g");
const GUARDED = new RegExp(`${FORMULA_START}'${FORMULA}`, "g");
const NUMBER_LIKE = /^'*\d[\d .,:/e-]*$/i;

/** Text that a spreadsheet will show, rather than run or turn into a number. */
export function guardText(raw: string): string {
  const text = tidyCell(raw);
  return NUMBER_LIKE.test(text) ? `'${text}` : text.replace(NEEDS_GUARD, "$1'");
}

export function unguardText(cell: string): string {
  return NUMBER_LIKE.test(cell) ? cell.replace(/^'/, "") : cell.replace(GUARDED, "$1");
}
