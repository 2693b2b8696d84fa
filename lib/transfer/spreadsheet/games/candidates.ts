import type { Rules } from "../../../hearts";
import { at, range } from "../../../lists";
import { nameKey } from "../../../names";
import { bareName } from "../cells/words";
import { findDate, type WrittenDate } from "../dates/dates";
import type { RowAt } from "../layout/blocks";
import type { Entry, Section } from "../layout/score-rows";
import { unguardText } from "../own-csv/format";
import type { Answers, Doubt, Question, SpreadsheetGame } from "../types";
import { sumOfLines } from "./check-lines";

/** A game as it stands in the file, before its date is settled and its deals are checked. */
export interface Candidate extends Pick<
  SpreadsheetGame,
  "key" | "players" | "lines" | "firstDealer" | "reading" | "statedTotals" | "place"
> {
  written: WrittenDate | null;
  /** Whether the game vouches for none of the ways to read the numbers, or for several. */
  unsure: boolean;
  /** How surely this is Hearts: by deals that add up, by a row of final totals, or only by its looks. */
  evidence: "deals" | "result" | "looks" | "none";
  /** How many of its rows the game vouches for. */
  fit: number;
  /** What it is made of. */
  entries: Entry[];
  /** How many of the players it began with, where some sit down later. */
  seated?: number;
  /** What is open about it. It counts only once the game does. */
  questions?: Question[];
  /** Why the game does not confirm it, and whether it is kept until the person has said. */
  doubt?: { cause: Doubt; isKept: boolean };
  own?: Pick<SpreadsheetGame, "rules" | "status">;
}

export const FOUND = {
  firstDealer: 0,
  reading: null,
  statedTotals: null,
  written: null,
  place: null,
  unsure: false,
  evidence: "deals",
  fit: 0,
  entries: [],
} satisfies Partial<Candidate>;

/** What holds for all the sections under one row of headings. `headed` says that a heading calls the rows deals. */
export interface Setting {
  rules: Rules;
  key: string;
  answers: Answers;
  headed: boolean;
  says: "points" | "totals" | null;
  rowAt: RowAt;
}

/** One answer holds for all the rows with the same cause and the same guess. */
export function unconfirmed(
  cause: Doubt,
  guess: "leave-out" | "keep",
  written: string,
  rows: number,
): Extract<Question, { kind: "unconfirmed" }> {
  const id = guess === "keep" ? `${cause}:kept` : cause;
  return { kind: "unconfirmed", id, options: ["leave-out", "keep"], guess, cause, written: written.slice(0, 80), rows };
}

/** Equal for a game and for a line that sums it up. */
export function endOf({ lines }: Candidate): string {
  return [...sumOfLines(lines)].sort().join();
}

export function seatNamed(players: readonly string[], written: string): number | null {
  const keys = players.map(nameKey);
  const starting = range(keys.length).filter((seat) => written && at(keys, seat).startsWith(nameKey(written)));
  return starting.find((seat) => keys[seat] === nameKey(written)) ?? (starting.length === 1 ? at(starting, 0) : null);
}

/** Marks stay only where nothing else tells two people apart. */
export function namesOf({ names }: Section, seats: readonly number[]): string[] {
  const bare = seats.map((seat) => bareName(at(names, seat)));
  return seats.map((seat, place) =>
    unguardText(bare.filter((name) => name === bare[place]).length > 1 ? at(names, seat) : at(bare, place)),
  );
}

export function placeOf(entries: readonly Entry[]): string | null {
  return entries.find(({ place }) => /\p{L}/u.test(place ?? ""))?.place ?? null;
}

export function keyOf({ key }: Setting, { lines, column }: Entry): string {
  return [key, lines[0], column?.index].join(".");
}

export function dateOf(entries: readonly Entry[]): WrittenDate | null {
  return findDate(entries.find((entry) => findDate(entry.date, true))?.date ?? "", true);
}

/** Whether those who never scored were away. One answer holds for all the games under the same headings. */
export function noPoints(
  names: string[],
  isLikely: boolean,
  { key, answers }: Setting,
): { isAway: boolean; question: Question } {
  const [id, guess] = [`no-points:${key}`, isLikely ? "away" : "played"] as const;
  const question: Question = { kind: "no-points", id, options: ["away", "played"], guess, written: names.join(", ") };
  return { isAway: (answers[id] || guess) === "away", question };
}
