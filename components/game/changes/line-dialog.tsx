import { Heart, ListPlus, Moon, Pencil, PenLine, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { lineText } from "@/components/scores/sheet/line-text";
import { sheetText } from "@/components/scores/sheet/sheet-messages";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { askedFor, draftOf, emptyDraft, pointsSoFar, saysSomething } from "@/lib/entry";
import { isCardDeal, isDeal, type Row } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useLanguage } from "@/lib/i18n/use-text";
import type { Action, Line } from "@/lib/protocol";
import { DealEntry } from "../entry/deal-entry";
import { entryText } from "../entry/messages";
import { SideButton } from "../entry/save-bar";
import { useGame, useSaveGame } from "../game-context";
import { StartDialog } from "./come-and-go";
import { EarlierTableItem } from "./earlier-table";
import { changeText } from "./messages";
import { Outcome } from "./outcome";
import { AdjustmentDialog, WrittenDialog } from "./points-dialogs";

type Edit = "correct" | "insert";
type Step =
  | { name: "choose" | "adjustment" | "start" }
  | { name: "cards"; edit: Edit }
  | { name: "points"; edit: Edit; points: number[]; unsaved?: true }
  | { name: "review"; action: Action; from: Step };

/** Everything that can be done to one line of the sheet. Each change is shown before it is saved. */
export function LineDialog({ line }: { line: Line }): ReactNode {
  const language = useLanguage();
  const text = changeText[language];
  const { seats, show, close } = useGame();
  const { act, problem } = useSaveGame();
  const [step, setStep] = useState<Step>({ name: "choose" });
  const { id: target, before } = line;
  const [draft, setDraft] = useState(emptyDraft(before));
  const [retyped, setRetyped] = useState(false);
  const row = line.type === "row" ? line.row : null;
  const review = (action: Action): void => setStep({ name: "review", action, from: step });
  const reviewRow = (type: Edit, next: Row): void => review({ type, target, row: next });

  function enterCards(edit: Edit, naming = false): void {
    const saved = edit === "correct" && row && isCardDeal(row) ? draftOf(before, row) : emptyDraft(before);
    setDraft({ ...saved, naming: saved.naming || naming });
    setStep({ name: "cards", edit });
  }

  switch (step.name) {
    case "choose": {
      const moon = line.type === "row" ? line.moon : null;
      return (
        <Dialog
          key="choose"
          title={row && !isDeal(row) ? sheetText[language].adjustment : lineText(language, line, seats)}
          onClose={close}
        >
          {line.misfit && <Notice>{text.misfit}</Notice>}
          <Menu>
            {row && isCardDeal(row) && (
              <MenuItem icon={Pencil} label={text.correct} onClick={() => enterCards("correct")} />
            )}
            {row && isCardDeal(row) && askedFor(before.rules).nameable && (
              <MenuItem icon={Heart} label={text.whichHearts} onClick={() => enterCards("correct", true)} />
            )}
            {row && moon && (
              <MenuItem
                icon={Moon}
                label={text.moonOtherWay}
                onClick={() => reviewRow("correct", { ...row, moon: moon === "add" ? "subtract" : "add" })}
              />
            )}
            {row && "written" in row && (
              <>
                <MenuItem
                  icon={PenLine}
                  label={text.changePoints}
                  onClick={() => setStep({ name: "points", edit: "correct", points: row.written })}
                />
                <MenuItem icon={Pencil} label={text.enterCards} onClick={() => enterCards("correct")} />
              </>
            )}
            {row && !isDeal(row) && (
              <MenuItem icon={PenLine} label={text.changePoints} onClick={() => setStep({ name: "adjustment" })} />
            )}
            {line.type === "join" && !line.misfit && (
              <MenuItem icon={PenLine} label={text.changeStart} onClick={() => setStep({ name: "start" })} />
            )}
            {line.type === "carry" ? (
              <MenuItem icon={PenLine} label={text.changePoints} onClick={() => show({ name: "paper" })} />
            ) : (
              <MenuItem icon={ListPlus} label={text.insert} onClick={() => enterCards("insert")} />
            )}
            {line.type === "carry" && <EarlierTableItem />}
            <MenuItem icon={Trash2} danger label={text.removeLine} onClick={() => review({ type: "remove", target })} />
          </Menu>
        </Dialog>
      );
    }
    case "start":
      return "comes" in line && <StartDialog line={line} />;
    case "cards": {
      const asWritten = (points: number[]): void =>
        setStep({ name: "points", edit: step.edit, points, ...(retyped && { unsaved: true }) });
      return (
        <Dialog
          key="cards"
          title={(step.edit === "correct" ? text.correcting : text.inserting)(before.deals + 1)}
          onClose={close}
          unsaved={retyped}
          tall
        >
          <div className="flex min-h-[26rem] shrink! grow flex-col flat:min-h-0">
            <DealEntry
              position={before}
              seats={seats}
              draft={draft}
              onChange={(next) => {
                if (saysSomething({ before: draft, after: next })) setRetyped(true);
                setDraft(next);
              }}
              onWritten={asWritten}
              saveLabel={text.review}
              onSave={(deal) => reviewRow(step.edit, deal)}
              side={
                <SideButton
                  icon={PenLine}
                  label={entryText[language].asWritten}
                  onClick={() => asWritten(pointsSoFar(before, draft))}
                />
              }
            />
          </div>
        </Dialog>
      );
    }
    case "points":
      return (
        <WrittenDialog
          position={before}
          points={step.points}
          unsaved={step.unsaved}
          action={text.review}
          onSave={(deal) =>
            setStep({
              name: "review",
              action: { type: step.edit, target, row: deal },
              from: { ...step, points: deal.written, unsaved: true },
            })
          }
        />
      );
    case "adjustment":
      return (
        row &&
        !isDeal(row) && (
          <AdjustmentDialog
            replacing={{ target, row, seating: before.seating }}
            problem={problem}
            onSave={(next) => act({ type: "correct", target, row: next }, close)}
          />
        )
      );
    case "review":
      return (
        <Dialog
          key="review"
          title={text.reviewTitle}
          unsaved={step.from.name !== "choose"}
          onClose={close}
          footer={
            <>
              {problem}
              <Button look="primary" size="large" onClick={() => act(step.action, close)}>
                {text.apply}
              </Button>
              <Button look="quiet" onClick={() => setStep(step.from)}>
                {commonText[language].back}
              </Button>
            </>
          }
        >
          <Outcome action={step.action} />
        </Dialog>
      );
  }
}
