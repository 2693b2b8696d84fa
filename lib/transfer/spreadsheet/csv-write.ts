import Papa from "papaparse";
import { isDeal, optionsOf, passAt, type Rules } from "../../hearts";
import { at } from "../../lists";
import type { Line, OpenGame } from "../../protocol";
import { CSV_ASSUMES, CSV_MARK, CSV_VERSION, CSV_WORDS, type CsvLanguage, type CsvWord, guardText } from "./csv-format";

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

function rulesRow(rules: Rules, word: (key: CsvWord) => string): Cells {
  const options = JSON.stringify(optionsOf(rules, CSV_ASSUMES));
  return [word("rules"), rules.preset, ...(options === "{}" ? [] : [options])];
}

function rowsOf(line: Line, names: readonly string[], word: (key: CsvWord) => string): Cells[] {
  const blanks = names.map(() => "");
  const turn = [at(names, line.after.dealer), word(passAt(line.after))];
  switch (line.type) {
    case "rules":
      return [rulesRow(line.rules, word)];
    case "seating":
      return [[word("seating"), ...names.map((_, place) => line.seating.indexOf(place) + 1)]];
    case "join":
    case "leave":
    case "take-over":
      return [];
    case "turn":
      return [[word("turn"), ...blanks, ...turn, line.after.passStep + 1]];
    case "carry":
      return [[word("carry"), ...line.totals, ...turn, line.deals]];
    case "row": {
      const { row, points, counted, shooter } = line;
      const moon = shooter === null ? [] : [`${word("moon")}: ${at(names, shooter)}`];
      const own = isDeal(row)
        ? [counted ? line.after.deals : word("uncounted"), ...points, at(names, line.dealer), word(line.pass), ...moon]
        : [word(counted ? "adjust" : "uncountedAdjust"), ...points, "", "", row.note ?? ""];
      // The drop gets a row, so that a sum down the column gives the total.
      const drops = points.map((point, place) => at(line.totals, place) - at(line.before.totals, place) - point);
      return line.dropped.length > 0 ? [own, [word("drop"), ...drops]] : [own];
    }
  }
}

/** One game's part of a file: how it was played, its deals with the players across, and the totals. */
export function gameCsv({ game, state }: OpenGame, names: readonly string[], style: CsvStyle): string {
  const word = (key: CsvWord): string => CSV_WORDS[key][style.language];
  const when = [word("date"), game.date, game.time].filter(Boolean).join(style.separator);
  const rows = [
    rulesRow(state.opening.rules, word),
    [word("status"), word(state.status)],
    [word("deal"), ...names, word("dealer"), word("pass"), word("note")],
    ...state.lines.flatMap((line) => rowsOf(line, names, word)),
    [word("total"), ...state.position.totals],
  ];
  // The date is left unguarded, for the spreadsheet to read as one.
  return `${when}\r\n${csvLines(rows, style)}`;
}

/** The parts of a whole file. Without the byte order mark, Excel would not read å, ä and ö as UTF-8. */
export function csvFile(games: readonly string[], style: CsvStyle): string[] {
  const title = (index: number): string => `\r\n${CSV_WORDS.game[style.language]}${style.separator}${index + 1}\r\n`;
  return [`\ufeff${csvLines([[CSV_MARK, CSV_VERSION]], style)}`, ...games.map((game, index) => title(index) + game)];
}
