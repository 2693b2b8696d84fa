import type { Author } from "../../format";
import {
  decidingTotals,
  isCardDeal,
  isDeal,
  lowestSeats,
  type Position,
  type PresetKey,
  QUEEN,
  type Row,
  type Rules,
  sidesOf,
  whoTook,
} from "../../hearts";
import { sameJson } from "../../json";
import { sameRow } from "../log/compare-entries";
import { saw, seenWith } from "../log/entry-order";
import type { OpenGame } from "../read-game";
import { countedDeals, type GameState, isRowLine } from "./replay";
import type { Line, RowLine } from "./score-sheet";

/** Who took the queen of spades, if the row says: twice over with two decks. */
export function queenTakers(row: Row): number[] {
  return isCardDeal(row) ? whoTook(row.cards ?? {}, QUEEN) : [];
}

/** Those whose points a player shares: both of a pooled side, or else the player alone. */
export function poolOf({ rules, seating }: Position, place: number): number[] {
  return (rules.partners === "pooled" && sidesOf(rules, seating).find((side) => side.includes(place))) || [place];
}

/** Those who would win now. Nobody leads while all are level. */
export function leadersOf({ rules, totals, seating }: Position, sides = sidesOf(rules, seating)): number[] {
  const seated = sides.flat();
  const lowest = lowestSeats(decidingTotals(rules, totals, sides), seated);
  return lowest.length < seated.length ? lowest : [];
}

/** Whether a line has points in it, rather than a change at the table. */
export function hasScores(line: Line): boolean {
  return line.type === "row" || line.type === "carry";
}

/** Whether a line is a row after the end of the game, which stays in the sheet but does not count. */
export function isPastEnd(line: Line): boolean {
  return line.type === "row" && !line.counted;
}

/** Whether a deal has been played, here or before the totals were carried over. */
export function isBegun({ lines }: GameState): boolean {
  return lines.some((line) => (line.type === "carry" && !line.headStart) || (line.type === "row" && isDeal(line.row)));
}

/** Whether a game that has ended is only its totals, as from a paper sheet. */
export function isResultAlone(state: GameState): boolean {
  return state.status !== "playing" && isBegun(state) && !state.lines.some(isRowLine);
}

/** The points that each roster place was let off before the first deal. */
export function headStartsOf({ lines, keys }: GameState): number[] {
  const line = lines.find((each) => each.type === "carry");
  return keys.map((_, place) => (line?.headStart ? 0 - (line.totals[place] ?? 0) : 0));
}

/** The variants that a game has been played as, in order. One that no deal was played under counts only while in force. */
export function variantsOf(state: GameState): PresetKey[] {
  const played = countedDeals(state).map((line) => line.before.rules.preset);
  if (state.status === "playing" || played.length === 0) played.push(state.position.rules.preset);
  return played.filter((preset, index) => played.lastIndexOf(preset) === index);
}

export function changedRules(before: Rules, after: Rules): (keyof Rules)[] {
  const keys = Object.keys({ ...after, ...before }) as (keyof Rules)[];
  return keys.filter((key) => !sameJson(before[key], after[key]));
}

/** The deals in which a side shot the moon, and how often it took the queen: null unless that is known. */
export function featsOf(state: GameState, side: readonly number[]): { moons: number[]; queens: number | null } {
  const deals = countedDeals(state);
  const isOwn = (line: RowLine, taker: number): boolean => poolOf(line.before, taker).some((own) => side.includes(own));
  const queens = deals.flatMap((line) => queenTakers(line.row).filter((taker) => isOwn(line, taker))).length;
  const allKnown = state.deals > 0 && deals.filter((line) => queenTakers(line.row).length > 0).length === state.deals;
  return {
    moons: deals.filter((line) => line.shooter !== null && isOwn(line, line.shooter)).map((line) => line.after.deals),
    queens: allKnown ? queens : null,
  };
}

const LONGEST_SITTING = 8 * 60;

/** From the start to the last deal that counts. Null for a game that was typed in afterwards, or slept on. */
export function minutesPlayed({ game, state }: OpenGame): number | null {
  const last = countedDeals(state)
    .flatMap((line) => line.writtenBy.slice(0, 1))
    .findLast((step) => step.type === "record");
  const minutes = last ? Math.round((last.at - game.createdAt) / 60_000) : 0;
  return minutes > 0 && minutes <= LONGEST_SITTING ? minutes : null;
}

/** The deals of the sheet that someone had not seen who had seen up to `heads`. */
export function dealsSince({ steps, lines }: GameState, heads: readonly string[]): RowLine[] {
  const seen = seenWith(steps.filter(({ id }) => heads.includes(id)));
  return lines
    .filter(isRowLine)
    .filter(
      ({ row, writtenBy }) => isDeal(row) && writtenBy.every((step) => step.type === "record" && !saw({ seen }, step)),
    );
}

const ECHO_TIME = 60_000;

/** The last deal, if another phone saved this very deal as it within the minute. */
export function echoOf(state: GameState, row: Row, { phone, now }: Author): RowLine | null {
  const last = countedDeals(state).at(-1);
  const fresh = last?.writtenBy.every(({ by, at }) => by !== null && by !== phone && Math.abs(now - at) < ECHO_TIME);
  return last && fresh && sameRow(last.row, row, state.keys.length) ? last : null;
}

export function disputesIn({ lines }: GameState): number {
  return lines.filter((line) => line.dispute).length;
}

/** How many times the game will ask which of two entries is right. */
export function questionsIn(state: GameState): number {
  return disputesIn(state) + Math.sign(state.branches.length);
}
