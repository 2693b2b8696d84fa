import { Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Button } from "@/components/ui/button";
import { onDemand, optional } from "@/components/ui/on-demand";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { thisPhone } from "@/lib/platform/phone";
import { type UndoStep, undoSteps } from "@/lib/protocol";
import { useGame, useSaveGame } from "./game-context";

/** How long a button rests after its step, which is longer than any double tap. */
const REST_MS = 500;

export const loadStepWords = (): Promise<typeof import("./step-words")> => import("./step-words");
const UndoneWords = optional(async () => (await loadStepWords()).UndoneWords);
const UndoQuestion = onDemand(async () => (await loadStepWords()).UndoQuestion);

interface Undoing {
  /** Null while there is no such step, or the button rests. */
  undo: (() => void) | null;
  redo: (() => void) | null;
  /** What Undo last took back, for as long as Redo can bring it back. */
  undone: { id: string; words: ReactNode } | null;
  /** The dialog that asks first, when another phone has built on the step. */
  question: ReactNode;
  problem: ReactNode;
  dismiss: () => void;
}

/** Undo and Redo of this phone's own steps, one for each deliberate tap. */
export function useUndo(then?: () => void): Undoing {
  const { state } = useGame();
  const { act, problem, dismiss } = useSaveGame();
  const { undo, redo } = useMemo(() => undoSteps(state, thisPhone()), [state]);
  const [asked, ask] = useState<string | null>(null);
  const [resting, rest] = useState<"undo" | "redo" | null>(null);
  useEffect(() => {
    if (!resting) return;
    const timer = setTimeout(() => rest(null), REST_MS);
    return () => clearTimeout(timer);
  }, [resting]);

  function take(way: "undo" | "redo", { target }: UndoStep): void {
    ask(null);
    act({ type: "undo", target }, () => {
      rest(way);
      then?.();
    });
  }

  return {
    undo: undo && resting !== "undo" ? () => (undo.builtOn ? ask(undo.target) : take("undo", undo)) : null,
    redo: redo && resting !== "redo" ? () => take("redo", redo) : null,
    undone: redo && { id: redo.target, words: <UndoneWords of={redo} /> },
    question: undo?.target === asked && (
      <UndoQuestion of={undo} onUndo={() => take("undo", undo)} onClose={() => ask(null)} />
    ),
    problem,
    dismiss,
  };
}

/** `then` is called only while the game is in play, when the entry goes on to tell what was undone. */
export function UndoButtons({ then }: { then?: () => void }): ReactNode {
  const common = useText(commonText);
  const { state } = useGame();
  const { undo, redo, undone, question, problem } = useUndo(state.status === "playing" ? then : undefined);
  const steps = [
    { step: undo, icon: Undo2, label: common.undo },
    { step: redo, icon: Redo2, label: common.redo },
  ];
  return (
    <>
      {problem}
      {question}
      <div className="shrink-0">
        <p aria-live="polite" className="px-1 text-[0.8125rem] leading-tight text-muted not-empty:pb-[6px]">
          {undone?.words}
        </p>
        <div className="flex flex-wrap gap-2">
          {steps.map(({ step, icon, label }) => (
            <Button
              key={label}
              icon={icon}
              aria-disabled={!step}
              className="flex-1 aria-disabled:opacity-45"
              onClick={() => step?.()}
            >
              {label}
            </Button>
          ))}
        </div>
      </div>
    </>
  );
}
