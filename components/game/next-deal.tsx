import { NotebookPen, Undo2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Reminder } from "@/components/scores/reminder";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { countedDeals } from "@/lib/protocol";
import { useLiveDraft } from "./draft-context";
import { DealEntry } from "./entry/deal-entry";
import { entryText } from "./entry/messages";
import { PAD_LINK } from "./entry/pad-heading";
import type { SideAction } from "./entry/save-bar";
import { gameText } from "./messages";
import { useAct, useTable } from "./table";

/** The reminder and the entry for the deal that is being played. */
export function NextDeal(): ReactNode {
  const common = useText(commonText);
  const entry = useText(entryText);
  const text = useText(gameText);
  const { state, seats, show } = useTable();
  const { act, problem, dismiss } = useAct();
  const { draft, position, place, disputed, tap, forget } = useLiveDraft();
  const { undo, redo } = state;
  const reminder = useMemo(
    () => <Reminder position={position} seats={seats} first={countedDeals(state).length === 0} />,
    [position, seats, state],
  );

  // Totals that were carried over are corrected rather than undone: one stray tap would wipe them.
  const side: SideAction =
    undo && undo.entry.type !== "carry"
      ? { icon: Undo2, label: common.undo, onClick: () => act({ type: "undo", target: undo.target }) }
      : {
          icon: NotebookPen,
          label: undo ? entry.startingTotals : entry.fromPaper,
          onClick: () => show({ name: "paper" }),
        };
  const link = redo && (
    <button type="button" className={PAD_LINK} onClick={() => act({ type: "undo", target: redo.target })}>
      {entry.redo}
    </button>
  );
  const dispute = disputed && (
    <Notice tone="warning" actions={<Button onClick={forget}>{text.dropMine}</Button>}>
      {text.savedElsewhere(position.deals + 1)}
    </Notice>
  );

  return (
    <DealEntry
      position={position}
      seats={seats}
      draft={draft}
      onTap={(tapped) => {
        dismiss();
        tap(tapped);
      }}
      saveLabel={entry.saveDeal}
      onSave={(row) => act({ type: "record", row }, forget, place)}
      onWrite={(points) => show({ name: "written", points })}
      banner={reminder}
      problem={problem || dispute}
      idle={{ side, link }}
    />
  );
}
