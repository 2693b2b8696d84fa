import { at, range } from "../lists";
import { fail, ok, type Result } from "../result";
import { type DealError, type Haul, isCardDeal, isDeal, numbersError, readDeal, renumberRow, type Row } from "./deal";
import { addPoints, isOver } from "./ending";
import { type DealPoints, dealPoints } from "./moon";
import { neighbour, type Pass } from "./passing";
import { MAX_DEALS, RANGES, type Rules } from "./rules";

/** The table between two deals. Players are numbered once, and `seating` lists those at the table, clockwise. */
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

/** The totals of those at the table, clockwise. */
export function seatedTotals({ seating, totals }: Pick<Position, "seating" | "totals">): number[] {
  return seating.map((place) => at(totals, place));
}

/** Once there are points, who plays with whom cannot change. */
export function sidesAreSet({ deals, totals }: Position): boolean {
  return deals > 0 || totals.some((total) => total !== 0);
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
    return scored.ok ? ok({ hauls: hauls.value, ...scored.value }) : scored;
  }
  const given = isDeal(row) ? row.written : row.adjust;
  const error = numbersError(before.rules, given, RANGES.points);
  if (error) return fail(error);
  const pooled = before.rules.partners === "pooled";
  const points = given.map((own, seat) => own + (pooled ? at(given, (seat + 2) % 4) : 0));
  return ok({ points, shooter: null, moon: null, hauls: null });
}

type Played = Result<{ scored: ScoredRow; after: Position }, DealError>;

/** Scores a row among those who are seated. The others' totals stand still. */
function playAmongSeated(before: Position, row: Row): Played {
  const { seating, totals } = before;
  const own = renumberRow(row, range(totals.length), seating);
  if (!own) return fail({ kind: "bad-row" });
  const seated = {
    seating: range(seating.length),
    totals: seatedTotals(before),
    dealer: seating.indexOf(before.dealer),
  };
  const played = playRow({ ...before, ...seated }, own);
  if (!played.ok) return played;

  const { scored, after } = played.value;
  const byPlace = <T>(values: readonly T[], away: (total: number) => T): T[] =>
    totals.map((total, place) => values[seating.indexOf(place)] ?? away(total));
  const newTotals = byPlace(scored.totals, (total) => total);
  return ok({
    scored: {
      ...scored,
      points: byPlace(scored.points, () => 0),
      totals: newTotals,
      dealer: before.dealer,
      shooter: scored.shooter === null ? null : at(seating, scored.shooter),
      hauls: scored.hauls && byPlace(scored.hauls, () => ({ hearts: 0, penalty: 0, bonus: 0 })),
      dropped: scored.dropped.map((seat) => at(seating, seat)),
    },
    after: { ...after, seating, totals: newTotals, dealer: at(seating, after.dealer) },
  });
}

/** Scores one row. Past the end of the game the deal still moves on, and the totals stand still. */
export function playRow(before: Position, row: Row): Played {
  const sidesMoved = before.rules.partners && before.seating.some((place, seat) => place !== seat);
  if (sidesMoved || before.seating.length < before.totals.length) return playAmongSeated(before, row);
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
  return ok({ scored: { totals, dealer, pass: passAt(before), counted: !over, dropped, ...result.value }, after });
}
