import { Redo2, Undo2 } from "lucide-react";
import { Fragment, type ReactNode, useEffect, useMemo, useState } from "react";
import { lineText } from "@/components/scores/line-text";
import { useSeats } from "@/components/scores/seats";
import { sheetText } from "@/components/scores/sheet-messages";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { commonText } from "@/lib/i18n/common";
import { signed } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { thisPhone } from "@/lib/platform/phone";
import { previewAction, type UndoStep, undoSteps } from "@/lib/protocol";
import { useGame, useSaveGame } from "./game-context";
import { undoText } from "./undo-messages";

/** How long a button rests after its step, which is longer than any double tap. */
const REST_MS = 500;

/** What a step is called, and the points that it gave. It may be in force, or undone. */
function StepWords({ of: { step, target }, title }: { of: UndoStep; title: (step: string) => string }): ReactNode {
  const language = useLanguage();
  const sheet = sheetText[language];
  const { game, state, seats, players } = useGame();
  const flipped = useMemo(() => {
    const preview = previewAction({ game, state }, { type: "undo", target });
    return preview.ok ? preview.value.state : state;
  }, [game, state, target]);
  const sides = [
    { ...state, seats },
    { ...flipped, seats: useSeats(flipped.roster, players) },
  ] as const;
  const [done, undone] = target === step.id ? sides : [sides[1], sides[0]];

  // Before the first deal, people come and go without a line in the sheet.
  const nameOf = (key: string): string =>
    sides.flatMap((side) => side.seats[side.keys.indexOf(key)] ?? [])[0]?.name ?? "–";
  function subject(): string {
    if (step.type === "join") return sheet.joins(nameOf(step.person.key));
    if (step.type === "leave") return sheet.leaves(nameOf(step.from));
    if (step.type === "take-over") return sheet.takesOver(nameOf(step.person.key), nameOf(step.from));
    const id = step.type === "correct" || step.type === "remove" ? step.target : step.id;
    const names = [done, undone].flatMap((side) =>
      side.lines
        .filter((line) => line.id === id || line.writtenBy.some((writer) => writer.id === id))
        .map((line) => lineText(language, line, side.seats)),
    );
    return names[0] ?? "";
  }
  const gave = done.position.seating.flatMap((place) => {
    const without = undone.position.totals[undone.keys.indexOf(at(done.keys, place))];
    const points = without === undefined || "person" in step ? 0 : at(done.position.totals, place) - without;
    return points === 0 ? [] : [{ name: at(done.seats, place).name, points }];
  });

  return (
    <>
      <b className="block text-sm leading-tight text-ink">{title(undoText[language].step(step.type, subject()))}</b>{" "}
      {gave.map(({ name, points }, index) => (
        <Fragment key={index}>
          {index > 0 && ", "}
          <bdi>{name}</bdi>&nbsp;{signed(points)}
        </Fragment>
      ))}
    </>
  );
}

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
  const common = useText(commonText);
  const text = useText(undoText);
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
    undone: redo && { id: redo.target, words: <StepWords of={redo} title={text.undone} /> },
    question: undo?.target === asked && (
      <Dialog
        title={text.askTitle}
        onClose={() => ask(null)}
        footer={
          <>
            <Button look="danger" size="large" icon={Undo2} onClick={() => take("undo", undo)}>
              {text.undoAnyway}
            </Button>
            <Button look="quiet" onClick={() => ask(null)}>
              {common.cancel}
            </Button>
          </>
        }
      >
        <p className="card p-[12px] text-sm text-muted">
          <StepWords of={undo} title={text.lastStep} />
        </p>
        <p className="px-1">{text.builtOn}</p>
      </Dialog>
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
