import { createContext, type ReactNode, use } from "react";
import { useTable } from "./table";
import { type LiveDraft, useDraft } from "./use-draft";

const DraftContext = createContext<LiveDraft | null>(null);

/** The number of the deal that is being entered. It stands apart from the draft, which changes with every tap. */
export const DealNumber = createContext(1);

/** Holds the half-entered deal, so that a tap draws the entry again and nothing around it. */
export function DraftProvider({ children }: { children: ReactNode }): ReactNode {
  const live = useDraft(useTable());
  return (
    <DraftContext value={live}>
      <DealNumber value={live.position.deals + 1}>{children}</DealNumber>
    </DraftContext>
  );
}

export function useLiveDraft(): LiveDraft {
  const live = use(DraftContext);
  if (!live) throw new Error("useLiveDraft needs the game screen");
  return live;
}
