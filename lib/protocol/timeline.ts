import type { Row } from "../hearts";
import { fail, ok, type Result } from "../result";
import type { Ending, Entry, TableChange } from "./records";

/** A row or a change at the table, in its place in the sheet. */
export type Item = (TableChange | { type: "row"; row: Row }) & { id: string };

/** A step back or forward: the entry that an undo should name, and the entry whose effect comes or goes. */
export interface UndoStep {
  target: string;
  entry: Entry;
}

export interface Timeline {
  items: Item[];
  ending: Ending | null;
  /** The entries that have not been undone. */
  inEffect: Entry[];
  undo: UndoStep | null;
  redo: UndoStep | null;
}

export type LogError = { kind: "broken-log"; entry: string | null };

function unwind(entries: readonly Entry[]): Result<{ done: UndoStep[]; undone: UndoStep[] }, LogError> {
  const done: UndoStep[] = [];
  let undone: UndoStep[] = [];
  for (const entry of entries) {
    if (entry.type !== "undo") {
      done.push({ target: entry.id, entry });
      undone = [];
      continue;
    }
    const [from, to] = undone.at(-1)?.target === entry.target ? [undone, done] : [done, undone];
    const step = from.pop();
    if (step?.target !== entry.target) return fail({ kind: "broken-log", entry: entry.id });
    to.push({ target: entry.id, entry: step.entry });
  }
  return ok({ done, undone });
}

/** Applies the undos, corrections, insertions and removals: the sheet as it now reads, before any scoring. */
export function timelineOf(entries: readonly Entry[]): Result<Timeline, LogError> {
  const unwound = unwind(entries);
  if (!unwound.ok) return unwound;
  const { done, undone } = unwound.value;
  const inEffect = done.map((step) => step.entry);
  const items: Item[] = [];
  let ending: Ending | null = null;

  for (const entry of inEffect) {
    const index = "target" in entry ? items.findIndex((item) => item.id === entry.target) : 0;
    if (index < 0) return fail({ kind: "broken-log", entry: entry.id });
    switch (entry.type) {
      case "record":
        items.push({ type: "row", id: entry.id, row: entry.row });
        break;
      case "insert":
        items.splice(index, 0, { type: "row", id: entry.id, row: entry.row });
        break;
      case "correct":
        items[index] = { type: "row", id: entry.target, row: entry.row };
        break;
      case "remove":
        items.splice(index, 1);
        break;
      case "carry": {
        // A sheet has one starting line, so a second carry corrects the first where it stands.
        const earlier = items.findIndex((item) => item.type === "carry");
        const [old, turn] = [items[earlier], items[earlier + 1]];
        // A turn straight after it names the same deal's dealer, and must not overrule this later choice.
        if (turn?.type === "turn" && old?.type === "carry" && old.dealer !== entry.dealer) {
          items[earlier + 1] = { ...turn, dealer: entry.dealer };
        }
        items[earlier < 0 ? items.length : earlier] = entry;
        break;
      }
      case "end":
        ending = entry.how;
        break;
      case "reopen":
        ending = null;
        break;
      case "undo":
      case "settle":
        break;
      default:
        items.push(entry);
    }
  }
  return ok({ items, ending, inEffect, undo: done.at(-1) ?? null, redo: undone.at(-1) ?? null });
}
