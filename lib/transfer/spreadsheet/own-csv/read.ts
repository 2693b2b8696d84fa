import { checkRules, inRange, makeRules, PRESET_KEYS, RANGES, type RuleOptions, type Rules } from "../../../hearts";
import { at, getOrInsert, range } from "../../../lists";
import { ENDINGS } from "../../../protocol";
import { fail, ok, type Result } from "../../../result";
import { numberIn, scoreIn } from "../cells/cells";
import { findDate, timeIn, type WrittenDate } from "../dates/dates";
import { type Candidate, FOUND, seatNamed } from "../games/candidates";
import { seatedAfter } from "../games/check-lines";
import type { Grid, GridRow, SeatMove, SpreadsheetError, SpreadsheetLine } from "../types";
import { CSV_ASSUMES, CSV_MARK, CSV_VERSION, csvWord, type CsvWord, unguardText } from "./format";

/** Rules by the text that spells them. A history has few, and what is worked out from them is kept by identity. */
type KnownRules = Map<string, Rules | null>;

/** The app's own CSV from its mark on, if that is what this is. People put titles above it, and margins beside it. */
export function ownRows({ rows }: Grid): GridRow[] | null {
  const marginOf = ({ cells }: GridRow): number =>
    cells.findIndex((cell) => cell.toLowerCase() === CSV_MARK.toLowerCase());
  const start = rows.slice(0, 50).findIndex((row) => marginOf(row) >= 0);
  if (start < 0) return null;
  const margin = marginOf(at(rows, start));
  return margin === 0
    ? rows.slice(start)
    : rows.slice(start).map((row) => ({ ...row, cells: row.cells.slice(margin) }));
}

function parseRules(preset: string | undefined, options: string, players: number): Rules | null {
  const key = PRESET_KEYS.find((known) => known === preset);
  try {
    const checked =
      key &&
      checkRules(makeRules(key, players, { ...CSV_ASSUMES, ...(JSON.parse(unguardText(options)) as RuleOptions) }));
    return checked?.ok ? checked.value : null;
  } catch {
    return null;
  }
}

