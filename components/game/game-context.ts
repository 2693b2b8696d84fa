import { createContext, use, useEffect, useRef } from "react";
import { type Saver, useSave } from "@/components/ui/use-save";
import { saveEntry } from "@/lib/commands/game";
import { sameJson } from "@/lib/json";
import { newId } from "@/lib/platform/ids";
import type { Action, Entry, Line, OpenGame, Players, Seat } from "@/lib/protocol";

/** The dialogs of the game screen. One is open at a time. */
export type GameDialog =
  | {
      name:
        "menu" | "summary" | "rules" | "play-on" | "seats" | "adjust" | "turn" | "paper" | "stop" | "share" | "date";
    }
  | { name: "line"; line: Line }
  | { name: "written"; points: number[] };

/** The game on screen, for every part of that screen. */
interface GameOnScreen extends OpenGame {
  seats: Seat[];
  players: Players;
  show: (dialog: GameDialog) => void;
  close: () => void;
  /** Shows a game that has just been committed, without waiting to read it back. */
  onSaved: (open: OpenGame) => void;
}

export const GameContext = createContext<GameOnScreen | null>(null);

export function useGame(): GameOnScreen {
  const table = use(GameContext);
  if (!table) throw new Error("useGame needs the game screen");
  return table;
}

interface Actor extends Omit<Saver, "save"> {
  /** Adds to the log. `place` overrides the entry's new id and its place after the last entry. */
  act: (action: Action, then?: () => void, place?: Partial<Pick<Entry, "id" | "parent">>) => void;
}

export function useAct(): Actor {
  const { game, state, onSaved } = useGame();
  const { save, problem, dismiss } = useSave();
  const unsaved = useRef<{ action: Action; id: string }>(null);
  return {
    problem,
    dismiss,
    act: (action, then, place) =>
      save(
        () => {
          // A retry keeps its id, in case the write that failed reached the disk after all.
          if (!unsaved.current || !sameJson(unsaved.current.action, action)) unsaved.current = { action, id: newId() };
          return saveEntry(game.id, {
            ...action,
            id: unsaved.current.id,
            parent: state.head,
            at: Date.now(),
            ...place,
          });
        },
        (open) => {
          unsaved.current = null;
          onSaved(open);
          then?.();
        },
      ),
  };
}

/** A save can take away the button that had the focus, and a keyboard would then start over from the top. */
export function useRefocus(head: string | null): void {
  useEffect(() => {
    if (document.activeElement !== document.body || !navigator.userActivation?.hasBeenActive) return;
    document.querySelector<HTMLElement>("[data-takes-focus]")?.focus({ preventScroll: true });
  }, [head]);
}
