import Papa from "papaparse";
import { at, sum } from "../../lists";
import { addRow, countKinds, tidyCell } from "./cells";
import type { Breathe, GridRow } from "./types";

const SLICE = 32_000;
/** The bar is for tables copied from a chat; the space, last, for a note typed on a phone. */
const SEPARATORS = ["\t", ";", ",", "|", " "];

function unquoted(cell: string): string {
  return cell.replace(/^\s*"(.*)"\s*$/, "$1");
}

function parse(text: string, delimiter: string): string[][] {
  if (delimiter === " ") return text.split("\n").map((line) => line.trim().split(/\s+/));
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // A stray quote would swallow the rows after it.
  if (errors.length > 0) return text.split("\n").map((line) => line.split(delimiter).map(unquoted));
  return data.map((row) => row.map((cell) => (cell.startsWith(" ") ? unquoted(cell) : cell)));
}

/** The separator that sets most numbers free. A title, or a name with a comma in it, cannot mislead that. */
function separatorOf(text: string): string {
  const sample = text.trimStart().slice(0, 8000);
  const scores = SEPARATORS.map((separator) => {
    const rows = parse(sample, separator).filter((row) => row.length > 1);
    const freed = sum(rows.map((row) => countKinds(row.map(tidyCell)).number));
    return separator === " " ? freed / 2 : freed + rows.length / 1000;
  });
  return at(SEPARATORS, scores.indexOf(Math.max(...scores)));
}

/** The end of a slice: a line end that is outside quotes, if there is one near. */
function sliceEnd(text: string, start: number): number {
  let quotes = 0;
  for (let index = start; index < text.length; index++) {
    if (text[index] === '"') quotes += 1;
    else if (text[index] === "\n" && index - start >= SLICE * (1 + (quotes % 2))) return index;
  }
  return text.length;
}

export async function delimitedRows(text: string, breathe: Breathe): Promise<GridRow[]> {
  const told = /^"?sep=([\t;,|])"?[\t;,]*\n/i.exec(text);
  const separator = told?.[1] ?? separatorOf(text);
  const rows: GridRow[] = [];
  let line = told ? 1 : 0;
  for (let start = told?.[0].length ?? 0; start < text.length;) {
    const end = sliceEnd(text, start);
    for (const cells of parse(text.slice(start, end), separator)) addRow(rows, ++line, cells);
    start = end + 1;
    await breathe((0.2 * end) / text.length);
  }
  return rows;
}
