import { at, getOrInsert, range } from "../../lists";
import { alike, conflict, isDealStep, isWithdrawal } from "./compare-entries";
import { concurrent, isInForce, saw, type Step, type Steps } from "./entry-order";

/** A step that put a line in the sheet, with the corrections, removals and undos of it that are in force. */
export interface Written {
  first: Step;
  edits: Step[];
}

/** What different phones wrote for one line of the sheet. */
export interface Slot {
  written: Written[];
  /** The step whose author's table the line is played at: its own, or that of the line that it was put before. */
  origin: Step;
}

const EDITS = ["correct", "remove"];
const NO_LINE = [...EDITS, "undo", "answer", "settle", "end", "reopen", "setup", "start"];

/** Every line that was ever written, by the id of each step that belongs to it. */
function writtenIn({ steps, byId }: Steps): Map<string, Written> {
  const lines = new Map<string, Written>();
  const carries: Written[] = [];
  for (const step of steps) {
    // A sheet has one starting line, so a second carry corrects the first where it stands.
    const corrects = ({ first, edits }: Written): boolean =>
      saw(step, first) && !edits.some((edit) => isWithdrawal(edit) && saw(step, edit));
    const target = "target" in step && EDITS.includes(step.type) ? byId.get(step.target) : undefined;
    const edited = step.type === "carry" ? carries.find(corrects) : lines.get(target?.id ?? "");
    if (edited) {
      if (isInForce(step)) edited.edits.push(step);
      lines.set(step.id, edited);
    } else if (!NO_LINE.includes(step.type)) {
      const line = getOrInsert(lines, step.id, () => ({ first: step, edits: [...step.undos] }));
      if (step.type === "carry") carries.push(line);
    }
  }
  return lines;
}

/** Whether two lines may be one. A line that was taken back is no rival to one that came to light afterwards. */
function mayPair(a: Written, b: Written): boolean {
  const spares = (line: Written, other: Written): boolean =>
    line.edits.every((edit) => !isWithdrawal(edit) || saw(edit, other.first));
  return concurrent(a.first, b.first) && spares(a, b) && spares(b, a);
}

/** Whether two lines were alike at any time before their phones met. */
export function areDuplicates(a: Written, b: Written): boolean {
  const wordings = (line: Written, other: Written): Step[] => [
    line.first,
    ...line.edits.filter((edit) => !isWithdrawal(edit) && !saw(edit, other.first)),
  ];
  return wordings(a, b).some((one) => wordings(b, a).some((other) => alike(one, other)));
}

const isOpenTo = (slot: Slot, line: Written): boolean => slot.written.every((other) => mayPair(line, other));
const hasDuplicateOf = (slot: Slot, line: Written): boolean => slot.written.some((other) => areDuplicates(line, other));
const slotOf = (line: Written, origin = line.first): Slot => ({ written: [line], origin });

/** The first and last place in the sheet that has these lines after all that they saw, and before all that saw them. */
function roomFor(slots: readonly Slot[], lines: readonly Written[]): { from: number; to: number } {
  const meets = (slot: Slot, test: (own: Step, other: Step) => boolean): boolean =>
    lines.some(({ first }) => slot.written.some((other) => test(first, other.first)));
  const next = slots.findIndex((slot) => meets(slot, (own, other) => saw(other, own)));
  const to = next < 0 ? slots.length : next;
  return { from: slots.findLastIndex((slot, index) => index < to && meets(slot, saw)) + 1, to };
}

