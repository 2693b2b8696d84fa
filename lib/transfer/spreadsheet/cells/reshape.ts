import { RANGES } from "../../../hearts";
import { at, range } from "../../../lists";
import { findDate } from "../dates/dates";
import { asPoints, CLASSIC, isDealLike, isResult, mostAddingUp } from "../games/adding-up";
import { numberIn, scoreIn } from "./cells";
import { namesIn } from "./named-scores";
import { labelledDeal } from "./words";

const SAMPLE = 200;

/** Two numbers with a sign between them, and no third in the chain. */
const PAIRS = [
  " ?/ ?",
  String.raw` ?\\ ?`,
  String.raw`\|`,
  " ?(?:→|[-=]?>|=) ?",
  ":",
  "[-–]",
  " ",
  String.raw` ?\(`,
].map(
  (sign) =>
    new RegExp(
      String.raw`(?<![\d-]|\d${sign})(-?\d{1,3}|[-–](?=[/\\|]))${sign}([-+]?\d{1,3})(?!\d|${sign}\d)(?:(?<=\(.{1,4})\))?`,
      "g",
    ),
);

/** A deal's points and the total in one cell, as in 26/30, become 26(30). Only the game can tell them from dates. */
function withTotalsInBrackets(lines: string[]): string[] {
  const pair = PAIRS.find((each) => {
    const rows = lines
      .slice(0, SAMPLE)
      .map((line) => [...line.slice(0, 300).matchAll(each)])
      .filter(({ length }) => length > 1);
    const deals = rows.filter((row) =>
      [1, 2].some((half) =>
        isDealLike(
          CLASSIC,
          row.map((cell) => Number(cell[half]) || 0),
        ),
      ),
    );
    return deals.length > Math.max(rows.length / 2, 1);
  });
  const bracketed = (_: string, one: string, other: string): string => `${Number(one) || 0}(${other})`;
  return pair
    ? lines.map((line) => ((line.match(pair)?.length ?? 0) > 1 ? line.replace(pair, bracketed) : line))
    : lines;
}

function isLone(line: string): boolean {
  return /^[-–]$/.test(line) || (line.length < 8 && numberIn(line) !== null && !/^\d{4}/.test(line));
}

/** The rows that some cells make under the last of some words, if the game vouches for a width. */
function tableOf(words: readonly string[], cells: readonly string[]): string[] | null {
  const tables = range(Math.min(words.length, 11) - 1).flatMap((fewer) => {
    const names = words.slice(-Math.min(words.length, 11)).slice(fewer);
    return [names, ["", ...names]].map((headings) => {
      const { length } = headings;
      const rows = range(Math.ceil(cells.length / length)).map((row) => cells.slice(row * length, (row + 1) * length));
      const fits = (headings[0] ? [0, 1] : [1]).map((from) => {
        const scores = rows.slice(0, SAMPLE).map((row) => row.slice(from).map((cell) => scoreIn(cell).value));
        const results = asPoints(scores).filter(
          (totals) => totals.length === length - from && isResult(CLASSIC, totals),
        );
        return Math.max(mostAddingUp(CLASSIC, scores), results.length) / scores.length;
      });
      const lines = [...words.slice(0, -names.length), ...[headings, ...rows].map((row) => row.join("\t"))];
      return { lines, fit: Math.max(...fits) - Number(cells.length % length > 0) / 4 };
    });
  });
  const best = tables.reduce((leader, each) => (each.fit >= leader.fit ? each : leader));
  return best.fit > 0.5 ? best.lines : null;
}

