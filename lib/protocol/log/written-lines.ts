import { alike, isWithdrawal } from "./compare-entries";
import { concurrent, saw, type Step } from "./entry-order";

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

export const isOpenTo = (slot: Slot, line: Written): boolean => slot.written.every((other) => mayPair(line, other));
export const hasDuplicateOf = (slot: Slot, line: Written): boolean =>
  slot.written.some((other) => areDuplicates(line, other));
export const slotOf = (line: Written, origin = line.first): Slot => ({ written: [line], origin });
