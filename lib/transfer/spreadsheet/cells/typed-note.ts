import { findDate } from "../dates/dates";
import { medianOf } from "../games/adding-up";
import { countKinds, sentenceIn } from "./cells";
import { labelledDeal, labelRole, roleOf } from "./words";

/** Four or more parts, as in 4/17/0/5, are no date, time or name. */
const STRUNG = /^[^\s/:-]+([/:-])[^\s/:-]+(?:\1[^\s/:-]+){2,}$/;

function wordsIn(text: string): string[] {
  return text
    .split(/[,;]?\s+/)
    .flatMap((word) => word.split(STRUNG.exec(word)?.[1] ?? " "))
    .filter(Boolean);
}

function scoresAmong(words: readonly string[]): number {
  const { number, mark } = countKinds(words.map((word) => (/^x$/i.test(word) ? "-" : word)));
  return number && number + mark;
}

/** A line of names. One of several words is held together by wider spaces or commas, or by its initial. */
function namesIn(text: string, columns: number): string[] {
  const ways = [/\s{2,}/, /,\s*| (?:och|and|&) /i, /\s+(?!\p{L}\.?(?: |$))/u];
  const fitting = ways.map((between) => text.trim().split(between)).find(({ length }) => length === columns);
  return fitting && wordsIn(text).length > columns ? fitting : wordsIn(text);
}

/** A line without scores stays whole, unless it can head the `columns` of the next. A date beside the names is one cell. */
function textCells(line: string, columns: number): string[] {
  const date = findDate(line)?.text;
  if (!date) return scoresAmong(wordsIn(line)) > 0 ? [line] : namesIn(line, columns);
  const [start, end] = [line.indexOf(date), line.indexOf(date) + date.length];
  const [before, after] = [line.slice(0, start), line.slice(end)].map((side) =>
    /\d/.test(side) ? [] : namesIn(side.replace(/^[\s:,–-]+|[\s:,(–-]+$/g, ""), columns),
  );
  const heads = (names: string[] = []): names is string[] => columns > 1 && names.length >= Math.max(columns - 1, 2);
  return heads(after) ? [line.slice(0, end), ...after] : heads(before) ? [...before, line.slice(start)] : [line];
}

/** A line's words. Scores told in a sentence are set apart, and a whole date that leads up to some is one cell. */
function cellsIn(line: string): string[] {
  const sentence = sentenceIn(line);
  if (sentence) return [sentence.lead, ...sentence.scores.flatMap(({ name, score }) => [name, score])];
  const date = findDate(line)?.text ?? "";
  const leads = line.startsWith(date) && /\b\d{4}\b/.test(date) && date.includes(" ");
  return leads ? [date, ...wordsIn(line.slice(date.length))] : wordsIn(line);
}

/** "14 mars" or "Giv 2" is one cell if every row of scores begins like that. Alone, "1 Maj" may be a place and a name. */
function withLabelsJoined(rows: string[][]): string[][] {
  const startOf = (row: string[]): string => row.slice(0, 2).join(" ");
  const isLabel = (start: string): boolean =>
    labelRole(start) ? roleOf(start) === "deal" && labelledDeal(start) !== null : findDate(start) !== null;
  const isWorded = (row: string[]): boolean =>
    /^(\d+\t\p{L}+|\p{L}+\t\d+)\S?(\t[-–\d]+){3}/u.test(row.join("\t")) &&
    (labelRole(startOf(row)) ?? "deal") === "deal";
  const worded = new Set(rows.filter(isWorded));
  const starts = new Set([...worded].map(startOf));
  const repeatsDay = worded.size > 1 && [...starts].every((start) => findDate(start));
  if (!repeatsDay && (starts.size < 2 || ![...starts].every(isLabel))) return rows;
  return rows.map((row) => (worded.has(row) ? [startOf(row), ...row.slice(2)] : row));
}

/** The cells of a note typed with spaces. A line is scores only if it has about as many numbers as most lines have. */
export function noteCells(text: string): string[][] {
  const lines = text.split("\n").map((line) => line.trim());
  const rows = lines.map(cellsIn);
  const counts = rows.map(scoresAmong);
  const usual = medianOf(counts.filter(Boolean));
  const isScores = rows.map((cells, index) => {
    const [line = "", count = 0] = [lines[index], counts[index]];
    const dates = countKinds(cells).date;
    if (sentenceIn(line) || (dates > 1 && dates >= cells.length - 1)) return true;
    if (findDate(line) && !/( -?\d{1,3}){2}$/.test(` ${cells.join(" ")}`))
      return dates > 0 && count > 0 && count >= usual;
    return (
      count > 0 &&
      (count > usual / 2 || count === cells.length || labelRole(cells[0] ?? "") === "total") &&
      findDate(line)?.text !== line
    );
  });
  const cells = rows.map((own, index) => {
    const next = lines.slice(index + 1, index + 4).findIndex((line) => /[\p{L}\d]/u.test(line)) + index + 1;
    return isScores[index] ? own : textCells(lines[index] ?? "", isScores[next] ? (counts[next] ?? 0) : 0);
  });
  return withLabelsJoined(cells);
}
