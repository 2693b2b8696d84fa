import { penaltySum, RANGES, type Rules } from "../../hearts";
import { sameJson } from "../../json";
import { at, range, sum } from "../../lists";
import { nameKey } from "../../protocol";
import { scoreIn } from "./cells";
import { unguardText } from "./csv-format";
import { captionDate, findDate, type WrittenDate } from "./dates";
import { asPoints, asSteps, bestFit, fitOf, isDealLike } from "./fit";
import { chooseReading, type Played, playedGames, type Scored } from "./reading";
import type { Entry, Section } from "./section";
import type { SpreadsheetGame, SpreadsheetHints, SpreadsheetLine } from "./types";

/** A game as it stands in the file, before its date is settled and its deals are checked. */
export interface Candidate extends Pick<
  SpreadsheetGame,
  "key" | "players" | "lines" | "firstDealer" | "reading" | "statedTotals"
> {
  written: WrittenDate | null;
  /** Whether points and totals were too near to call. */
  unsure: boolean;
  /** How surely this is Hearts: by deals that add up, by a row of final totals, or only by its looks. */
  evidence: "deals" | "result" | "looks" | "none";
  /** Deals that add up. */
  fit: number;
  from: number;
  to: number;
  own?: Pick<SpreadsheetGame, "rules" | "status">;
}

/** Lines that are part of no game. */
export function noGame(key: string, from: number, to: number): Candidate {
  const blank = { players: [], lines: [], firstDealer: 0, reading: null, statedTotals: null, written: null };
  return { key, ...blank, unsure: false, evidence: "none", fit: 0, from, to };
}

export function seatNamed(players: readonly string[], written: string): number | null {
  const keys = players.map(nameKey);
  const starting = range(keys.length).filter((seat) => written && at(keys, seat).startsWith(nameKey(written)));
  return starting.find((seat) => keys[seat] === nameKey(written)) ?? (starting.length === 1 ? at(starting, 0) : null);
}

function scoredFor(seats: readonly number[], entry: Entry): Scored {
  const cells = seats.map((seat) => at(entry.cells, seat));
  const read = cells.map(scoreIn);
  return {
    ...entry,
    cells,
    scores: read.map(({ value }) => value),
    unclear: cells.filter((_, seat) => !read[seat]?.clear),
  };
}

/** Who played. An empty column is someone who was away, unless it is likelier that they never scored. */
function seatsIn(rules: Rules, { names, entries }: Section, piece: readonly Entry[]): number[] {
  const all = range(names.length);
  const deals = piece.filter((entry) => entry.kind !== "total");
  const hasScored = (seat: number): boolean => deals.some(({ cells }) => scoreIn(at(cells, seat)).value !== null);
  const scoring = all.filter(hasScored);
  if (scoring.length === all.length) return all;
  const marked = all.filter((seat) => hasScored(seat) || deals.some(({ cells }) => cells[seat]));
  const alone = piece.length > entries.length * 0.8;
  const short = deals.length <= 5;
  if (all.length <= rules.players && (alone || short)) return all;
  const between = all.filter((seat) => seat >= (marked[0] ?? 0) && seat <= (marked.at(-1) ?? 0));
  if (alone && short && between.length <= RANGES.players.max && between.length > marked.length) return between;
  const present = alone || (short && marked.length <= rules.players) ? marked : scoring;
  if (present.length >= RANGES.players.max) return present;
  // Whoever shot every moon has nothing written, and is needed for the others' 26s to make sense.
  const fit = (seats: number[]): number =>
    bestFit(
      rules,
      deals.map((entry) => scoredFor(seats, entry).scores),
    );
  const withOne = all.map((extra) => all.filter((seat) => seat === extra || present.includes(seat)));
  const least = fit(present);
  return (least < deals.length && withOne.find((seats) => fit(seats) > least)) || present;
}

/** Under numbered deals, a last row without a number that repeats or sums them is their total. */
function withTotalNamed(rows: Scored[]): Scored[] {
  const [before, last] = [rows.at(-2), rows.at(-1)];
  if (!before?.number || last?.kind !== "deal" || last.number !== null) return rows;
  const deals = asPoints(rows.slice(0, -1).map((row) => row.scores));
  const sums = last.scores.map((_, seat) => sum(deals.map((points) => at(points, seat))));
  const isTotal = [sums, deals.at(-1)].some((totals) => sameJson([totals], asPoints([last.scores])));
  return isTotal ? [...rows.slice(0, -1), { ...last, kind: "total" }] : rows;
}

/** The rows that are part of the game, and those with scores that are not. */
function playedRows(rules: Rules, rows: readonly Scored[]): { kept: Scored[]; strays: Scored[] } {
  const isEmpty = (row: Scored): boolean => row.unclear.length === 0 && row.scores.every((score) => !score);
  const lastNumbered = rows.findLastIndex((row) => row.number !== null);
  const lastScored = rows.findLastIndex((row) => row.kind !== "total" && !isEmpty(row));
  const firstScored = rows.findIndex((row) => row.kind !== "total" && !isEmpty(row));
  const isStray = (row: Scored, index: number): boolean =>
    row.kind === "deal" &&
    row.label !== "" &&
    lastNumbered >= 0 &&
    index > lastNumbered &&
    !isEmpty(row) &&
    !isDealLike(rules, at(asPoints([row.scores]), 0));
  const isPadding = (row: Scored, index: number): boolean => {
    if (row.kind === "total" || !isEmpty(row)) return false;
    if (row.kind !== "deal" || index > lastScored) return true;
    return !row.number && (index < firstScored || !row.scores.includes(0));
  };
  return {
    kept: withTotalNamed(rows.filter((row, index) => !isStray(row, index) && !isPadding(row, index))),
    strays: rows.filter(isStray),
  };
}

