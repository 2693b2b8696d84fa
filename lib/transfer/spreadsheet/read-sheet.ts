import { checkRules, inRange, MAX_DEALS, RANGES, type Rules } from "../../hearts";
import { sum } from "../../lists";
import { isLonger, MAX_NAME, MAX_NOTE } from "../../protocol";
import { fail, ok, type Result } from "../../result";
import { isOwnCsv, ownGames } from "./csv-read";
import { captionDate, settleDates } from "./dates";
import { addsUp } from "./explain";
import { findGames } from "./find-games";
import { CLASSIC, rulesFor, USUAL_RULES } from "./fit";
import type { Found } from "./found";
import { checkLines, dealsAfterEach, sumOfLines } from "./lines";
import { textOf } from "./text";
import {
  type Breathe,
  type Grid,
  MAX_CELLS,
  MAX_SHEET_BYTES,
  type Question,
  type Sheet,
  type SheetError,
  type SheetGame,
  type SheetHints,
  type SheetLine,
  type Skipped,
} from "./types";

async function gridsOf(bytes: Uint8Array, breathe: Breathe): Promise<Result<Grid[], SheetError>> {
  if (bytes.length > MAX_SHEET_BYTES) return fail({ kind: "too-large", max: MAX_SHEET_BYTES });
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "\xd0\xcf\x11\xe0") return fail({ kind: "other-format", format: "old-excel" });
  if (start === "PK\x03\x04" || start === "PK\x05\x06")
    return (await import("./workbook")).workbookGrids(bytes, breathe);
  const text = textOf(bytes);
  if (!text.ok) return text;
  const rows = await (await import("./delimited")).delimitedRows(text.value, breathe);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  if (width > 16_384 || width * rows.length > MAX_CELLS) return fail({ kind: "too-many-cells", max: MAX_CELLS });
  return ok([{ name: "", rows }]);
}

function limitError({ players, lines }: Found): SheetError | null {
  const { max } = RANGES.players;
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
function withinRange(line: SheetLine): SheetLine {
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
function worthKeeping(all: readonly Found[]): (found: Found) => "game" | "summary" | "skipped" {
  const endOf = ({ lines }: Found): string => [...sumOfLines(lines)].sort().join();
  const played = all.filter(({ evidence }) => evidence === "deals");
  const ends = new Set(all.some(({ evidence }) => evidence === "result") ? played.map(endOf) : []);
  return (found) => {
    if (found.evidence === "result") return ends.has(endOf(found)) ? "summary" : "game";
    return found.evidence === "deals" || (found.evidence === "looks" && played.length === 0) ? "game" : "skipped";
  };
}

function betterRulesFor(games: readonly SheetGame[], rules: Rules): Rules | null {
  const sample = games.filter((game) => game.status === null).slice(0, 100);
  const deals = sample.flatMap(({ lines }) => lines.flatMap((line) => (line.type === "deal" ? [line.points] : [])));
  const fit = (variant: Rules): number => deals.filter((points) => addsUp(variant, points)).length;
  const better = fit(rules) < deals.length / 3 && USUAL_RULES.find((variant) => fit(variant) > deals.length * 0.6);
  return better && sample[0] ? rulesFor(better, sample[0].players.length) : null;
}

async function sheetOf(found: readonly Found[], rules: Rules, hints: SheetHints): Promise<Omit<Sheet, "skipped">> {
  const inName = captionDate([hints.fileName ?? ""]);
  const written = found.map((game) => game.written ?? inName);
  const { dates, question } = settleDates(written, hints.answers?.["date-order"], hints.today);
  const questions: Question[] = question ? [question] : [];
  const games: SheetGame[] = [];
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
    await hints.breathe?.(0.5 + (0.5 * index) / found.length);
  }
  return { games, questions, betterRules: betterRulesFor(games, rules) };
}

/** The games in a CSV, TSV or xlsx file, or in pasted cells. It stores nothing, and a slip never refuses a file. */
export async function readSheet(
  bytes: Uint8Array | ArrayBuffer,
  hints: SheetHints = {},
): Promise<Result<Sheet, SheetError>> {
  const { rules = CLASSIC, answers, breathe = () => Promise.resolve() } = hints;
  if (!checkRules(rules).ok) return fail({ kind: "bad-rules" });
  const grids = await gridsOf(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes), breathe);
  if (!grids.ok) return grids;
  if (sum(grids.value.map(({ rows }) => rows.length)) === 0) return fail({ kind: "empty" });

  const tabs: { tab: string; found: Found[] }[] = [];
  for (const [index, grid] of grids.value.entries()) {
    const found = isOwnCsv(grid)
      ? await ownGames(grid, breathe)
      : ok(await findGames(grid, index, { rules, answers, breathe }));
    if (!found.ok) return found;
    tabs.push({ tab: grid.name, found: found.value });
  }

  const worth = worthKeeping(tabs.flatMap(({ found }) => found));
  const games: Found[] = [];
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
  return games.length > 0 ? ok({ ...(await sheetOf(games, rules, hints)), skipped }) : fail({ kind: "no-scores" });
}
