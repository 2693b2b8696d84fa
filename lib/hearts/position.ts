import { at, range } from "../lists";
import { fail, ok, type Result } from "../result";
import { type DealError, type Haul, isCardDeal, isDeal, numbersError, readDeal, type Row } from "./deal";
import { addPoints, isOver } from "./ending";
import { type DealPoints, dealPoints } from "./moon";
import { neighbour, type Pass } from "./passing";
import { MAX_DEALS, RANGES, type Rules } from "./rules";

/** The table between two deals. Players are numbered once, and `seating` lists them clockwise. */
export interface Position {
  rules: Rules;
  seating: number[];
  totals: number[];
  /** Deals played so far. */
  deals: number;
  dealer: number;
  /** Where in `rules.passes` the next deal stands. */
  passStep: number;
  over: boolean;
}

export interface ScoredRow extends DealPoints {
  totals: number[];
  dealer: number;
  pass: Pass;
  /** False for a row past the end of the game. */
  counted: boolean;
  /** Who took what, or null when the cards are not known. */
  hauls: Haul[] | null;
  /** The players whose total landed on the target and dropped. */
  dropped: number[];
}

export function openingPosition(rules: Rules, dealer = 0): Position {
  const seating = range(rules.players);
  return { rules, seating, totals: seating.map(() => 0), deals: 0, dealer, passStep: 0, over: false };
}

/** The pass of the next deal, or of one further ahead. */
export function passAt({ rules, passStep }: Position, ahead = 0): Pass {
  return at(rules.passes, (passStep + ahead) % rules.passes.length);
}

function rowPoints(before: Position, row: Row): Result<DealPoints & Pick<ScoredRow, "hauls">, DealError> {
  if (isCardDeal(row)) {
    const hauls = readDeal(before.rules, row);
    if (!hauls.ok) return hauls;
    const scored = dealPoints(before.rules, before, row, hauls.value);
    return scored.ok ? ok({ ...scored.value, hauls: hauls.value }) : scored;
  }
  const points = isDeal(row) ? row.written : row.adjust;
  const error = numbersError(before.rules, points, RANGES.points);
  return error ? fail(error) : ok({ points: [...points], shooter: null, moon: null, hauls: null });
}

/** Scores one row. Past the end of the game the deal still moves on, and the totals stand still. */
export function playRow(before: Position, row: Row): Result<{ scored: ScoredRow; after: Position }, DealError> {
  if (isDeal(row) && before.deals >= MAX_DEALS) return fail({ kind: "too-many-deals", max: MAX_DEALS });
  const result = rowPoints(before, row);
  if (!result.ok) return result;

  const { rules, seating, dealer, over } = before;
  const { points } = result.value;
  const totals = over ? [...before.totals] : addPoints(rules, before.totals, points);
  const dropped = over ? [] : seating.filter((seat) => totals[seat] !== at(before.totals, seat) + at(points, seat));
  const after = { ...before, totals };
  if (isDeal(row)) {
    after.deals += 1;
    after.dealer = neighbour(seating, dealer);
    after.passStep = (before.passStep + 1) % rules.passes.length;
  }
  after.over ||= isOver(rules, totals, after.deals);
  return ok({ scored: { ...result.value, totals, dealer, pass: passAt(before), counted: !over, dropped }, after });
}
