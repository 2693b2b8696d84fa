import { Undo2 } from "lucide-react";
import { Fragment, type ReactNode, useMemo } from "react";
import { useSeats } from "@/components/scores/seats";
import { shortNames } from "@/components/scores/short-names";
import { lineText } from "@/components/scores/sheet/line-text";
import { sheetText } from "@/components/scores/sheet/sheet-messages";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { commonText } from "@/lib/i18n/common";
import { signed } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { previewAction, type UndoStep } from "@/lib/protocol";
import { useGame } from "./game-context";
import { undoText } from "./undo-messages";

interface StepWordsProps {
  of: UndoStep;
  title: (step: string) => string;
  /** Above the pad it has three lines, or it would push a total out of view. */
  brief?: boolean;
}

/** What a step is called, and the points that it gave. It may be in force, or undone. */
function StepWords({ of: { step, target }, title, brief }: StepWordsProps): ReactNode {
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
    if (step.type === "join") return sheet.joins(nameOf(step.person.key), undone.keys.includes(step.person.key));
    if (step.type === "leave") return sheet.leaves(nameOf(step.from));
    if (step.type === "take-over") return sheet.takesOver(nameOf(step.person.key), nameOf(step.from));
    const id = "target" in step && step.type !== "insert" ? step.target : step.id;
    const names = [done, undone].flatMap((side) =>
      side.lines
        .filter((line) => line.id === id || line.writtenBy.some((writer) => writer.id === id))
        .map((line) => lineText(language, line, side.seats)),
    );
    return names[0] ?? "";
  }
  // A deal is told by its points. A change to one has none of its own, so it is told by what undoing it did.
  const sign = target !== step.id && ["correct", "remove", "start"].includes(step.type) ? -1 : 1;
  const gave = done.position.seating.flatMap((place) => {
    const without = undone.position.totals[undone.keys.indexOf(at(done.keys, place))];
    const points = without === undefined || "person" in step ? 0 : at(done.position.totals, place) - without;
    return points === 0 ? [] : [{ name: at(shortNames(done.seats), place), points: sign * points }];
  });

  return (
    <>
      <b className="block text-sm leading-tight text-ink">{title(undoText[language].step(step.type, subject()))}</b>{" "}
      <span className={brief ? "line-clamp-2" : undefined}>
        {gave.map(({ name, points }, index) => (
          <Fragment key={index}>
            {index > 0 && ", "}
            <bdi>{name}</bdi>&nbsp;{signed(points)}
          </Fragment>
        ))}
      </span>
    </>
  );
}

export function UndoneWords({ of }: { of: UndoStep }): ReactNode {
  return <StepWords of={of} title={useText(undoText).undone} brief />;
}

/** Asked when another phone has built on the step. */
export function UndoQuestion({
  of,
  onUndo,
  onClose,
}: {
  of: UndoStep;
  onUndo: () => void;
  onClose: () => void;
}): ReactNode {
  const common = useText(commonText);
  const text = useText(undoText);
  return (
    <Dialog
      title={text.askTitle}
      onClose={onClose}
      footer={
        <>
          <Button look="danger" size="large" icon={Undo2} onClick={onUndo}>
            {text.undoAnyway}
          </Button>
          <Button look="quiet" onClick={onClose}>
            {common.cancel}
          </Button>
        </>
      }
    >
      <p className="card p-[12px] text-sm text-muted">
        <StepWords of={of} title={text.lastStep} />
      </p>
      <p className="px-1">{text.builtOn}</p>
    </Dialog>
  );
}
