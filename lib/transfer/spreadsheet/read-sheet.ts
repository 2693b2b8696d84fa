import { checkRules, inRange, MAX_DEALS, RANGES, type Rules } from "../../hearts";
import { at, getOrInsert, groupBy } from "../../lists";
import { isLonger, MAX_NAME, MAX_NOTE } from "../../names";
import { MAX_PEOPLE } from "../../protocol";
import { fail, ok, type Result } from "../../result";
import { ENCODINGS, textOf } from "../text";
import { countKinds } from "./cells/cells";
import { settleDates } from "./dates/settle-dates";
import { type Dated, datesInTab } from "./dates/titles";
import { CLASSIC, rulesFor, USUAL_RULES } from "./games/adding-up";
import { type Candidate, endOf, unconfirmed } from "./games/candidates";
import { checkLines, dealsAfterEach, sumOfLines } from "./games/check-lines";
import { addsUp } from "./games/explain-deal";
import { doubtOfResult } from "./games/other-games";
import { withFullWinner } from "./games/part-game";
import { isSure, type ReadTab, viewsOf } from "./layout/find-games";
import { readMixedTab } from "./layout/mixed-tab";
import { ownGames, ownRows } from "./own-csv/read";
import {
  type Grid,
  MAX_COLUMNS,
  MAX_SPREADSHEET_BYTES,
  type Question,
  READINGS,
  type RowRole,
  type Spreadsheet,
  type SpreadsheetError,
  type SpreadsheetGame,
  type SpreadsheetHints,
  type SpreadsheetLine,
} from "./types";

type Found = Pick<Spreadsheet, "grids" | "skipped" | "questions"> & { games: (Candidate & Dated)[] };

