import type { GameState } from "../replay/replay";
import { isInForce, saw, type Step } from "./entry-order";

/** A step back or forward. */
export interface UndoStep {
  /** What an undo should name. */
  target: string;
  /** The step whose effect comes or goes. */
  step: Step;
  /** Whether another phone has done something after seeing it. */
  builtOn: boolean;
}

/** What Undo and Redo would do on one phone: its own last step, with format 1 entries counting as everyone's. */
export function undoSteps({ steps, idle }: GameState, phone: string): { undo: UndoStep | null; redo: UndoStep | null } {
  const isOwn = ({ by }: Step): boolean => by === phone || by === null;
  const done = steps.filter((step) => step.type !== "undo" && step.type !== "setup");
  const last = done.findLast((step) => isOwn(step) && isInForce(step) && !idle.includes(step.id));
  const builtOn = (step: Step): boolean => done.some((other) => !isOwn(other) && isInForce(other) && saw(other, step));

  // Any new step closes the way forward.
  const isFresh = (undo: Step): boolean => isOwn(undo) && done.every((step) => saw(undo, step));
  const undone = done.find((step) => step.undos.some(isFresh));
  const target = undone?.undos.find(isFresh)?.id;
  return {
    undo: last ? { target: last.id, step: last, builtOn: builtOn(last) } : null,
    redo: undone && target ? { target, step: undone, builtOn: false } : null,
  };
}
