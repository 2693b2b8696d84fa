import type { Rules } from "../../../hearts";
import { at, range } from "../../../lists";
import { nameKey } from "../../../names";
import { countKinds, kindOf, scoreIn } from "../cells/cells";
import { countsUp, dealNumber, labelRole, roleOf } from "../cells/words";
import { hasYear } from "../dates/dates";
import { atLine, mostAddingUp, type Scores } from "../games/adding-up";
import type { GridRow, Question, RowRole } from "../types";

/** `told` is the role that the person gave the row. */
export type BlockRow = GridRow & { id: string; text: boolean; told?: RowRole };
/** A tab's rows by their lines. */
export type RowAt = ReadonlyMap<number, BlockRow>;

/** The rows under one row of headings. `around` holds the text next to the headings, and `from` is where it begins. */
export interface Block {
  from: number;
  header: BlockRow | null;
  around: GridRow[];
  rows: BlockRow[];
}

function isName(cell: string): boolean {
  return kindOf(cell) === "word" && !roleOf(cell);
}

/** The deals' numbers across, over rows that begin with a name. A player's own points can go 1, 2, 3 too. */
function countsDeals({ cells, gap }: GridRow, afterScores: boolean, below: readonly GridRow[]): boolean {
  const first = cells.findIndex((cell) => dealNumber(cell) === 1);
  if (first < 1) return false;
  const corner = cells.slice(0, first).filter(Boolean);
  const isOwn = (cell: string): boolean =>
    labelRole(cell) === null || (labelRole(cell) === "player" && /\d$/.test(cell));
  const named = corner.some((cell) => kindOf(cell) !== "word" || isOwn(cell));
  const hasName = (row: GridRow): boolean => row.cells.slice(0, first).some(isName) && !isText(row);
  if ((named && afterScores && !gap) || !below.some(hasName)) return false;
  const numbers = cells
    .slice(first)
    .filter((cell) => /\d/.test(cell))
    .map(dealNumber);
  const inPlace = cells.slice(first).every((cell, step) => !/\d/.test(cell) || dealNumber(cell) === step + 1);
  return (
    (countsUp(numbers, named ? 3 : 1) || (inPlace && numbers.length > 3)) &&
    corner.every((cell) => kindOf(cell) === "word")
  );
}

/** Titles, headings and remarks. A year is no score, and nor is the 2 in "Game; 2". */
export function isText({ cells }: GridRow): boolean {
  const { number, mark, word, date } = countKinds(cells.filter((cell) => !(cell.length === 4 && hasYear(cell))));
  const first = cells.find(Boolean) ?? "";
  // A name and its dashes are someone who never scored.
  const isUnscored = mark > 1 && word === 1 && /^\p{L}+(,[-–—])+$/u.test(cells.join()) && isName(first);
  if (number === 0) return !isUnscored && (word + date > 0 || mark < 2);
  // Alone on its line, a number that nobody could score is a date or a time of day.
  if (number === 1 && first === cells.join("") && (!scoreIn(first).clear || /\d{4}|\d[.,]00$/.test(first))) return true;
  return number < 3 && !/\d/.test(first) && ["game", "table", "date"].includes(roleOf(first) ?? "");
}

function filledColumns(rows: readonly GridRow[], test: (cell: string) => boolean): number[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return range(width).filter((column) => rows.some(({ cells }) => test(cells[column] ?? "")));
}

function capitalShare(cells: readonly string[]): number {
  const words = cells.filter((cell) => /^\p{L}/u.test(cell) && (roleOf(cell) ?? "pass") === "pass");
  return words.filter((cell) => /^\p{Lu}/u.test(cell)).length / (words.length || Infinity);
}

/** Whether a row says the same few things under each name in the row above, such as "Hearts" and "Queen". */
function isUnder(above: readonly string[], cells: readonly string[]): boolean {
  const [first = 0, ...others] = range(above.length).filter((column) => isName(at(above, column)));
  const isNarrow = others[0] === first + 2 || roleOf(cells[first] ?? "") === "card";
  return isNarrow && others.length > 1 && others.every((column) => cells[column] && cells[column] === cells[first]);
}