/** A table that was copied from a web page or a document comes with each cell on a line of its own. */
function withCellsInRows(filled: readonly string[]): string[] | null {
  const isCell = filled.map(
    (line) =>
      isLone(line) ||
      (labelledDeal(line) !== null && !/\d{4}/.test(line) && !findDate(line) && namesIn(line).length === 0),
  );
  const starts = range(filled.length).filter(
    (index) => !isCell[index] && !isCell[index + 1] && isCell[index - 1] !== false,
  );
  const tables = starts.map((start, index) => {
    const own = filled.slice(start, starts[index + 1]);
    const words = isCell.slice(start, starts[index + 1]).indexOf(true);
    return words < 0 ? own : tableOf(own.slice(0, words), own.slice(words));
  });
  return starts[0] === 0 && tables.every((table) => table !== null) ? tables.flat() : null;
}

/** Numbers under a name that is alone on its line are that name's. So are those over it, if the list begins with one. */
function withNumbersBesideNames(lines: readonly string[]): string[] | null {
  const isNumbers = (line = ""): boolean =>
    isLone(line) ||
    (/^[-–+=,;/|\d\s]+$/.test(line) && /\d\D+\d/.test(line) && (/^(\d{1,3}\D+){3}\d/.test(line) || !findDate(line)));
  const isName = (line = ""): boolean =>
    /^[^\d\t,;|]+$/.test(line) && namesIn(line).length === 1 && line.split(" ").length < 4;
  const filled = lines.filter(Boolean);
  const numbers = range(filled.length).filter((index) => isNumbers(filled[index]));
  const having = (side: number): number => numbers.filter((index) => isName(filled[index + side])).length;
  const side = having(1) === numbers.length && having(-1) < numbers.length ? 1 : -1;
  const areStacked = numbers.every((index) => isLone(at(filled, index)));
  if (having(side) < 2 || (having(side) < numbers.length && !(areStacked && numbers.length > filled.length / 2)))
    return null;
  const joined: string[] = [];
  for (const line of side > 0 ? [...lines].reverse() : lines) {
    while (isNumbers(line) && joined.at(-1) === "") joined.pop();
    joined.push(isNumbers(line) ? `${joined.pop() ?? ""} ${line}` : line);
  }
  return side > 0 ? joined.reverse() : joined;
}

/** "Åsa 4 0 26; Bo 17 3 26" is two lines. */
function listsIn(line: string): string[] {
  const lists = /^\p{L}+[: ]+\d/u.test(line) ? line.split(/(?<=\d)[;,.]? +(?=\p{L})/u) : [];
  return lists.length > 2 && lists.every((list) => /^\D+(\d+\D+){2}\d/.test(list) && namesIn(list).length === 1)
    ? lists
    : [line];
}

const SUM = /(?<![\d+] ?)(\d+) ?\+ ?(\d+) ?= ?(\d+)/g;

/** More sums of two numbers than a table has players are running totals: "Åsa 30+2=32". */
function withSumsDone(lines: string[]): string[] {
  const sums = [...lines.slice(0, SAMPLE).join("\n").matchAll(SUM)];
  const areRunning =
    sums.length > RANGES.players.max && sums.every(([, , points]) => Number(points) <= CLASSIC.moonValue);
  return areRunning ? lines.map((line) => line.replace(SUM, "$3")) : lines;
}

/** Lines with one number to a cell and one row to a line. They are the very same lines if they had that already. */
export function reshaped(written: string[]): string[] {
  const lines = withSumsDone(written);
  const start = lines
    .slice(0, SAMPLE)
    .map((line) => line.trim())
    .filter(Boolean);
  if (start.filter((line) => /\d/.test(line) && /\p{L}/u.test(line)).length > start.length / 2)
    return withTotalsInBrackets(start.some((line) => listsIn(line).length > 1) ? lines.flatMap(listsIn) : lines);
  const trimmed = lines.map((line) => line.replace(/(?<![\s,;])[\s,;]+$/, "").trim());
  const areCells = trimmed.slice(0, SAMPLE).filter(isLone).length > start.length / 4;
  return (
    (areCells && withCellsInRows(trimmed.filter(Boolean))) ||
    withNumbersBesideNames(trimmed) ||
    withTotalsInBrackets(lines)
  );
}
