import type { Rules } from "../../../hearts";
import { sameJson } from "../../../json";
import { at, range } from "../../../lists";
import { scoreIn } from "../cells/cells";
import { tellsOfSeat } from "../cells/words";
import { findDate } from "../dates/dates";
import { type Entry, scoresOf, type Section } from "../layout/score-rows";
import type { SpreadsheetLine } from "../types";
import {
  arePlaces,
  asPoints,
  canBeTotals,
  asSteps,
  dealsAddingUp,
  isAtTarget,
  isSteady,
  isWholeDeals,
  pointsOf,
  sumsOf,
} from "./adding-up";
import { type Candidate, dateOf, FOUND, keyOf, namesOf, noPoints, placeOf, type Setting } from "./candidates";

/** Whether each row is how a game ended: surely if someone is at the target, and maybe if they come to whole deals. */
export function asResults(rules: Rules, entries: readonly Entry[]): "surely" | "maybe" | null {
  const rows = entries
    .slice(0, 200)
    .filter(
      ({ kind, scores }) =>
        kind === "deal" && scores.filter((score) => score !== null).length >= Math.min(3, rules.players),
    );
  const [points, steps] = [asPoints(scoresOf(rows)), asSteps(scoresOf(rows))];
  const share = (test: typeof isAtTarget): number =>
    points.filter((totals) => test(rules, totals)).length / rows.length;
  const rises =
    rows.length > 2 && !isAtTarget(rules, at(points, 0)) && steps.every((step) => step.every((point) => point >= 0));
  if (rises || dealsAddingUp(rules, points) >= rows.length / 2) return null;
  const running = dealsAddingUp(rules, steps) >= rows.length / 2;
  if (share(isAtTarget) >= 0.7 || (!running && share(isAtTarget) >= 0.5 && share(isWholeDeals) > 0.7)) return "surely";
  const ownDates = new Set(rows.map(({ date, game }) => date + game)).size > rows.length / 2;
  const isLikely =
    (rows.length > 1 && share(isWholeDeals) > 0.7 && (ownDates || !isSteady(points))) ||
    (ownDates && share(isAtTarget) >= 0.5);
  return isLikely && !running ? "maybe" : null;
}

/** A game for each row. Whoever has a blank or a word was away, and few who have a nought were there. */
export function resultsIn(
  section: Section,
  rows: readonly Entry[],
  id: string,
  sure: boolean,
  setting: Setting,
): Candidate[] {
  const fitIn = (totals: number[]): number =>
    (Number(isAtTarget(setting.rules, totals)) + Number(isWholeDeals(setting.rules, totals))) / 2;
  const doubtOf = (totals: number[]): Candidate["doubt"] => {
    if (arePlaces(totals)) return { cause: "places", isKept: false };
    return canBeTotals(setting.rules, totals) ? undefined : { cause: "sum", isKept: !sure || fitIn(totals) > 0 };
  };
  // Under the last date, rows such as "Best" are figures about the games.
  const lastDated = rows.findLastIndex(({ date }) => findDate(date, true));
  const isFigure = ({ label, told, scores }: Entry, index: number): boolean =>
    lastDated >= 0 && index > lastDated && label !== "" && !told && fitIn(pointsOf(scores)) < 1;
  // A number with words beside it counts if the game confirms it, or if they tell why it is small.
  const isLegible = ({ unclear, scores }: Entry): boolean =>
    unclear.every(
      (cell) =>
        !/\d/.test(cell) ||
        tellsOfSeat(cell) ||
        (/\p{L}{2}/u.test(cell) && scoreIn(cell).value !== null && fitIn(pointsOf(scores)) === 1),
    );
  const all = rows.filter((row, index) => row.kind === "deal" && isLegible(row) && !isFigure(row, index));
  const isSum =
    all.length > 2 && sameJson([sumsOf(asPoints(scoresOf(all.slice(0, -1))))], asPoints(scoresOf(all.slice(-1))));
  const hasNought = ({ scores }: Entry): boolean => scores.includes(0) && scores.filter(Boolean).length > 2;
  const isHabit = all.filter(hasNought).length > 1;
  return all.slice(0, isSum ? -1 : undefined).flatMap((row): Candidate | [] => {
    const noughts = range(row.scores.length).filter((seat) => row.scores[seat] === 0 && hasNought(row));
    const isCrowded = row.scores.filter((score) => score !== null).length > setting.rules.players;
    // A lone result with one nought is left to the question about its column.
    const isOpen = noughts.length > 0 && (row.order || all.length > 1 || noughts.length > 1);
    const asked = noPoints(namesOf(section, noughts), isHabit || isCrowded || !row.order, setting);
    const isThere = (seat: number): boolean =>
      row.scores[seat] !== null && !(isOpen && asked.isAway && noughts.includes(seat));
    const seats = (row.order ?? range(row.scores.length)).filter(isThere);
    const totals = seats.map((seat) => row.scores[seat] ?? 0);
    if (seats.length < 2 || !totals.some(Boolean)) return [];
    const lines: SpreadsheetLine[] = [{ type: "carry", totals, deals: 0, dealer: 0 }];
    const found = {
      key: keyOf(setting, row),
      players: namesOf(section, seats),
      lines,
      fit: fitIn(totals),
      entries: [row],
      written: dateOf([row]),
      place: placeOf([row]),
      questions: isOpen && !(isHabit && (isCrowded || all.every(hasNought))) ? [asked.question] : [],
      doubt: doubtOf(totals),
    };
    return { ...FOUND, ...found, reading: { id, as: "results" }, unsure: !sure, evidence: sure ? "result" : "looks" };
  });
}
