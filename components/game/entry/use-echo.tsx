import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { onDemand } from "@/components/ui/on-demand";
import type { Row } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { author } from "@/lib/platform/phone";
import { echoOf, phoneNameOf, type RowLine } from "@/lib/protocol";
import { useGame } from "../game-context";
import { entryText } from "./messages";

// Only a second phone can raise the question.
const Dialog = onDemand(async () => (await import("@/components/ui/dialog")).Dialog);

interface EchoCheck {
  /** Calls `save`, but asks first if another phone has just saved this very deal. */
  unlessEcho: (row: Row, save: () => void) => void;
  question: ReactNode;
}

/** Two people at one table may both enter a deal. `onSame` is called when the answer is that it is saved already. */
export function useEcho(onSame: () => void): EchoCheck {
  const text = useText(entryText);
  const { game, state } = useGame();
  const [asked, ask] = useState<{ echo: RowLine; save: () => void } | null>(null);

  function answer(then?: () => void): void {
    ask(null);
    then?.();
  }

  return {
    unlessEcho(row, save) {
      const echo = echoOf(state, row, author());
      if (echo) ask({ echo, save });
      else save();
    },
    question: asked && (
      <Dialog
        title={text.echoTitle}
        onClose={() => answer()}
        footer={
          <>
            <Button look="primary" size="large" onClick={() => answer(onSame)}>
              {text.sameDeal}
            </Button>
            <Button onClick={() => answer(asked.save)}>{text.newDeal}</Button>
          </>
        }
      >
        <p className="px-1">
          {text.echo(asked.echo.after.deals, text.onPhone(phoneNameOf(game, asked.echo.writtenBy[0]?.by ?? null)))}
        </p>
      </Dialog>
    ),
  };
}
