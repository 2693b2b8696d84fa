import { addPoints, meetsEnd, type Rules } from "../../../hearts";
import { sameJson } from "../../../json";
import { at, sum } from "../../../lists";
import { type Entry, scoresOf } from "../layout/score-rows";
import { asPoints, asSteps, dealsAddingUp, isDealLike, isSteady, pointsOf, sumsOf } from "./adding-up";
import { addsUp, deckOf } from "./explain-deal";

type Reading = "points" | "totals";

/** The rows of one game, each with what it adds to the totals. */
export interface Played {
  rows: (Entry & { points: number[]; running?: number[] })[];
  statedTotals: number[] | null;
  sums: Entry[];
}

function plus(a: readonly number[], b: readonly number[], sign = 1): number[] {
  return a.map((value, seat) => value + sign * at(b, seat));
}

function filled({ scores }: Entry, before: readonly number[]): number[] {
  return scores.map((score, seat) => score ?? before[seat] ?? 0);
}

/** Points per deal, or running totals: whichever makes more deals add up. A near thing is not `sure`. */
export function chooseReading(
  rules: Rules,
  rows: readonly Entry[],
  says: Reading | null,
): { as: Reading; sure: boolean } {
  const scores = scoresOf(rows);
  const [points, steps] = [asPoints(scores), asSteps(scores)];
  const lead = dealsAddingUp(rules, points) - dealsAddingUp(rules, steps);
  if (Math.abs(lead) > 1) return { as: lead > 0 ? "points" : "totals", sure: true };

  const stated = rows.findLast((row) => row.kind === "total" && row.scores.some((score) => score !== null));
  for (const [as, deals] of [
    ["points", points],
    ["totals", steps],
  ] as const) {
    const allFit = lead === (as === "points" ? 1 : -1) && dealsAddingUp(rules, deals) === deals.length;
    if (allFit || (stated && sameJson(pointsOf(stated.scores), sumsOf(deals)))) return { as, sure: true };
  }
  if (isSteady(points) !== isSteady(steps)) return { as: isSteady(points) ? "points" : "totals", sure: lead !== 0 };
  const rises = steps.every((step) => step.every((point) => point >= 0));
  const miss = (deals: number[][]): number => sum(deals.map((deal) => Math.abs(sum(deal) - deckOf(rules).penaltySum)));
  const nearer = miss(points) <= miss(steps) ? "points" : "totals";
  if (!rises && (lead > 0 || (lead === 0 && nearer === "points"))) return { as: "points", sure: true };
  if (lead !== 0) return { as: lead > 0 ? "points" : "totals", sure: false };
  // A bonus card lowers one total, and nothing lowers several at once.
  const severalFall = steps.some((step) => step.filter((point) => point < 0).length > 1);
  // "Points" heads running totals too, so it says little of numbers that only rise.
  const heeded = says === "points" && rises ? null : says;
  return { as: heeded ?? (severalFall ? "points" : nearer), sure: false };
}

/** A total that fell to half or nothing stood on the target first, if that makes a deal of it. */
function beforeDrops(rules: Rules, before: readonly number[], after: readonly number[]): number[] {
  const step = plus(after, before, -1);
  const { target } = rules;
  if (rules.exactTarget === "off" || target === null || addsUp(rules, step)) return step;
  const landed = step.map((point, seat) => (point < 0 ? target - at(before, seat) : point));
  return sameJson(addPoints(rules, before, landed), after) ? landed : step;
}

function fromTotals(rules: Rules, rows: readonly Entry[]): Played[] {
  const games: Played[] = [{ rows: [], statedTotals: null, sums: [] }];
  let totals = at(rows, 0).scores.map(() => 0);
  for (const [index, row] of rows.entries()) {
    const game = at(games, games.length - 1);
    const own = pointsOf(row.scores);
    const next = rows[index + 1]?.kind === "deal" ? rows[index + 1] : undefined;
    const leadsOn = (from: number[]): boolean => !!next && isDealLike(rules, plus(filled(next, from), from, -1));
    let after = filled(row, totals);
    if (row.kind === "total") {
      if (row.scores.some((score) => score !== null)) game.statedTotals = after;
      game.sums.push(row);
      continue;
    }
    // A penalty in a spreadsheet of totals is written either as itself or as the totals that it gives.
    if (row.kind === "adjust" && (next ? leadsOn(plus(totals, own)) : sum(own) < sum(totals) / 2)) {
      after = plus(totals, own);
    }
    const fell = row.kind === "deal" && sum(own) < sum(totals) && !isDealLike(rules, beforeDrops(rules, totals, after));
    if (fell && isDealLike(rules, own) && (row.gap || meetsEnd(rules, totals, 0) || leadsOn(own))) {
      games.push({ rows: [{ ...row, points: own, running: own }], statedTotals: null, sums: [] });
      totals = own;
    } else {
      game.rows.push({ ...row, points: beforeDrops(rules, totals, after), running: after });
      totals = after;
    }
  }
  return games;
}

function fromPoints(rules: Rules, rows: readonly Entry[]): Played[] {
  const games: Played[] = [{ rows: [], statedTotals: null, sums: [] }];
  const gapsSplit = rows.filter((row) => row.gap).length < rows.length / 2;
  const zeros = at(rows, 0).scores.map(() => 0);
  let totals = zeros;
  let summed = false;
  for (const [index, row] of rows.entries()) {
    let game = at(games, games.length - 1);
    const points = pointsOf(row.scores);
    const last = game.rows.at(-1);
    // An unlabelled row of totals: the exact sums, or a last row that is near them and far too much for a deal.
    const unlabelled =
      row.kind === "deal" &&
      !row.told &&
      row.number !== (last?.number ?? NaN) + 1 &&
      game.rows.length > 1 &&
      !isDealLike(rules, points);
    const near =
      index === rows.length - 1 && points.filter((point, seat) => point === totals[seat]).length >= points.length / 2;
    if (
      row.kind === "total" ||
      (unlabelled && (sameJson(points, totals) || (near && sum(points) > sum(totals) * 0.8)))
    ) {
      if (row.scores.some((score) => score !== null)) game.statedTotals = points;
      game.sums.push({ ...row, kind: "total" });
      summed = true;
      continue;
    }
    const parted = row.kind === "deal" && row.number === null && (summed || (row.gap && gapsSplit));
    if (parted && last && meetsEnd(rules, totals, game.rows.length)) {
      games.push((game = { rows: [], statedTotals: null, sums: [] }));
      totals = zeros;
    } else if (summed && last && points.some(Boolean)) game.statedTotals = null;
    game.rows.push({ ...row, points });
    totals = addPoints(rules, totals, points);
    summed = false;
  }
  return games;
}

/** The games in some rows. Only now can it show that one game ended and the next began without a word. */
export function playedGames(rules: Rules, rows: readonly Entry[], reading: Reading): Played[] {
  const games = (reading === "points" ? fromPoints : fromTotals)(rules, rows);
  // Formulas filled down past the last deal give rows of nothing.
  for (const game of games) {
    while (game.rows.at(-1)?.points.every((point) => point === 0) && !game.rows.at(-1)?.unclear.length) game.rows.pop();
  }
  return games.filter((game) => game.rows.length > 0);
}