/** Notebooks often keep only how each game ended: a row for each, with someone past the target. */
function areResults(rules: Rules, rows: readonly Scored[]): boolean {
  const { target } = rules;
  const scores = rows.map((row) => row.scores);
  const ended = asPoints(scores).filter((totals) => {
    const highest = Math.max(...totals);
    return target !== null && highest >= target && highest < target * 1.5 + rules.moonValue;
  });
  const rises = rows.length > 2 && asSteps(scores).every((step) => step.every((point) => point >= 0));
  const plain = rows.every(
    (row) =>
      row.unclear.length === 0 && row.scores.filter((score) => score !== null).length >= Math.min(3, rules.players),
  );
  return plain && !rises && ended.length >= rows.length * 0.7 && bestFit(rules, scores) < rows.length / 2;
}

function evidenceOf(rules: Rules, section: Section, { rows }: Played, fit: number): Candidate["evidence"] {
  const labelled = rows.filter((row) => row.kind === "deal" && row.label !== "").length > rows.length / 2;
  const named = section.names.some(Boolean);
  if (fit >= (labelled || !named ? rows.length / 2 : Math.max(1, rows.length / 5))) return "deals";
  if (named && section.headed && rows.some((row) => row.number !== null)) return "deals";
  const sums = rows.map((row) => sum(row.points)).sort((a, b) => a - b);
  const share = at(sums, sums.length >> 1) / penaltySum(rules);
  const plain =
    named &&
    !labelled &&
    section.names.length >= Math.min(3, rules.players) &&
    rows.every((row) => !row.unclear.length);
  return plain && share >= 1 / 3 && share <= 6 ? "looks" : "none";
}

function linesOf({ rows }: Played, dealer: number): SpreadsheetLine[] {
  const deals = Math.max((rows.find((row) => row.number !== null)?.number ?? 1) - 1, 0);
  return rows.map(({ kind, points, label, unclear, cells }, index): SpreadsheetLine => {
    if (kind === "carry" && index === 0 && unclear.length === 0)
      return { type: "carry", totals: points, deals, dealer };
    const doubt = unclear.length > 0 || cells.every((cell) => !cell) ? { unclear } : {};
    return kind === "deal" ? { type: "deal", points, ...doubt } : { type: "adjust", points, note: label, ...doubt };
  });
}

function dateOf(entries: readonly Entry[]): WrittenDate | null {
  const dated = entries.find((entry) => findDate(entry.date, true));
  return dated ? findDate(dated.date, true) : captionDate(entries[0]?.captions ?? []);
}

/** The games in one piece of a section. Rows that belong to none come back too, with no evidence. */
export function gamesIn(
  section: Section,
  piece: readonly Entry[],
  rules: Rules,
  answers: SpreadsheetHints["answers"],
): Candidate[] {
  const seats = seatsIn(rules, section, piece);
  const players = seats.map((seat) => unguardText(at(section.names, seat).replace(/^\*\*(.+)\*\*$/, "$1")));
  const { kept, strays } = playedRows(
    rules,
    piece.map((entry) => scoredFor(seats, entry)),
  );
  const deals = kept.filter((row) => row.kind !== "total");
  const found = (rows: readonly Entry[], details: Partial<Candidate> = {}): Candidate => {
    const [first, last] = [at(rows, 0).line, at(rows, rows.length - 1).line];
    const lines = noGame(`${section.key}.${first}`, Math.min(first, last), Math.max(first, last));
    return { ...lines, players, written: dateOf(rows), ...details };
  };
  if (deals.length === 0 || (seats.length < 2 && deals.length < 3)) return [];
  if (seats.length < 2) return [found(deals)];

  if (players.some(Boolean) && areResults(rules, deals)) {
    return deals.map((row) => {
      const totals = row.scores.filter((score) => score !== null);
      const present = players.filter((_, seat) => row.scores[seat] !== null);
      return found([row], {
        players: present,
        lines: [{ type: "carry", totals, deals: 0, dealer: 0 }],
        evidence: "result",
      });
    });
  }

  const id = `reading:${section.key}.${at(piece, 0).line}.${at(piece, 0).number ?? ""}`;
  const scores = deals.map((row) => row.scores);
  const oneWay = sameJson(asPoints(scores), asSteps(scores));
  const answer = (["points", "totals"] as const).find((as) => as === (answers?.[id] ?? answers?.reading));
  const { as, sure } =
    answer || oneWay ? { as: answer ?? "points", sure: true } : chooseReading(rules, kept, section.says);
  const games = playedGames(rules, kept, as).map((game, index) => {
    const points = game.rows.map((row) => row.points);
    const fit = fitOf(rules, points);
    const firstDealer = seatNamed(players, game.rows.find((row) => row.kind === "deal")?.dealer ?? "") ?? 0;
    return found(game.rows, {
      lines: linesOf(game, firstDealer),
      firstDealer,
      reading: oneWay ? null : { id, as },
      statedTotals: game.statedTotals,
      written: dateOf(index === 0 ? piece : game.rows),
      unsure: !sure && index === 0,
      // Whatever the person says of the numbers, the game stays in the preview, where they can say otherwise.
      evidence: answer && bestFit(rules, scores) > fit ? "deals" : evidenceOf(rules, section, game, fit),
      fit: answer ? Math.max(fit, bestFit(rules, scores)) : fit,
    });
  });
  return [...games, ...strays.map((row) => found([row]))];
}