/** Of the lines of text above some scores, the one that heads most of their columns. */
function bestHeader(texts: readonly BlockRow[], below: readonly GridRow[]): BlockRow | undefined {
  const filled = filledColumns(below, Boolean);
  const merits = texts.map(({ cells, told }, index) => {
    if (isUnder(texts[index - 1]?.cells ?? [], cells)) return 0;
    const heads = new Set(filled.map((column) => cells[column]).filter(Boolean)).size;
    const headed = cells.some((cell) => roleOf(cell) === "deal" || roleOf(cell) === "player");
    return heads < 2 || told ? 0 : heads + (headed ? 1.5 : 0) + capitalShare(cells) / 4;
  });
  return Math.max(0, ...merits) > 0 ? texts[merits.lastIndexOf(Math.max(...merits))] : undefined;
}

/** Whether words in the midst of scores are new headings, or a remark in a game that goes on under them. */
function headsAnew(
  rules: Rules,
  row: BlockRow,
  texts: readonly GridRow[],
  block: Block,
  below: readonly GridRow[],
): { role: RowRole; sure: boolean } {
  const [old, words] = [block.header?.cells ?? [], row.cells.filter((cell) => cell && kindOf(cell) !== "mark")];
  const above = block.rows.slice(-60).filter(({ text }) => !text);
  const counts = countsUp(
    above.map(({ cells }) => dealNumber(cells[0] ?? "")),
    4,
  );
  const counter = counts ? 0 : old.findIndex((cell) => roleOf(cell) === "deal" || cell === "");
  const numberOf = (each?: GridRow): number => dealNumber(each?.cells[counter] ?? "") ?? NaN;
  const numeric = filledColumns(below, (cell) => kindOf(cell) === "number").filter((column) => column !== counter);
  const scores = (rows: readonly GridRow[]): Scores =>
    rows.map(({ cells }) => numeric.map((column) => scoreIn(cells[column] ?? "").value));
  const known = new Set(old.map(nameKey));
  // Where a name stood, a word such as "place" is likelier part of a remark.
  const isHeading = (cell: string, column: number): boolean =>
    (roleOf(cell) ?? "pass") !== "pass" && (row.cells.length !== old.length || !isName(old[column] ?? ""));
  const familiar = row.cells.filter(
    (cell, column) => cell && (known.has(nameKey(cell)) || isHeading(cell, column) || kindOf(cell) === "date"),
  );
  const [headings, remark] = [
    { role: "headings", sure: true },
    { role: "nothing", sure: true },
  ] as const;

  const before = above.findLast((each) => numberOf(each) > 0) ?? above.at(-1);
  const said = atLine(rules, scores(above), scores(below));
  const areMoved = row.cells.some((cell, column) => isName(cell) && ![-1, column].includes(old.indexOf(cell)));
  const goesOn =
    below
      .slice(0, 2)
      .every((each, step) => numberOf(each) === numberOf(before) + step + 1 || (step > 0 && !(numberOf(each) > 0))) ||
    said === "runs-on";
  // The names may have been written again at the top of a new page, or when one of them changed.
  const changed = row.cells.filter((cell, column) => cell.toLowerCase() !== old[column]?.toLowerCase()).length;
  const isSummed = labelRole(above.at(-1)?.cells[0] ?? "") === "total";
  const mayGoOn = said === "ends-together" && texts.length === 1 && !row.gap && numberOf(below[0]) !== 1 && !isSummed;
  if (row.cells.length === old.length && (changed === 0 || (changed === 1 && mayGoOn && !areMoved)))
    return goesOn ? remark : mayGoOn ? { role: "nothing", sure: false } : headings;
  const headsAll = words.length >= Math.min(old.filter(Boolean).length || Infinity, numeric.length);
  if (row.cells.some((cell) => ["deal", "player"].includes(roleOf(cell) ?? "")) && headsAll) return headings;
  // The same names over other columns must not be passed over, or the points would go to the wrong people.
  if (areMoved && headsAll && familiar.length === words.length) return headings;
  if (!headsAll || goesOn) return remark;
  if (familiar.length >= words.length * 0.75) return headings;
  if (/[:#!]|\/\//.test(words.join()) || capitalShare(words) < capitalShare(old) - 0.3) return remark;
  const isTitled = texts.some(({ line, cells }) => line < row.line && /\d/.test(cells.join()));
  if (isTitled || numberOf(below[0]) === 1 || said === "over") return headings;
  if (said === "ends-together") return { role: "nothing", sure: false };
  // Only capitals and small letters together tell names from other words.
  const looksNamed = words.every((cell) => /^\p{Lu}.*\p{Ll}/u.test(cell)) || said === "ends-alone";
  return { role: "headings", sure: looksNamed && texts.some((text) => text.gap) };
}

function holdsDeals(rules: Rules, { rows }: Block): boolean {
  const scores = rows
    .slice(0, 9)
    .flatMap(({ text, cells }) => (text ? [] : [cells.map((cell) => scoreIn(cell).value)]));
  return mostAddingUp(rules, scores) > 1;
}

/** A tab cut at each row of headings. Without any, the numbers alone may do. */
export function blocksOf(rows: readonly BlockRow[], rules: Rules): { blocks: Block[]; questions: Question[] } {
  const runs: { texts: BlockRow[]; scores: BlockRow[]; header?: BlockRow }[] = [];
  for (const [index, row] of rows.entries()) {
    const afterScores = Boolean(runs.at(-1)?.scores.length);
    const heads = row.told ? row.told === "headings" : countsDeals(row, afterScores, rows.slice(index + 1, index + 4));
    row.text ||= heads;
    if (runs.length === 0 || (row.text && afterScores)) runs.push({ texts: [], scores: [] });
    const run = at(runs, runs.length - 1);
    run[row.text ? "texts" : "scores"].push(row);
    if (heads && (row.told ?? !run.header)) run.header = row;
  }

  const blocks: Block[] = [];
  const questions: Question[] = [];
  for (const { texts, scores, header: certain } of runs) {
    const [last, below] = [blocks.at(-1), scores.slice(0, 30)];
    let header = certain ?? (last || below.length > 0 ? bestHeader(texts.slice(-6), below) : texts[0]);
    if (header && !certain && last && (last.header || holdsDeals(rules, last))) {
      const { role, sure } = headsAnew(rules, header, texts, last, below);
      const written = header.cells.filter(Boolean).join(" ");
      if (!sure) questions.push({ kind: "row", id: header.id, options: ["headings", "nothing"], guess: role, written });
      if (role !== "headings") header = undefined;
    }
    const above = header ? texts.indexOf(header) : -1;
    if (last && header) last.rows = last.rows.concat(texts.slice(0, above));
    const block =
      last && !header
        ? last
        : { from: (texts[0] ?? at(scores, 0)).line, header: header ?? null, around: texts, rows: [] };
    for (const row of texts.slice(above + 1).concat(scores)) block.rows.push(row);
    if (block !== last) blocks.push(block);
  }
  return { blocks, questions };
}

/** The columns of each game, where several stand side by side. One without a column of deals shares the first one's. */
export function panelsOf(header: readonly string[], rows: readonly GridRow[]): number[][] {
  const all = range(Math.max(header.length, ...rows.map(({ cells }) => cells.length)));
  const isDeal = (column: number): boolean => roleOf(header[column] ?? "") === "deal" && !/\d/.test(at(header, column));
  const isEmpty = (column: number): boolean => !header[column] && rows.every(({ cells }) => !cells[column]);
  const named = all.filter((column) => isName(header[column] ?? ""));
  const names = named.map((column) => nameKey(at(header, column)));
  const starts = [0];
  let first = 0;
  for (let next = 2; next < named.length - 1; next++) {
    const between = all.slice(at(named, next - 1) + 1, named[next]);
    const seen = new Set(names.slice(first, next));
    const again = seen.has(at(names, next)) && seen.has(at(names, next + 1)) && names[next] !== names[next + 1];
    const newDeals = between.some(isDeal) && all.slice(starts.at(-1), between[0]).some(isDeal);
    if (seen.size < 2 || !(again || newDeals || (named.length > 6 && seen.size > 2 && between.some(isEmpty)))) continue;
    starts.push(between.find((column) => isEmpty(column) || isDeal(column)) ?? at(named, next - 1) + 1);
    first = next;
  }
  const shared = all.slice(0, named[0]).find((column) => isDeal(column) || !header[column]);
  const panels = starts.map((start, index) => all.slice(start, starts[index + 1]));
  // A table beside the game that labels its own rows is about something else.
  const isLabelled = (own: number[]): boolean =>
    own
      .slice(
        0,
        own.findIndex((column) => rows.some(({ cells }) => kindOf(cells[column] ?? "") === "number")),
      )
      .some((column) =>
        rows.some(
          ({ cells }) =>
            kindOf(cells[column] ?? "") === "word" && !["pass", "dealer"].includes(roleOf(header[column] ?? "") ?? ""),
        ),
      );
  return panels.map((own, index) =>
    index === 0 || shared === undefined || own.some(isDeal) || isLabelled(own) ? own : [shared, ...own],
  );
}
