import { type ReactNode, useCallback, useLayoutEffect, useRef } from "react";
import type { Asked, Draft, Reading, Tap } from "@/lib/entry";
import type { CardDeal, Position } from "@/lib/hearts";
import type { Seat } from "@/lib/records";

/** A handler that keeps its identity and calls the latest one, so that memoised buttons need not be drawn again. */
export function useSteady<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}

/** What the app worked out looks unlike what was tapped: that is the table's check on a miscount. */
export const LOOKS = {
  open: "border-line text-muted",
  tapped: "border-ink bg-ink text-paper",
  inferred: "border-2 border-dashed border-gold bg-gold-wash text-ink italic",
};

/** What every part of the entry is drawn from. */
export interface EntryView {
  position: Position;
  seats: readonly Seat[];
  asked: Asked;
  draft: Draft;
  reading: Reading;
  onTap: (tap: Tap) => void;
}

/** What an entry is given, whichever pad it has. */
export interface EntryProps {
  position: Position;
  seats: readonly Seat[];
  draft: Draft;
  onChange: (draft: Draft) => void;
  saveLabel: string;
  onSave: (deal: CardDeal) => void;
  /** Offered when the points that are called cannot come from the cards. */
  onWritten: (points: number[]) => void;
  /** Whether to say what to do. */
  hints?: boolean;
  /** The button to the left of the save button. */
  side: ReactNode;
  /** Stands above the rows until the cards show a moon, or the points raise a question. */
  banner?: ReactNode;
  /** Takes the banner's place. */
  problem?: ReactNode;
  /** Takes the place of the pad's heading. */
  note?: { text: ReactNode; actions: ReactNode } | null;
}
