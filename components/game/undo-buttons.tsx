import { Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { thisPhone } from "@/lib/platform/phone";
import { undoSteps } from "@/lib/protocol";
import { useGame, useSaveGame } from "./game-context";

export function UndoButtons({ then }: { then?: () => void }): ReactNode {
  const common = useText(commonText);
  const { state } = useGame();
  const { act, problem } = useSaveGame();
  const { undo, redo } = undoSteps(state, thisPhone());
  const steps = [
    { step: undo, icon: Undo2, label: common.undo },
    { step: redo, icon: Redo2, label: common.redo },
  ];
  return (
    <>
      {problem}
      <div className="flex shrink-0 flex-wrap gap-2">
        {steps.map(({ step, icon, label }) => (
          <Button
            key={label}
            icon={icon}
            disabled={!step}
            className="flex-1"
            onClick={() => step && act({ type: "undo", target: step.target }, then)}
          >
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
