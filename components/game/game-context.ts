import { createContext, use, useEffect, useState } from "react";
import { type Saver, useSave } from "@/components/ui/use-save";
import { actionCommand, type Placement } from "@/lib/commands/play";
import { author } from "@/lib/platform/phone";
import { noteLink } from "@/lib/platform/back-trail";
import { type Action, type Line, type OpenGame, phoneNameOf } from "@/lib/protocol";
import { addsRow, otherSaveOf } from "@/lib/protocol/log/other-saves";
import type { Players, Seat } from "@/lib/records";
import type { Saved } from "@/lib/storage/queries/games";
import type { Share } from "@/lib/storage/rooms";

/** The dialogs of the game screen. One is open at a time. */
export type GameDialog =
  | {
      name:
        | "menu"
        | "corrections"
        | "help"
        | "rules"
        | "play-on"
        | "seats"
        | "turn"
        | "paper"
        | "stop"
        | "share"
        | "live"
        | "owner"
        | "clock"
        | "group"
        | "date";
    }
  | { name: "line"; line: Line }
  | { name: "summary"; fromHelp?: true }
  | { name: "adjust"; revoke?: true }
  | { name: "written"; points?: number[] };

/** The game on screen, for every part of that screen. */
interface GameOnScreen extends OpenGame {
  seats: Seat[];
  players: Players;
  /** Its place at a live table, or else in its group's room. */
  share: Share | null;
  /** The roster place of whoever this phone belongs to, if it has said and they are seated. */
  owner: number | null;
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

interface GameSaver extends Omit<Saver, "save"> {
  /** Runs a command on this game, and shows what it saved. */
  save: (command: () => Saved, then?: () => void) => void;
  /** Adds an action to the protocol: after the last entry, unless `placement` says otherwise. It asks before it replaces what came meanwhile. */
  act: (action: Action, then?: () => void, placement?: Placement) => void;
}

export function useSaveGame(): GameSaver {
  const { game, state, close, onSaved } = useGame();
  const saver = useSave();
  const [saveAction] = useState(actionCommand);
  // The game as this dialog first showed it, or last saved it.
  const [opened, setOpened] = useState(state);
  const shown = (then?: () => void) => (open: OpenGame) => {
    setOpened(open.state);
    onSaved(open);
    then?.();
  };
  return {
    ...saver,
    save: (command, then) => saver.save(command, shown(then)),
    act(action, then, placement) {
      const other = otherSaveOf(opened, state, action, author());
      saver.save(
        () => saveAction({ game, state }, action, placement),
        shown(then),
        other && { kind: addsRow(action) ? "addition" : "change", phone: phoneNameOf(game, other.by), onKeep: close },
      );
    },
  };
}

/** A save can take away the button that had the focus, and a keyboard would then start over from the top. */
export function useRefocus(head: string | null): void {
  useEffect(() => {
    if (document.activeElement !== document.body || !navigator.userActivation?.hasBeenActive) return;
    document.querySelector<HTMLElement>("[data-takes-focus]")?.focus({ preventScroll: true });
  }, [head]);
}

/** Within the game's own route, so that it needs no server. */
export function showBigTotals(game: string): void {
  const address = new URL(`?id=${game}&view=totals`, location.href).href;
  noteLink(address);
  history.pushState(null, "", address);
}