/** Lays a run of deals beside the sheet so far: as many identical deals as can pair off in order, and then by position. */
function alignRun(slots: readonly Slot[], run: readonly Written[]): Slot[] {
  const rooms = run.map((deal) => roomFor(slots, [deal]));
  const duplicateWorth = run.length + 1;

  /** What each way on is worth from a deal and a slot: pair them, give the deal its own slot, or pass the slot. */
  const best = range(run.length + 1).map(() => new Array<number>(slots.length + 1).fill(0));
  function ways(deal: number, place: number): number[] {
    const [line, { from, to }, slot] = [at(run, deal), at(rooms, deal), slots[place]];
    const fits = place >= from && place <= to;
    const pairs = fits && place < to && slot !== undefined && isOpenTo(slot, line);
    return [
      pairs ? (hasDuplicateOf(slot, line) ? duplicateWorth : 1) + at(at(best, deal + 1), place + 1) : -Infinity,
      fits ? at(at(best, deal + 1), place) : -Infinity,
      place < to ? at(at(best, deal), place + 1) : -Infinity,
    ];
  }
  for (let deal = run.length - 1; deal >= 0; deal--) {
    for (let place = slots.length; place >= 0; place--) at(best, deal)[place] = Math.max(...ways(deal, place));
  }

  const merged: Slot[] = [];
  let place = 0;
  for (let deal = 0; deal < run.length;) {
    const way = ways(deal, place).indexOf(at(at(best, deal), place));
    const slot = way === 1 ? slotOf(at(run, deal)) : at(slots, place++);
    if (way === 0) slot.written.push(at(run, deal));
    if (way !== 2) deal++;
    merged.push(slot);
  }
  return [...merged, ...slots.slice(place)];
}

function alignDeals(deals: readonly Written[]): Slot[] {
  const runs: Written[][] = [];
  for (const deal of deals) {
    const run = runs.find((earlier) => saw(deal.first, at(earlier, earlier.length - 1).first));
    if (run) run.push(deal);
    else runs.push([deal]);
  }
  return runs.reduce<Slot[]>(alignRun, []);
}

/** Penalties and changes at the table. A change waits for the deals that did not see it; starting totals do not. */
function placeChanges(slots: Slot[], changes: readonly Written[]): void {
  const groups: Slot[] = [];
  for (const line of changes) {
    const open = groups.filter((slot) => isOpenTo(slot, line));
    const rival = (slot: Slot): boolean => slot.written.some(({ first }) => conflict(first, line.first));
    const slot = open.find((other) => hasDuplicateOf(other, line)) ?? open.find(rival);
    if (slot) slot.written.push(line);
    else groups.push(slotOf(line));
  }
  for (const slot of groups) {
    const { from, to } = roomFor(slots, slot.written);
    slots.splice(["record", "carry"].includes(slot.origin.type) ? from : to, 0, slot);
  }
}

/** Every line in the order of the sheet, those that were taken back included. */
export function alignPhones(log: Steps): Slot[] {
  const byStep = writtenIn(log);
  const lines = [...new Set(byStep.values())];
  const appended = lines.filter(({ first }) => first.type !== "insert");
  const slots = log.inTurn
    ? appended.map((line) => slotOf(line))
    : alignDeals(appended.filter(({ first }) => isDealStep(first)));
  if (!log.inTurn)
    placeChanges(
      slots,
      appended.filter(({ first }) => !isDealStep(first)),
    );

  const anchorOf = ({ first }: Written): number => {
    const target = first.type === "insert" && byStep.get(log.byId.get(first.target)?.id ?? "");
    return target ? slots.findIndex((slot) => slot.written.includes(target)) : -1;
  };
  for (const line of lines.filter(({ first }) => first.type === "insert")) {
    const anchor = anchorOf(line);
    const open = slots.filter((slot) => isOpenTo(slot, line));
    // The deal that one phone missed may have been saved in its turn on another, and then stands just before.
    const rival = (slot: Slot): boolean =>
      slot.written.some(
        (other) => isDealStep(other.first) && (anchorOf(other) === anchor || slot === slots[anchor - 1]),
      );
    const slot = open.find((other) => hasDuplicateOf(other, line)) ?? open.find(rival);
    if (slot) slot.written.push(line);
    else slots.splice(anchor < 0 ? slots.length : anchor, 0, slotOf(line, slots[anchor]?.origin));
  }
  return slots;
}
