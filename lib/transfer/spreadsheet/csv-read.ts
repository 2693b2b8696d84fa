import { checkRules, makeRules, PRESET_KEYS, type RuleOptions, type Rules } from "../../hearts";
import { at, getOrInsert, range } from "../../lists";
import { ENDINGS } from "../../protocol";
import { fail, ok, type Result } from "../../result";
import { type Candidate, seatNamed } from "./candidates";
import { numberIn, scoreIn } from "./cells";
import { CSV_ASSUMES, CSV_MARK, CSV_VERSION, csvWord, unguardText } from "./csv-format";
import { findDate, timeIn, type WrittenDate } from "./dates";
import type { Grid, GridRow, SpreadsheetError, SpreadsheetLine } from "./types";

/** Rules by the text that spells them. A history has few, and what is worked out from them is kept by identity. */
type KnownRules = Map<string, Rules | null>;

export function isOwnCsv({ rows }: Grid): boolean {
  return rows[0]?.cells[0] === CSV_MARK;
}

function parseRules(preset: string | undefined, options: string, players: number): Rules | null {
  const key = PRESET_KEYS.find((known) => known === preset);
  try {
    const checked =
      key && checkRules(makeRules(key, players, { ...CSV_ASSUMES, ...(JSON.parse(options) as RuleOptions) }));
    return checked?.ok ? checked.value : null;
  } catch {
    return null;
  }
}

function rulesIn([, preset, options = "{}"]: readonly string[], players: number, known: KnownRules): Rules | null {
  return getOrInsert(known, `${preset} ${players} ${options}`, () => parseRules(preset, options, players));
}

/** The time has a cell of its own, so there 00:00 is midnight. */
function dateIn(cells: readonly string[]): WrittenDate | null {
  const date = findDate(cells.join(" "), true);
  return date && { ...date, time: timeIn(cells[2] ?? "") ?? date.time };
}

/** Undefined for a row that only informs, and null for one that makes no sense. */
function lineIn(
  cells: readonly string[],
  players: readonly string[],
  known: KnownRules,
): SpreadsheetLine | null | undefined {
  const own = players.map((_, seat) => cells[seat + 1] ?? "");
  const points = own.map((cell) => scoreIn(cell).value ?? 0);
  const unclear = own.filter((cell) => !scoreIn(cell).clear);
  const doubt = unclear.length > 0 ? { unclear } : {};
  const [dealerName = "", , note = ""] = cells.slice(players.length + 1).map(unguardText);
  const dealer = (): number => seatNamed(players, dealerName) ?? 0;
  const count = numberIn(note) ?? NaN;
  const counts = Number.isInteger(count) && count >= 0;
  switch (csvWord(cells[0])) {
    case "drop":
      return undefined;
    case "rules": {
      const rules = rulesIn(cells, players.length, known);
      return rules && { type: "rules", rules };
    }
    case "seating": {
      const seating = range(players.length).map((seat) => points.indexOf(seat + 1));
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
      return own.some(Boolean) ? { type: "deal", points, ...doubt } : undefined;
  }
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
  const rules = rulesIn(above("rules")?.cells ?? [], players.length, known);
  if (!rules) return fail({ kind: "damaged-export", line: (above("rules") ?? first).line });

  const lines: SpreadsheetLine[] = [];
  let firstDealer: number | undefined;
  for (const { cells, line } of rows.slice(headerAt + 1, totalAt)) {
    const read = lineIn(cells, players, known);
    if (read === null) return fail({ kind: "damaged-export", line });
    if (read) lines.push(read);
    if (read?.type === "deal") firstDealer ??= seatNamed(players, unguardText(cells[players.length + 1] ?? "")) ?? 0;
  }
  return ok({
    key: String(first.line),
    players,
    lines,
    firstDealer: firstDealer ?? 0,
    reading: null,
    statedTotals: players.map((_, seat) => scoreIn(at(rows, totalAt).cells[seat + 1] ?? "").value ?? 0),
    written: dateIn(above("date")?.cells ?? []),
    unsure: false,
    evidence: "deals",
    fit: lines.length,
    from: first.line,
    to: last.line,
    own: { rules, status: ENDINGS.find((ending) => ending === csvWord(above("status")?.cells[1])) ?? "playing" },
  });
}

/** Reads the app's own CSV by position, so that a player may be called "Total" or "7". It may have been through Excel. */
export function ownGames({ rows }: Grid): Result<Candidate[], SpreadsheetError> {
  if ((numberIn(rows[0]?.cells[1] ?? "") ?? 0) > CSV_VERSION) return fail({ kind: "too-new" });
  const starts = range(rows.length).filter((index) => index === 1 || csvWord(at(rows, index).cells[0]) === "game");
  const known: KnownRules = new Map();
  const games: Candidate[] = [];
  for (const [index, start] of starts.entries()) {
    const game = gameIn(rows.slice(start, starts[index + 1]), known);
    if (!game.ok) return game;
    if (game.value.lines.length > 0) games.push(game.value);
  }
  return ok(games);
}
