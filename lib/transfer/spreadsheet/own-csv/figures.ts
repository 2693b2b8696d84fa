import Papa from "papaparse";
import { guardText } from "./format";
import type { CsvStyle } from "./write";

/** A CSV file of words and figures. Where the semicolon parts the cells, the comma is the decimal sign. */
export function figuresCsv(rows: readonly (string | number)[][], separator: CsvStyle["separator"]): string {
  const figure = (number: number): string =>
    String(Number(number.toFixed(2))).replace(".", separator === ";" ? "," : ".");
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? guardText(cell) : figure(cell))));
  return `\ufeff${Papa.unparse(cells, { delimiter: separator, newline: "\r\n" })}\r\n`;
}
