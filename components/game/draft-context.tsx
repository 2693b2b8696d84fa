import { createContext, type ReactNode, use, useState } from "react";
import { agreesWith, type Draft, emptyDraft, fitted, isEmpty, type Tap, tapped } from "@/lib/entry";
import { isDeal, type Position } from "@/lib/hearts";
import { newId } from "@/lib/platform/ids";
import { type Entry, isRowLine, type OpenGame } from "@/lib/protocol";
import { type HeldDraft, storedDraft } from "@/lib/storage/drafts";
import { useGame } from "./game-context";

interface LiveDraft {
  draft: Draft;
  /** The table that the draft was begun at. */
  position: Position;
  /** Where its entry goes in the log. */
  place: Partial<Pick<Entry, "id" | "parent">>;
  /** Whether another tab has saved this deal differently. Saving then forks the game, and the table is asked. */
  disputed: boolean;
  tap: (tap: Tap) => void;
  forget: () => void;
}

type Standing = Pick<LiveDraft, "position" | "place" | "disputed">;

/** How a held draft stands to the game as it is now: null once it is saved, from this tab or another. */
function standingOf({ game, state }: OpenGame, held: HeldDraft): Standing | null {
  if (game.log.some((entry) => entry.id === held.id)) return null;
  const since = game.log.slice(held.seen).filter((entry) => entry.type === "record");
  for (const line of state.lines.filter(isRowLine)) {
    const rival = since.find((entry) => entry.id === line.id);
    if (!rival || !isDeal(line.row)) continue;
    if (isEmpty(held.draft) || agreesWith(line.before, fitted(line.before, held.draft), line.row)) return null;
    return { position: line.before, place: { id: held.id, parent: rival.parent }, disputed: true };
  }
  return { position: state.position, place: { id: held.id }, disputed: false };
}

/** The half-entered deal. Each tab has its own, and the one last touched survives a reload. */
function useDraft(open: OpenGame): LiveDraft {
  const [store] = useState(() => storedDraft(open.game.id));
  const [held, setHeld] = useState(store.get);
  const standing = held && standingOf(open, held);
  // Once settled it is gone, or a later correction of that deal would bring it back as a dispute.
  if (held && !standing) setHeld(null);
  const { position, place, disputed } = standing ?? { position: open.state.position, place: {}, disputed: false };
  const draft = standing ? fitted(position, held.draft) : emptyDraft(position);

  function hold(next: HeldDraft | null): void {
    setHeld(next);
    store.set(next ?? undefined);
  }

  return {
    draft,
    position,
    place,
    disputed,
    tap: (tap) =>
      hold({ draft: tapped(position, draft, tap), id: newId(), seen: standing ? held.seen : open.game.log.length }),
    forget: () => hold(null),
  };
}

const DraftContext = createContext<LiveDraft | null>(null);

/** The number of the deal that is being entered. It stands apart from the draft, which changes with every tap. */
export const DealNumber = createContext(1);

/** Holds the half-entered deal, so that a tap draws the entry again and nothing around it. */
export function DraftProvider({ children }: { children: ReactNode }): ReactNode {
  const live = useDraft(useGame());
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
