import { createContext, type ReactNode, use, useState } from "react";
import { dropDraft, holdDraft, type Slot } from "@/lib/commands/game";
import { agreesWith, type Draft, emptyDraft, fitted, isEmpty, type Tap, tapped } from "@/lib/entry";
import { isDeal, type Position } from "@/lib/hearts";
import { dealsSince, type OpenGame } from "@/lib/protocol";
import { type HeldDraft, storedDraft } from "@/lib/storage/drafts";
import { useGame } from "./game-context";

interface LiveDraft {
  draft: Draft;
  /** The position that the draft was begun at. */
  position: Position;
  /** Where its entry goes in the protocol. */
  slot: Slot;
  /** Whether another tab has saved this deal differently. Saving then forks the game, and the table is asked. */
  disputed: boolean;
  tap: (tap: Tap) => void;
  forget: () => void;
}

type Standing = Pick<LiveDraft, "position" | "slot" | "disputed">;

/** How a held draft stands to the game as it is now: null once it is saved, from this tab or another. */
function standingOf({ game, state }: OpenGame, held: HeldDraft): Standing | null {
  if (game.log.some((entry) => entry.id === held.id)) return null;
  const seen = typeof held.seen === "number" ? game.log.slice(0, held.seen).map(({ id }) => id) : held.seen;
  const [line] = dealsSince(state, seen);
  if (!line || !isDeal(line.row)) return { position: state.position, slot: { id: held.id }, disputed: false };
  if (isEmpty(held.draft) || agreesWith(line.before, fitted(line.before, held.draft), line.row)) return null;
  return { position: line.before, slot: { id: held.id, after: seen }, disputed: true };
}

/** The half-entered deal. Each tab has its own, and the one last touched survives a reload. */
function useDraft(open: OpenGame): LiveDraft {
  const { id } = open.game;
  const [held, setHeld] = useState(() => storedDraft(id).get());
  const standing = held && standingOf(open, held);
  // Once settled it is gone, or a later correction of that deal would bring it back as a dispute.
  if (held && !standing) setHeld(null);
  const { position, slot, disputed } = standing ?? {
    position: open.state.position,
    slot: {},
    disputed: false,
  };
  const draft = standing ? fitted(position, held.draft) : emptyDraft(position);

  return {
    draft,
    position,
    slot,
    disputed,
    tap: (tap) =>
      setHeld(holdDraft(id, tapped(position, draft, tap), standing && disputed ? held.seen : open.state.heads)),
    forget: () => {
      dropDraft(id);
      setHeld(null);
    },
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
