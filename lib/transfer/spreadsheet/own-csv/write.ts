import Papa from "papaparse";
import { isDeal, neighbour, optionsOf, passAt, type Position, RANGES, type Rules } from "../../../hearts";
import { sameJson } from "../../../json";
import { at, replaceAt } from "../../../lists";
import { type Line, type OpenGame, poolOf } from "../../../protocol";
import { rulesFor } from "../games/adding-up";
import { CSV_ASSUMES, CSV_MARK, CSV_VERSION, CSV_WORDS, type CsvLanguage, type CsvWord, guardText } from "./format";

/** Excel splits a CSV file on its region's separator: a semicolon in Sweden, a comma in Britain and America. */
export interface CsvStyle {
  language: CsvLanguage;
  separator: ";" | ",";
}

type Cells = (string | number)[];

function csvLines(rows: Cells[], { separator }: CsvStyle): string {
  const guarded = rows.map((row) => row.map((cell) => (typeof cell === "string" ? guardText(cell) : cell)));
  return Papa.unparse(guarded, { delimiter: separator, newline: "\r\n" }) + "\r\n";
}

function rulesCells(rules: Rules): Cells {
  const options = JSON.stringify(optionsOf(rules, CSV_ASSUMES));
  return [rules.preset, ...(options === "{}" ? [] : [options])];
}

/** What a game's rows are written with. */
interface Pen {
  names: readonly string[];
  /** The roster place of each column. */
  columns: readonly number[];
  word: (key: CsvWord) => string;
}

type Table = Pick<Position, "rules" | "seating" | "totals">;

/**
 * The comer's cell has the change in their total, so that a sum down the column gives the total. The note has the
 * total that the table picked, and after it stand the rules for the new size of table. `turn` is filled in only where the
 * dealer and the pass went back to what they were before others came or went.
 */
function moveRow(before: Table, after: Table, { columns, word }: Pen, turn: Cells = ["", ""]): Cells {
  const comes = after.seating.find((place) => !before.seating.includes(place));
  const goes = before.seating.find((place) => !after.seating.includes(place));
  const beside =
    comes !== undefined && goes === undefined ? neighbour(after.seating, comes, after.seating.length - 1) : null;
  const change = comes === undefined ? 0 : at(after.totals, comes) - at(before.totals, comes);
  const cells = columns.map((place) =>
    place === comes ? change : place === goes ? word("goes") : place === beside ? word("beside") : "",
  );
  if (comes === undefined) return [word("leave"), ...cells, ...turn, "", ...rulesCells(after.rules)];
  if (goes !== undefined) return [word("take-over"), ...cells];
  return [word("join"), ...cells, ...turn, change === 0 ? "" : at(after.totals, comes), ...rulesCells(after.rules)];
}

/**
 * The changes that lead from one table to another. A deal from a phone that had not heard of a change was played at
 * another table than the lines around it, and a file can only say so by changing the table there and back.
 */
function bridge(from: Table, to: Table, pen: Pen): Cells[] {
  const comes = to.seating.find((place) => !from.seating.includes(place));
  const goers = from.seating.filter((place) => !to.seating.includes(place));
  if (comes === undefined && goers.length === 0) {
    const same = from.rules === to.rules || sameJson(from.rules, to.rules);
    return same ? [] : [[pen.word("rules"), ...rulesCells(to.rules)]];
  }
  let { seating, totals } = from;
  if (comes === undefined) seating = seating.filter((place) => place !== goers[0]);
  else {
    const heir = goers.find((place) => totals[place] === to.totals[comes]);
    if (heir === undefined && seating.length === RANGES.players.max) {
      seating = seating.filter((place) => place !== goers[0]);
    } else {
      const seat = seating.indexOf(heir ?? neighbour(to.seating, comes, to.seating.length - 1));
      seating =
        heir === undefined
          ? [...seating.slice(0, seat + 1), comes, ...seating.slice(seat + 1)]
          : replaceAt(seating, seat, comes);
      totals = replaceAt(totals, comes, at(to.totals, comes));
    }
  }
  const rules = seating.length === from.seating.length ? from.rules : rulesFor(to.rules, seating.length);
  const next = { seating, totals, rules };
  return [moveRow(from, next, pen), ...bridge(next, to, pen)];
}