/** Only players as rows may run past the limit: a name and its numbers, under the deals' own. */
function isTooWide({ rows }: Grid): boolean {
  const wide = rows.filter(({ cells }) => cells.length > MAX_COLUMNS);
  const named = wide.slice(1, 3).filter(({ cells }) => countKinds(cells.slice(0, 4)).word > 0);
  return wide.length > 0 && (named.length < 2 || wide.some(({ cells }) => new Set(cells).size > MAX_COLUMNS));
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

/** The games of all the tabs. What only looks like a game counts if nothing is surer, and a summing-up adds none. */
function gamesInTabs(
  tabs: readonly ReadTab[],
  own: Candidate[],
  { fileName = "", answers = {}, rules = CLASSIC }: SpreadsheetHints,
): Found {
  const all = tabs.flatMap(({ blocks }) => blocks.flatMap(({ games }) => games));
  const played = [...own, ...all.filter(({ evidence }) => evidence === "deals")];
  const ends = new Set(all.some(({ evidence }) => evidence === "result") ? played.map(endOf) : []);
  const anySure = own.length > 0 || all.some(isSure);
  const found: Found = { games: own, grids: [], skipped: [], questions: tabs.flatMap(({ questions }) => questions) };
  const doubted = new Map<string, Question & { rows: number }>();
  /** How each game so far was written, by its people and deals. */
  const readings = new Map<string, string | undefined>();
  /** One game may be written twice: as points, and again as running totals. */
  function isWrittenAgain({ players, lines, reading, evidence }: Candidate): boolean {
    if (evidence !== "deals" || !reading) return false;
    const content = JSON.stringify([players, lines.map((line) => "points" in line && line.points)]);
    return getOrInsert(readings, content, () => reading.as) !== reading.as;
  }
  function isConfirmed({ players, lines }: Candidate, doubt: Candidate["doubt"]): boolean {
    if (!doubt) return true;
    const written = sumOfLines(lines)
      .map((total, seat) => `${players[seat]} ${total}`)
      .join(", ");
    const question = unconfirmed(doubt.cause, doubt.isKept ? "keep" : "leave-out", written, 0);
    getOrInsert(doubted, question.id, () => question).rows += 1;
    return (answers[question.id] || question.guess) === "keep";
  }
  for (const tab of tabs) {
    const roles = new Map<number, RowRole>();
    const games = tab.blocks
      .flatMap((block) => block.games)
      .filter((game) => {
        if (game.evidence === "none" || (game.evidence === "looks" && anySure)) return false;
        const isSummary = game.evidence === "result" ? ends.has(endOf(game)) : isWrittenAgain(game);
        const doubt = game.reading?.as === "results" ? doubtOfResult(game, tab.rowAt) : game.doubt;
        if (!isSummary && !isConfirmed(game, doubt)) return false;
        for (const [place, { lines, kind, column, title, unsettled }] of game.entries.entries()) {
          if (title && place === 0) roles.set(title.line, "title");
          if (title && unsettled) {
            const { id, text: written } = title;
            const guess = place === 0 ? "title" : "nothing";
            found.questions.push({ kind: "row", id, options: ["title", "nothing"], guess, written });
          }
          const role =
            game.reading?.as === "results" ? "result" : column || kind === "deal" || kind === "other" ? "scores" : kind;
          for (const line of lines) roles.set(line, isSummary ? "total" : role);
        }
        return !isSummary;
      });
    const firstLine = ({ entries }: Candidate): number => entries[0]?.lines[0] ?? 0;
    if (games.every(({ reading }) => reading?.as === "results")) games.sort((a, b) => firstLine(a) - firstLine(b));
    const dates = datesInTab(tab.rows, games, roles, [tab.name, fileName]);
    const { grids, skipped } = viewsOf(tab, roles);
    found.games = found.games.concat(
      games.map((game) => ({ ...withFullWinner(rules, game, tab.rowAt, answers), ...dates.get(game) })),
    );
    [found.grids, found.skipped] = [found.grids.concat(grids), found.skipped.concat(skipped)];
  }
  return { ...found, questions: [...found.questions, ...doubted.values()] };
}

async function gamesInGrids(
  grids: Result<Grid[], SpreadsheetError>,
  hints: SpreadsheetHints,
): Promise<Result<Found, SpreadsheetError>> {
  if (!grids.ok) return grids;
  if (grids.value.every(({ rows }) => rows.length === 0)) return fail({ kind: "empty" });
  if (grids.value.some(isTooWide)) return fail({ kind: "too-many-columns", max: MAX_COLUMNS });
  const [tabs, own]: [ReadTab[], Candidate[][]] = [[], []];
  for (const [index, grid] of grids.value.entries()) {
    await hints.breathe?.(0.3 + (0.5 * index) / grids.value.length);
    const rows = ownRows(grid);
    const games = rows && ownGames(rows);
    if (games && !games.ok) return games;
    if (games) own.push(games.value);
    else tabs.push(...(await readMixedTab(grid, index, hints.rules ?? CLASSIC, hints.answers ?? {})));
  }
  await hints.breathe?.(0.8);
  return ok(gamesInTabs(tabs, own.flat(), hints));
}

async function gamesInFile(
  bytes: Uint8Array,
  hints: SpreadsheetHints,
): Promise<Result<Found & Pick<Spreadsheet, "encoding">, SpreadsheetError>> {
  if (bytes.length > MAX_SPREADSHEET_BYTES) return fail({ kind: "too-large", max: MAX_SPREADSHEET_BYTES });
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "\xd0\xcf\x11\xe0") return fail({ kind: "other-format", format: "old-excel" });
  const isZip = start === "PK\x03\x04" || start === "PK\x05\x06";
  const chosen = ENCODINGS.find((each) => each === hints.answers?.encoding);
  const read = isZip ? null : await textOf(bytes, chosen);
  const found = !read
    ? await gamesInGrids(await (await import("./cells/workbook")).workbookGrids(bytes), hints)
    : /^\s*\{\s*"/.test(read.text)
      ? (await import("./games/bg-stats")).bgStatsGames(read.text)
      : await gamesInGrids((await import("./cells/delimited")).delimitedGrids(read.text), hints);
  if (!found.ok) return found;
  const mayBeMisread = read && (chosen || found.value.games.length === 0 || /\P{ASCII}/u.test(read.text));
  return ok({ grids: [], questions: [], ...found.value, encoding: mayBeMisread ? read.encoding : null });
}

function betterRulesFor(games: readonly SpreadsheetGame[], rules: Rules): Rules | null {
  const sample = games.filter((game) => game.status === null).slice(0, 100);
  const deals = sample.flatMap(({ lines }) => lines.flatMap((line) => (line.type === "deal" ? [line.points] : [])));
  const fit = (variant: Rules): number => deals.filter((points) => addsUp(variant, points)).length;
  const better = fit(rules) < deals.length / 3 && USUAL_RULES.find((variant) => fit(variant) > deals.length * 0.6);
  return better && sample[0] ? rulesFor(better, sample[0].rules.players) : null;
}

function gameOf({ players, own, ...found }: Candidate, rules: Rules, date: string | null): SpreadsheetGame {
  const { key, firstDealer, reading, statedTotals, written, place, seated = players.length } = found;
  const lines = found.lines.map(withinRange);
  const ownRules = own?.rules ?? rulesFor(rules, seated);
  const checked = checkLines(ownRules, lines);
  const points = checked.map((line) => line.points);
  const doubtful = checked.flatMap((line, row) => (line.slip ? [row + 1] : []));
  const [status, time] = [own?.status ?? null, written?.time ?? null];
  return {
    players,
    points,
    doubtful,
    key,
    lines,
    rules: ownRules,
    status,
    date,
    time,
    place,
    firstDealer,
    reading,
    statedTotals,
  };
}

/** As `readSheet`, but a file whose cells give no games comes back too, with its `problem`, so that it can be shown. */
export async function readForPreview(
  bytes: Uint8Array,
  hints: SpreadsheetHints,
  guessesYear = false,
): Promise<Result<Spreadsheet & { problem: SpreadsheetError | null }, SpreadsheetError>> {
  const { rules = CLASSIC, answers = {} } = hints;
  if (!checkRules(rules).ok) return fail({ kind: "bad-rules" });
  const read = await gamesInFile(bytes, hints);
  if (!read.ok) return read;
  const { grids, skipped, encoding } = read.value;
  const problem =
    read.value.games.length > 0
      ? (read.value.games.map(limitError).find(Boolean) ?? null)
      : ({ kind: "no-scores" } as const);
  const found = problem ? [] : read.value.games;

  const written = found.map((game) => game.written ?? (answers["date-above"] === "same" ? (game.above ?? null) : null));
  // The app's own file is believed, though the clock of the phone that wrote it was ahead.
  const today = found.every(({ own }) => own) ? undefined : hints.today;
  const { dates, questions } = settleDates(written, { answers, today, guessesYear });
  const keys = new Set<string>();
  const games = found.map((game, index) => {
    const key = keys.has(game.key) ? `${game.key}.${index}` : game.key;
    keys.add(key);
    return gameOf({ ...game, key }, rules, dates[index] ?? null);
  });

  const above = found.find((game) => game.above)?.above?.text;
  if (above)
    questions.push({ kind: "date-above", id: "date-above", options: ["none", "same"], guess: "none", written: above });
  const odd = found.flatMap(({ players }) => players).find((name) => /[^\0-ÿ]|[Ð¿]/.test(name));
  if (odd && (encoding === "windows-1252" || encoding === "macintosh")) {
    questions.push({
      kind: "encoding",
      id: "encoding",
      options: ["windows-1252", "macintosh"],
      guess: encoding,
      written: odd,
    });
  }
  for (const [game, { unsure, reading, questions: own = [] }] of found.entries()) {
    for (const question of own) questions.push("game" in question ? { ...question, game } : question);
    if (!unsure || !reading) continue;
    const mayBeResults = reading.as === "results" || at(games, game).points.some((row) => Math.max(...row) > 50);
    const options = READINGS.filter((as) => as !== "results" || mayBeResults);
    questions.push({ kind: "reading", id: reading.id, options, guess: reading.as, game });
  }
  const asked = groupBy<Question, string>([...read.value.questions, ...questions], ({ id }) => id);
  const open = [...asked].flatMap(([id, same]) => (answers[id] ? [] : at(same, 0)));
  return ok({ games, questions: open, skipped, betterRules: betterRulesFor(games, rules), grids, encoding, problem });
}

/** The games in a spreadsheet, in pasted cells or in an export from BG Stats. A slip never refuses a file. */
export async function readSheet(
  bytes: Uint8Array | ArrayBuffer,
  hints: SpreadsheetHints = {},
): Promise<Result<Spreadsheet, SpreadsheetError>> {
  const read = await readForPreview(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes), hints, true);
  if (!read.ok) return read;
  const { problem, ...spreadsheet } = read.value;
  return problem ? fail(problem) : ok(spreadsheet);
}
