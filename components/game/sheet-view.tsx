import { type ReactNode, useLayoutEffect, useRef } from "react";
import { TotalsChart } from "@/components/scores/charts/totals-chart";
import { ScoreSheet } from "@/components/scores/sheet/score-sheet";
import { useText } from "@/lib/i18n/use-text";
import { useGame } from "./game-context";
import { gameText } from "./messages";
import { UndoButtons } from "./undo-buttons";

/** The sheet and the chart: one above the other, or side by side where there is room. */
export function SheetView({ withUndo }: { withUndo: boolean }): ReactNode {
  const text = useText(gameText);
  const { state, seats, share, show } = useGame();
  const editable = !share?.watching;
  const sheet = useRef<HTMLDivElement>(null);
  const lines = state.lines.length;
  useLayoutEffect(() => {
    sheet.current?.scrollTo({ top: sheet.current.scrollHeight });
  }, [lines]);

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col gap-[6px] min-[1100px]:flex-row min-[1100px]:gap-4 flat:flex-row">
      <div className="flex min-h-40 min-w-0 flex-col gap-[4px] min-[1100px]:flex-[10] flat:flex-[5]">
        <ScoreSheet
          ref={sheet}
          state={state}
          seats={seats}
          onPick={editable ? (line) => show({ name: "line", line }) : undefined}
          className="min-h-0 min-[1100px]:flex-1"
        />
        {editable && lines > 0 && (state.deals > 0 || state.status === "playing") && (
          <p className="text-center text-xs text-muted">{text.tapToCorrect}</p>
        )}
      </div>
      <div className="flex min-w-0 flex-[1_0_auto] flex-col gap-[6px] min-[1100px]:flex-[9] flat:flex-[3]">
        <TotalsChart
          state={state}
          seats={seats}
          className="min-h-[150px] flex-1 max-md:max-h-96 min-[1100px]:mb-5 short:min-h-[130px]"
        />
        {editable && withUndo && <UndoButtons />}
      </div>
    </div>
  );
}
