import Papa from "papaparse";
import { at, sum } from "../../../lists";
import { fail, ok, type Result } from "../../../result";
import { type Grid, type GridRow, MAX_CELLS, MAX_ROWS, type SpreadsheetError } from "../types";
import { addRow, countKinds, tidyCell } from "./cells";
import { reshaped } from "./reshape";
import { isNote, noteCells } from "./typed-note";

/** The bar is for scores copied from a chat; the space, last, for a note typed on a phone. */
const SEPARATORS = ["\t", ";", ",", "|", " "];

/** Notes and word processors have line breaks of their own. */
const LINE_END = /\r\n?|[\n\v\f\x85\u2028\u2029]/;

/** A text file's content with \n for line ends. */
function tidyText(text: string): Result<string, SpreadsheetError> {
  const start = text.slice(0, 2000);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (start.startsWith("%PDF") || controls > 4 + start.length / 20) {
    return fail({ kind: "other-format", format: "binary" });
  }
  // A spreadsheet saves rows that are merely formatted as bare separators, sometimes a million of them.
  let end = text.length;
  while (end > 0 && ",;\t\r\n ".includes(text.charAt(end - 1))) end -= 1;
  const lines = text.slice(0, end).split(LINE_END, MAX_ROWS + 1);
  return lines.length > MAX_ROWS
    ? fail({ kind: "too-many-rows", max: MAX_ROWS })
    : ok(`${reshaped(lines).join("\n")}\n`);
}

function unquoted(cell: string): string {
  return cell.replace(/^\s*"(.*)"\s*$/, "$1");
}

/** A Markdown table's row, without its emphasis and its rules. */
function unmarked(cells: string[]): string[] {
  return cells.map((cell) => cell.replace(/^\s*(?:(\*\*|__|[*_`])(.+)\1|:-+:?|-+:|-{3,})\s*$/, "$2"));
}

function parse(text: string, delimiter: string): string[][] {
  if (delimiter === " ") return noteCells(text.split("\n"));
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // Excel for another region holds a whole line in one cell, and saves it in quotes if it has any.
  const unwrapped = (row: string[]): string[] =>
    row.length === 1 && row[0]?.includes(`${delimiter}"`)
      ? (Papa.parse<string[]>(row[0], { delimiter }).data[0] ?? row)
      : row;
  if (errors.length === 0)
    return data.map((row) => unwrapped(row).map((cell) => (cell.startsWith(" ") ? unquoted(cell) : cell)));
  // A stray quote would swallow the rows after it, so each line is then read by itself.
  if (!text.includes("\n")) return [text.split(delimiter).map(unquoted)];
  return text.split("\n").flatMap((line) => (line.includes('"') ? parse(line, delimiter) : [line.split(delimiter)]));
}

/** The separator that sets most numbers free. A title, or a name with a comma in it, cannot mislead that. */
function separatorOf(text: string): string {
  const sample = text.trimStart().slice(0, 8000);
  const scores = SEPARATORS.map((separator) => {
    const rows = parse(sample, separator).filter((row) => row.length > 1);
    const freed = sum(rows.map((row) => countKinds(row.map(tidyCell)).number));
    return separator === " " ? freed / 2 : freed + rows.length / 1000;
  });
  const freed = Math.floor(Math.max(...scores.slice(0, -1)));
  return isNote(sample.split("\n"), freed) ? " " : at(SEPARATORS, scores.indexOf(Math.max(...scores)));
}

/** The rows of a text, by the separator that suits it. `numberOf` gives each its line in the file. */
export function rowsOfText(text: string, numberOf: (index: number) => number, declared?: string): GridRow[] {
  const found = separatorOf(text);
  const separator = found === " " ? found : (declared ?? found);
  const parsed = parse(text, separator);
  const lines = separator === "|" ? parsed.map(unmarked) : parsed;
  const typed = separator === " " ? text.split("\n") : [];
  const rows: GridRow[] = [];
  for (const [index, cells] of lines.entries()) addRow(rows, numberOf(index), cells, typed[index]);
  return rows;
}

/** The cells of a CSV or TSV file, or of pasted text. */
export function delimitedGrids(whole: string): Result<Grid[], SpreadsheetError> {
  const text = tidyText(whole);
  if (!text.ok) return text;
  const declared = /^"?sep=([\t;,|])"?[\t;,]*\n/i.exec(text.value);
  const body = text.value.slice(declared?.[0].length);
  const rows = rowsOfText(body, (index) => index + (declared ? 2 : 1), declared?.[1]);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  if (width > 16_384 || width * rows.length > MAX_CELLS) return fail({ kind: "too-many-cells", max: MAX_CELLS });
  return ok([{ name: "", rows }]);
}
