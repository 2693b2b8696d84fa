import { type ReactNode, useState } from "react";
import { onDemand } from "@/components/ui/on-demand";
import type { Row } from "@/lib/hearts";
import { author } from "@/lib/platform/phone";
import { echoOf, type RowLine } from "@/lib/protocol";
import { useGame } from "../game-context";

// Only a second phone can raise the question.
const EchoQuestion = onDemand(async () => (await import("./echo-question")).EchoQuestion);

interface EchoCheck {
  /** Calls `save`, but asks first if another phone has just saved this very deal. */
  unlessEcho: (row: Row, save: () => void) => void;
  question: ReactNode;
}

/** Two people at one table may both enter a deal. `onSame` is called when the answer is that it is saved already. */
export function useEcho(onSame: () => void): EchoCheck {
  const { state } = useGame();
  const [asked, ask] = useState<{ echo: RowLine; onNew: () => void } | null>(null);

  return {
    unlessEcho(row, save) {
      const echo = echoOf(state, row, author());
      if (echo) ask({ echo, onNew: save });
      else save();
    },
    question: asked && <EchoQuestion {...asked} onSame={onSame} onClose={() => ask(null)} />,
  };
}
