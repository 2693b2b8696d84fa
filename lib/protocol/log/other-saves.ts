import type { Author } from "../../format";
import { sameJson } from "../../json";
import type { GameState } from "../replay/replay";
import type { Action } from "../types";
import { isDealStep } from "./compare-entries";
import { isInForce, type Step } from "./entry-order";

/** Within this time, the same row from two phones is likely to be one. */
const ECHO_TIME = 60_000;

/** Whether an action adds a row, so that another phone's like it would be counted as well and not replaced. */
export const addsRow = ({ type }: Action): boolean => type === "record" || type === "insert";

/**
 * The latest step that an action would replace or repeat unawares. `opened` is the game as it was when the action's
 * dialog opened. A deal that is saved in its turn has its own check, in `echoOf`.
 */
export function otherSaveOf(opened: GameState, state: GameState, action: Action, { phone, now }: Author): Step | null {
  const known = new Set(opened.steps.map(({ id }) => id));
  const byId = new Map(state.steps.map((step) => [step.id, step]));
  /** The step that an undo, or a correction, is about in the end. */
  function subjectOf(step: Step): Step {
    const target = "target" in step && step.type !== "insert" && byId.get(step.target);
    return target ? subjectOf(target) : step;
  }
  const isOnLine = (id: string, target: string): boolean =>
    id === target ||
    [...opened.lines, ...state.lines].some(({ writtenBy }) =>
      [id, target].every((wanted) => writtenBy.some((step) => step.id === wanted)),
    );

  function clashes(step: Step): boolean {
    const isNew = !known.has(step.id);
    if (action.type === "record") {
      const isFresh = isNew || (step.by !== phone && Math.abs(now - step.at) < ECHO_TIME);
      if (!isFresh || !("adjust" in action.row)) return false;
      const { adjust } = action.row;
      const line = state.lines.find(({ writtenBy }) => writtenBy.includes(step));
      return line?.type === "row" && "adjust" in line.row && sameJson(line.row.adjust, adjust);
    }
    if (!isNew || action.type === "undo") return false;
    if (action.type === "insert")
      return step.type === "insert" && isInForce(step) && isOnLine(step.target, action.target);
    const subject = subjectOf(step);
    if ("target" in action) return subject !== step && isOnLine(subject.id, action.target);
    if (action.type === "rules") return "rules" in subject;
    if (action.type === "turn") return "dealer" in subject || isDealStep(step);
    return ["seating", "carry"].includes(action.type) && subject.type === action.type;
  }
  return state.steps.findLast(clashes) ?? null;
}
