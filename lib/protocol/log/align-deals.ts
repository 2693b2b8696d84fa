import { cardEntries, isCardDeal, isHeart } from "../../hearts";
import { at, getOrInsert, groupBy } from "../../lists";
import { isWithdrawal } from "./compare-entries";
import { saw, type Step } from "./entry-order";
import { areDuplicates, isOpenTo, type Slot, slotOf, type Written } from "./written-lines";

/** The same for any two steps that are alike: who took how many hearts, and which other cards. */
function outlineOf(step: Step): string {
  if (!("row" in step) || "adjust" in step.row) return "";
  const { row, who } = step;
  const cards = isCardDeal(row) ? cardEntries(row.cards ?? {}) : [];
  const numbers = isCardDeal(row) ? row.hearts : row.written;
  const parts = who.map((key, place) => {
    const own = cards.filter(([, taker]) => taker === place).map(([card]) => card);
    const others = own.filter((card) => !isHeart(card)).sort();
    const number = (numbers?.[place] ?? 0) + own.length - others.length;
    return number === 0 && others.length === 0 ? "" : `${key} ${number} ${others.join()};`;
  });
  return parts.sort().join("");
}

/** Finds the places that hold a duplicate of a deal, without comparing it with the whole sheet. */
function duplicateFinder(slots: readonly Slot[], outlinesOf: (line: Written) => string[]): (deal: Written) => number[] {
  const lines = slots.flatMap(({ written }, place) =>
    written.flatMap((line) => outlinesOf(line).map((outline) => ({ outline, line, place }))),
  );
  const [plain, corrected] = [false, true].map((edited) =>
    groupBy(
      lines.filter(({ line }) => line.edits.length > 0 === edited),
      ({ outline }) => outline,
    ),
  );
  function find(deal: Written, among: typeof plain): number[] {
    const places = new Set<number>();
    for (const outline of outlinesOf(deal))
      for (const { line, place } of among?.get(outline) ?? [])
        if (!places.has(place) && areDuplicates(deal, line)) places.add(place);
    return [...places];
  }
  // Between lines that nobody has corrected only the row matters, so one that recurs is looked for once.
  const found = new Map<string, number[]>();
  return (deal) => {
    const { first, edits } = deal;
    const row = edits.length === 0 && "row" in first && JSON.stringify([first.row, first.who]);
    return (row ? getOrInsert(found, row, () => find(deal, plain)) : find(deal, plain)).concat(find(deal, corrected));
  };
}

/** For each deal of a run, the first and last place that has it after all that it saw, and before all that saw it. */
function roomsFor(slots: readonly Slot[], run: readonly Written[]): { from: number; to: number }[] {
  const isSeenBy = (place: number, deal: Written): boolean =>
    at(slots, place).written.some(({ first }) => saw(deal.first, first));
  // Each deal of a run saw the one before it, so the last has seen all that any has, and `to` only rises.
  const seen = [...slots.keys()].filter((place) => isSeenBy(place, at(run, run.length - 1)));
  let to = 0;
  return run.map((deal) => {
    while (slots[to]?.written.every(({ first }) => !saw(first, deal.first))) to++;
    return { from: (seen.findLast((place) => place < to && isSeenBy(place, deal)) ?? -1) + 1, to };
  });
}

/** The ways on from a deal and a slot: pass the slot, pair them, or give the deal its own. */
const [PASS, PAIR, ALONE] = [0, 1, 2];
const wasTakenBack = ({ edits }: Written): boolean => edits.some(isWithdrawal);

/** Lays a run of deals beside the sheet so far: as many identical deals as can pair off in order, and then by position. */
function alignRun(slots: readonly Slot[], run: readonly Written[], outlinesOf: (line: Written) => string[]): Slot[] {
  const rooms = roomsFor(slots, run);
  const duplicatesOf = duplicateFinder(slots, outlinesOf);
  const width = slots.length + 1;
  const takenBack = [...slots.keys()].filter((place) => at(slots, place).written.some(wasTakenBack));

  // The one part whose cost grows with the square of the deals, so it is only sums of whole numbers.
  const ways = new Uint8Array(run.length * width);
  const worths = new Int32Array(width);
  let [best, next] = [new Int32Array(width), new Int32Array(width)];
  for (let index = run.length - 1; index >= 0; index--) {
    const [deal, { from, to }] = [at(run, index), at(rooms, index)];
    worths.fill(1);
    for (const place of duplicatesOf(deal)) worths[place] = run.length + 1;
    // Nothing within its room saw the deal or was seen by it, so only a line that was taken back can bar a pair.
    for (const place of wasTakenBack(deal) ? slots.keys() : takenBack)
      if (!isOpenTo(at(slots, place), deal)) worths[place] = -1;

    [best, next] = [next, best];
    let most = (best[to] = next[to] ?? 0);
    ways[index * width + to] = ALONE;
    for (let place = to - 1; place >= from; place--) {
      const worth = worths[place] ?? 0;
      const alone = next[place] ?? 0;
      const paired = worth < 0 ? -1 : worth + (next[place + 1] ?? 0);
      if (paired >= alone && paired >= most) {
        ways[index * width + place] = PAIR;
        most = paired;
      } else if (alone >= most) {
        ways[index * width + place] = ALONE;
        most = alone;
      }
      best[place] = most;
    }
    best.fill(most, 0, from);
  }

  const merged: Slot[] = [];
  let place = 0;
  for (const [index, deal] of run.entries()) {
    while (ways[index * width + place] === PASS) merged.push(at(slots, place++));
    const slot = ways[index * width + place] === PAIR ? at(slots, place++) : null;
    slot?.written.push(deal);
    merged.push(slot ?? slotOf(deal));
  }
  return [...merged, ...slots.slice(place)];
}

/** The deals of all phones as one sheet. */
export function alignDeals(deals: readonly Written[]): Slot[] {
  const runs: Written[][] = [];
  for (const deal of deals) {
    const run = runs.find((earlier) => saw(deal.first, at(earlier, earlier.length - 1).first));
    if (run) run.push(deal);
    else runs.push([deal]);
  }
  const outlines = new Map<Written, string[]>();
  const outlinesOf = (line: Written): string[] =>
    getOrInsert(outlines, line, () => [line.first, ...line.edits].map(outlineOf));
  const [first = [], ...others] = runs;
  return others.reduce(
    (slots, run) => alignRun(slots, run, outlinesOf),
    first.map((deal) => slotOf(deal)),
  );
}