function rulesIn([, name, written = ""]: readonly string[], players: number, known: KnownRules): Rules | null {
  // Whatever else stands beside the preset is someone's remark.
  const [preset, options] = [name?.toLowerCase(), /^[{"]|\}$/.test(written) ? written : "{}"];
  return getOrInsert(known, `${preset} ${players} ${options}`, () => parseRules(preset, options, players));
}

/** The time has a cell of its own, so there 00:00 is midnight. */
function dateIn(cells: readonly string[]): WrittenDate | null {
  const date = findDate(cells.join(" "), true);
  return date && { ...date, time: timeIn(cells[2] ?? "") ?? date.time };
}

/** A game's columns, as far as its rows have been read. */
interface Columns {
  players: readonly string[];
  seated: number[];
  known: KnownRules;
}

/** The comer has a number in their column, and whoever goes or sits beside them a word. Null if they cannot have. */
function moveIn(
  type: SeatMove["type"],
  cells: readonly string[],
  { players, seated, known }: Columns,
): SeatMove | null {
  const own = players.map((_, column) => cells[column + 1] ?? "");
  const [, pass, note = "", ...ruleCells] = cells.slice(players.length + 1);
  const comes = own.findIndex((cell) => numberIn(cell) !== null);
  const other = own.findIndex((cell) => csvWord(cell) === (type === "join" ? "beside" : "goes"));
  if (!seated.includes(other) || own.filter(Boolean).length !== (type === "leave" ? 1 : 2)) return null;
  if (type !== "leave" && (comes < 0 || seated.includes(comes))) return null;
  if (type === "take-over") return { type, comes, goes: other };

  const rules = rulesIn(["", ...ruleCells], seated.length + (type === "join" ? 1 : -1), known);
  const turn = pass ? ({ resumes: true } as const) : {};
  if (type === "leave") return rules && { type, goes: other, rules, ...turn };
  const total = note === "" ? null : (numberIn(note) ?? NaN);
  return rules && (total === null || inRange(total, RANGES.points))
    ? { type, comes, beside: other, total, rules, ...turn }
    : null;
}

/** Undefined for a row that only informs, and null for one that makes no sense. */
function lineIn(cells: readonly string[], columns: Columns): SpreadsheetLine | null | undefined {
  const { players, seated, known } = columns;
  const word = csvWord(cells[0]);
  if (isMove(word)) return moveIn(word, cells, columns);
  if (word === "drop") return undefined;
  if (word === "rules") {
    const rules = rulesIn(cells, seated.length, known);
    return rules && { type: "rules", rules };
  }

  const own = players.map((_, seat) => cells[seat + 1] ?? "");
  const points = own.map((cell) => scoreIn(cell).value ?? 0);
  const unclear = own.filter((cell) => !scoreIn(cell).clear);
  const doubt = unclear.length > 0 ? { unclear } : {};
  const [dealerName = "", , note = ""] = cells.slice(players.length + 1).map(unguardText);
  const dealer = (): number => seatNamed(players, dealerName) ?? 0;
  const count = numberIn(note) ?? NaN;
  const counts = Number.isInteger(count) && count >= 0;
  if (word !== "carry" && points.some((point, column) => point !== 0 && !seated.includes(column))) return null;
  switch (word) {
    case "seating": {
      const seating = seated.map((_, seat) => points.indexOf(seat + 1));
      return seating.includes(-1) ? null : { type: "seating", seating };
    }
    case "turn":
      return counts && count > 0 ? { type: "turn", dealer: dealer(), passStep: count - 1 } : null;
    case "carry":
      return counts && unclear.length === 0 ? { type: "carry", totals: points, deals: count, dealer: dealer() } : null;
    case "adjust":
    case "uncountedAdjust":
      return { type: "adjust", points, note, ...doubt };
    default:
      return own.some(Boolean) && (word ?? /\d/.test(cells.join())) ? { type: "deal", points, ...doubt } : undefined;
  }
}

function isMove(word: CsvWord | undefined): word is SeatMove["type"] {
  return word === "join" || word === "leave" || word === "take-over";
}

/** How many the game began with. The columns stand in the order in which people came, so those are the first ones. */
function openingSize(body: readonly GridRow[], people: number): number {
  const named = new Set<number>();
  let size = people;
  for (const { cells } of body.filter((row) => isMove(csvWord(row.cells[0])))) {
    for (const column of range(people).filter((each) => cells[each + 1] && !named.has(each))) {
      if (numberIn(cells[column + 1] ?? "") !== null) size = Math.min(size, column);
      named.add(column);
    }
  }
  return size;
}

/** Every player has a total, so a column among theirs that lacks one was put in later. */
function withoutRemarks(rows: readonly GridRow[]): readonly GridRow[] {
  const [top = -1, end = -1] = ["deal", "total"].map((word) =>
    rows.findIndex(({ cells }) => csvWord(cells[0]) === word),
  );
  const dealer = rows[top]?.cells.findLastIndex((cell) => csvWord(cell) === "dealer") ?? 0;
  const isAdded = (column: number): boolean =>
    column > 0 &&
    column < dealer &&
    rows.slice(top + 1, end + 1).every(({ cells }) => numberIn(cells[column] ?? "") === null);
  const added = range(Math.max(dealer, 0)).filter(isAdded);
  return rows.map((row, index) =>
    index < top || added.length === 0 || csvWord(row.cells[0]) === "rules"
      ? row
      : { ...row, cells: row.cells.filter((_, column) => !added.includes(column)) },
  );
}

function gameIn(rows: readonly GridRow[], known: KnownRules): Result<Candidate, SpreadsheetError> {
  const [first, last] = [at(rows, 0), at(rows, rows.length - 1)];
  const headerAt = rows.findIndex(({ cells }) => csvWord(cells[0]) === "deal");
  const totalAt = rows.findIndex(({ cells }) => csvWord(cells[0]) === "total");
  if (headerAt < 0 || totalAt < headerAt) return fail({ kind: "damaged-export", line: last.line });
  const header = at(rows, headerAt).cells;
  const players = header
    .slice(
      1,
      header.findLastIndex((cell) => csvWord(cell) === "dealer"),
    )
    .map(unguardText);
  const above = (word: string): GridRow | undefined =>
    rows.slice(0, headerAt).find(({ cells }) => csvWord(cells[0]) === word);
  const body = rows.slice(headerAt + 1, totalAt);
  const seated = range(openingSize(body, players.length));
  const rules = rulesIn(above("rules")?.cells ?? [], seated.length, known);
  if (!rules) return fail({ kind: "damaged-export", line: (above("rules") ?? first).line });

  const lines: SpreadsheetLine[] = [];
  let firstDealer: number | undefined;
  const columns = { players, seated, known };
  for (const { cells, line } of body) {
    const read = lineIn(cells, columns);
    if (read === null) return fail({ kind: "damaged-export", line });
    if (!read) continue;
    lines.push(read);
    columns.seated = seatedAfter(columns.seated, read);
    if (read.type === "deal") firstDealer ??= seatNamed(players, unguardText(cells[players.length + 1] ?? "")) ?? 0;
  }
  return ok({
    ...FOUND,
    key: String(first.line),
    players,
    lines,
    firstDealer: seated.find((column) => column === firstDealer) ?? 0,
    statedTotals: players.map((_, seat) => scoreIn(at(rows, totalAt).cells[seat + 1] ?? "").value ?? 0),
    written: dateIn(above("date")?.cells ?? []),
    own: { rules, status: ENDINGS.find((ending) => ending === csvWord(above("status")?.cells[1])) ?? "playing" },
  });
}

/** Reads the app's own CSV by position, so that a player may be called "Total" or "7". It may have been through Excel. */
export function ownGames(rows: readonly GridRow[]): Result<Candidate[], SpreadsheetError> {
  if ((numberIn(rows[0]?.cells[1] ?? "") ?? 0) > CSV_VERSION) return fail({ kind: "too-new" });
  const starts = range(rows.length).filter((index) => csvWord(at(rows, index).cells[0]) === "game");
  if (rows.slice(0, starts[0]).some(({ cells }) => csvWord(cells[0]))) starts.unshift(1);
  const known: KnownRules = new Map();
  const games: Candidate[] = [];
  for (const [index, start] of starts.entries()) {
    const game = gameIn(withoutRemarks(rows.slice(start, starts[index + 1])), known);
    if (!game.ok) return game;
    if (game.value.lines.length > 0) games.push(game.value);
  }
  return ok(games);
}
