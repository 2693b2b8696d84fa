import { checkRules, inRange, MAX_DEALS, RANGES, type Rules } from "../../hearts";
import { sum } from "../../lists";
import { isLonger, MAX_NAME, MAX_NOTE, MAX_PEOPLE } from "../../protocol";
import { fail, ok, type Result } from "../../result";
import { textOf } from "../text";
import type { Candidate } from "./candidates";
import { isOwnCsv, ownGames } from "./csv-read";
import { captionDate, settleDates } from "./dates";
import { addsUp } from "./explain";
import { findGames } from "./find-games";
import { CLASSIC, rulesFor, USUAL_RULES } from "./fit";
import { checkLines, dealsAfterEach, sumOfLines } from "./lines";
import {
  type Grid,
  MAX_SPREADSHEET_BYTES,
  type Question,
  type Skipped,
  type Spreadsheet,
  type SpreadsheetError,
  type SpreadsheetGame,
  type SpreadsheetHints,
  type SpreadsheetLine,
} from "./types";

async function gridsOf(bytes: Uint8Array): Promise<Result<Grid[], SpreadsheetError>> {
  if (bytes.length > MAX_SPREADSHEET_BYTES) return fail({ kind: "too-large", max: MAX_SPREADSHEET_BYTES });
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "\xd0\xcf\x11\xe0") return fail({ kind: "other-format", format: "old-excel" });
  if (start === "PK\x03\x04" || start === "PK\x05\x06") return (await import("./workbook")).workbookGrids(bytes);
  return (await import("./delimited")).delimitedGrids((await textOf(bytes)).text);
}

function limitError({ players, lines, own }: Candidate): SpreadsheetError | null {
  const max = own ? MAX_PEOPLE : RANGES.players.max;
  if (players.length > max) return { kind: "too-many-players", players: players.length, max };
  const name = players.find((player) => isLonger(player, MAX_NAME));
  if (name) return { kind: "name-too-long", name: name.slice(0, MAX_NAME), max: MAX_NAME };
  if (lines.some((line) => line.type === "adjust" && isLonger(line.note ?? "", MAX_NOTE))) {
    return { kind: "note-too-long", max: MAX_NOTE };
  }
  const tooLong = lines.length > MAX_DEALS * 2 || dealsAfterEach(lines).some((deals) => deals > MAX_DEALS);
  return tooLong ? { kind: "too-many-deals", max: MAX_DEALS } : null;
}

/** The step between two huge totals can be more than a row may hold. */
function withinRange(line: SpreadsheetLine): SpreadsheetLine {
  if (!("points" in line)) return line;
  const beyond = line.points.filter((point) => !inRange(point, RANGES.points));
  if (beyond.length === 0) return line;
  return {
    ...line,
    points: line.points.map((point) => (beyond.includes(point) ? 0 : point)),
    unclear: beyond.map(String),
  };
}

/** Which of what was found are games. A tab that sums up the others adds none. */
function worthKeeping(all: readonly Candidate[]): (found: Candidate) => "game" | "summary" | "skipped" {
  const endOf = ({ lines }: Candidate): string => [...sumOfLines(lines)].sort().join();
  const played = all.filter(({ evidence }) => evidence === "deals");
  const ends = new Set(all.some(({ evidence }) => evidence === "result") ? played.map(endOf) : []);
  return (found) => {
    if (found.evidence === "result") return ends.has(endOf(found)) ? "summary" : "game";
    return found.evidence === "deals" || (found.evidence === "looks" && played.length === 0) ? "game" : "skipped";
  };
}

function betterRulesFor(games: readonly SpreadsheetGame[], rules: Rules): Rules | null {
  const sample = games.filter((game) => game.status === null).slice(0, 100);
  const deals = sample.flatMap(({ lines }) => lines.flatMap((line) => (line.type === "deal" ? [line.points] : [])));
  const fit = (variant: Rules): number => deals.filter((points) => addsUp(variant, points)).length;
  const better = fit(rules) < deals.length / 3 && USUAL_RULES.find((variant) => fit(variant) > deals.length * 0.6);
  return better && sample[0] ? rulesFor(better, sample[0].players.length) : null;
}

function spreadsheetOf(
  found: readonly Candidate[],
  rules: Rules,
  hints: SpreadsheetHints,
): Omit<Spreadsheet, "skipped"> {
  const inName = captionDate([hints.fileName ?? ""]);
  // The app's own file names the day of the export, and says outright when a game has no date.
  const written = found.map((game) => game.written ?? (game.own ? null : inName));
  const { dates, question } = settleDates(written, hints.answers?.["date-order"], hints.today);
  const questions: Question[] = question ? [question] : [];
  const games: SpreadsheetGame[] = [];
  const keys = new Set<string>();
  for (const [index, { key, players, firstDealer, reading, statedTotals, unsure, own, ...game }] of found.entries()) {
    const lines = game.lines.map(withinRange);
    const ownRules = own?.rules ?? rulesFor(rules, players.length);
    const checked = checkLines(ownRules, lines);
    games.push({
      players,
      points: checked.map((line) => line.points),
      doubtful: checked.flatMap((line, row) => (line.slip ? [row + 1] : [])),
      key: keys.has(key) ? `${key}.${index}` : key,
      lines,
      rules: ownRules,
      status: own?.status ?? null,
      date: dates[index] ?? null,
      time: written[index]?.time ?? null,
      firstDealer,
      reading,
      statedTotals,
    });
    keys.add(key);
    if (unsure && reading) {
      questions.push({
        kind: "reading",
        id: reading.id,
        options: ["points", "totals"],
        guess: reading.as,
        game: index,
      });
    }
  }
  return { games, questions, betterRules: betterRulesFor(games, rules) };
}

/** The games in a CSV, TSV or xlsx file, or in pasted cells. It stores nothing, and a slip never refuses a file. */
export async function readSheet(
  bytes: Uint8Array | ArrayBuffer,
  hints: SpreadsheetHints = {},
): Promise<Result<Spreadsheet, SpreadsheetError>> {
  const { rules = CLASSIC, answers, breathe } = hints;
  if (!checkRules(rules).ok) return fail({ kind: "bad-rules" });
  const grids = await gridsOf(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes));
  if (!grids.ok) return grids;
  if (sum(grids.value.map(({ rows }) => rows.length)) === 0) return fail({ kind: "empty" });

  const tabs: { tab: string; found: Candidate[] }[] = [];
  for (const [index, grid] of grids.value.entries()) {
    await breathe?.(0.3 + (0.5 * index) / grids.value.length);
    const found = isOwnCsv(grid) ? ownGames(grid) : ok(findGames(grid, index, { rules, answers }));
    if (!found.ok) return found;
    tabs.push({ tab: grid.name, found: found.value });
  }

  await breathe?.(0.8);
  const worth = worthKeeping(tabs.flatMap(({ found }) => found));
  const games: Candidate[] = [];
  const skipped: Skipped[] = [];
  for (const { tab, found } of tabs) {
    for (const each of found) {
      const verdict = worth(each);
      const error = verdict === "game" ? limitError(each) : null;
      if (error) return fail(error);
      if (verdict === "game") games.push(each);
      if (verdict === "skipped") skipped.push({ tab, from: each.from, to: each.to });
    }
  }
  return games.length > 0 ? ok({ ...spreadsheetOf(games, rules, hints), skipped }) : fail({ kind: "no-scores" });
}