function rowsOf(line: Line, pen: Pen): Cells[] {
  const { names, columns, word } = pen;
  const across = (values: readonly number[]): Cells =>
    columns.map((place) => (line.before.seating.includes(place) ? at(values, place) : ""));
  const turn = [at(names, line.after.dealer), word(passAt(line.after))];
  switch (line.type) {
    case "rules":
      return [[word("rules"), ...rulesCells(line.rules)]];
    case "seating":
      return [[word("seating"), ...across(names.map((_, place) => line.seating.indexOf(place) + 1))]];
    case "join":
    case "leave":
    case "take-over":
      return [moveRow(line.before, line.after, pen, line.resumes ? turn : undefined)];
    case "turn":
      return [[word("turn"), ...columns.map(() => ""), ...turn, line.after.passStep + 1]];
    case "carry":
      return [[word("carry"), ...across(line.totals), ...turn, line.deals]];
    case "row": {
      const { row, points, counted, shooter } = line;
      const shooters = shooter === null ? [] : poolOf(line.before, shooter).map((place) => at(names, place));
      const moon = shooters.length > 0 ? [`${word("moon")}: ${shooters.join(" & ")}`] : [];
      const own = isDeal(row)
        ? [
            counted ? line.after.deals : word("uncounted"),
            ...across(points),
            at(names, line.dealer),
            word(line.pass),
            ...moon,
          ]
        : [word(counted ? "adjust" : "uncountedAdjust"), ...across(points), "", "", row.note ?? ""];
      // The drop gets a row, so that a sum down the column gives the total.
      const drops = points.map((point, place) => at(line.totals, place) - at(line.before.totals, place) - point);
      const played = { ...line.before, totals: line.totals };
      return [
        own,
        ...(line.dropped.length > 0 ? [[word("drop"), ...across(drops)]] : []),
        ...bridge(played, line.after, pen),
      ];
    }
  }
}

/** One game's part of a file: how it was played, its deals with the players across, and the totals. */
export function gameCsv({ game, state }: OpenGame, names: readonly string[], style: CsvStyle): string {
  const word = (key: CsvWord): string => CSV_WORDS[key][style.language];
  const when = [word("date"), game.date ?? word("undated"), game.time].filter(Boolean).join(style.separator);
  const lines = state.lines.filter((line) => !line.misfit);
  const tables = [state.opening, ...lines.flatMap((line) => [line.before, line.after])];
  const columns = [...new Set(tables.flatMap(({ seating }) => seating))];
  const pen = { names, columns, word };
  const rows = [
    [word("rules"), ...rulesCells(state.opening.rules)],
    [word("status"), word(state.status)],
    [word("deal"), ...columns.map((place) => at(names, place)), word("dealer"), word("pass"), word("note")],
    ...lines.flatMap((line, index) => [
      ...bridge(lines[index - 1]?.after ?? state.opening, line.before, pen),
      ...rowsOf(line, pen),
    ]),
    [word("total"), ...columns.map((place) => at(state.position.totals, place))],
  ];
  // The date is left unguarded, for the spreadsheet to read as one.
  return `${when}\r\n${csvLines(rows, style)}`;
}

/** The parts of a whole file. Without the byte order mark, Excel would not read å, ä and ö as UTF-8. */
export function csvFile(games: readonly string[], style: CsvStyle): string[] {
  const title = (index: number): string => `\r\n${CSV_WORDS.game[style.language]}${style.separator}${index + 1}\r\n`;
  return [`\ufeff${csvLines([[CSV_MARK, CSV_VERSION]], style)}`, ...games.map((game, index) => title(index) + game)];
}
