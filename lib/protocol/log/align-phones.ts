import { getOrInsert } from "../../lists";
import { alignDeals } from "./align-deals";
import { conflict, isDealStep, isWithdrawal } from "./compare-entries";
import { isInForce, saw, type Step, type Steps } from "./entry-order";
import { hasDuplicateOf, isOpenTo, type Slot, slotOf, type Written } from "./written-lines";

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

/** The first and last place in the sheet that has these lines after all that they saw, and before all that saw them. */
function roomFor(slots: readonly Slot[], lines: readonly Written[]): { from: number; to: number } {
  const meets = (slot: Slot, test: (own: Step, other: Step) => boolean): boolean =>
    lines.some(({ first }) => slot.written.some((other) => test(first, other.first)));
  const next = slots.findIndex((slot) => meets(slot, (own, other) => saw(other, own)));
  const to = next < 0 ? slots.length : next;
  return { from: slots.findLastIndex((slot, index) => index < to && meets(slot, saw)) + 1, to };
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
