import { type ReactNode, useEffect } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Loaded } from "@/components/ui/loaded";
import { showToast } from "@/components/ui/toast";
import { useFirstFew } from "@/components/ui/use-first-few";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { answerRepeat } from "@/lib/commands/repeats";
import { isIn, type Scope } from "@/lib/format";
import { useText } from "@/lib/i18n/use-text";
import { compareText } from "@/lib/lists";
import type { RepeatPair } from "@/lib/records/repeats/find-repeats";
import { allRepeats } from "@/lib/storage/queries/repeats";
import { repeatText } from "./messages";
import { RepeatQuestion } from "./repeat-question";

const FIRST_FEW = 5;

function Pairs({ pairs, sure }: { pairs: RepeatPair[]; sure: boolean }): ReactNode {
  const text = useText(repeatText);
  const { save, problem } = useSave();
  const { shown, more } = useFirstFew(pairs, FIRST_FEW);
  return (
    <>
      {problem}
      {shown.map((pair) => (
        <RepeatQuestion
          key={pair.copy.id}
          games={[pair.counted, pair.copy]}
          sure={sure}
          onChange={(choice) =>
            save(
              () => answerRepeat(pair, choice),
              () => showToast({ text: choice === "two" ? text.nowTwo : text.nowOne }),
            )
          }
        />
      ))}
      {more}
    </>
  );
}

interface RepeatsDialogProps {
  scope: Scope;
  /** Whether it lists the copies that are settled, or those that wait for an answer. */
  sure: boolean;
  onClose: () => void;
}

/** Closes itself when the last pair has been answered. */
export function RepeatsDialog({ scope, sure, onClose }: RepeatsDialogProps): ReactNode {
  const text = useText(repeatText);
  const live = useLive(allRepeats);
  const pairs = (live?.ok ? live.value : [])
    .filter(({ copy }) => isIn(scope, copy) && copy.repeat?.open !== sure)
    .sort((a, b) => compareText(b.counted.date ?? "", a.counted.date ?? ""));
  const isDone = live?.ok === true && pairs.length === 0;
  useEffect(() => {
    if (isDone) onClose();
  }, [isDone, onClose]);
  return (
    <Dialog title={sure ? text.copies : text.which} onClose={onClose}>
      {sure && <p className="help">{text.copiesHelp}</p>}
      <Loaded live={live}>{() => <Pairs pairs={pairs} sure={sure} />}</Loaded>
    </Dialog>
  );
}
