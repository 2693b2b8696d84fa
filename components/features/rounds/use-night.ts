import { useCallback, useMemo } from "react";
import { type Live, useLive } from "@/components/ui/use-live";
import { nightOf } from "@/lib/dates";
import { useLocal } from "@/lib/platform/local-value";
import type { Game } from "@/lib/protocol";
import { eveningAt, eveningKey, placeOfPlayer, resolvePlayerId } from "@/lib/records";
import { currentTables, nightFrom, playersAt, type TableInRound } from "@/lib/seating/rounds";
import type { Database } from "@/lib/storage/database";
import { type LiveEvening, loadLiveEvening } from "@/lib/storage/queries/tonight";
import { ownSeat } from "@/lib/storage/rooms";

export function nightAddress(evening: string, view?: "draw" | "large" | "slips"): string {
  return view === "draw"
    ? `/tonight/?group=${eveningAt(evening).groupId ?? ""}&view=draw`
    : `/tonight/?evening=${evening}${view ? `&view=${view}` : ""}`;
}

/** Empty for a game with no date. */
export function eveningOf(game: Game): string {
  return eveningKey({ ...game, night: nightOf(game) }) ?? "";
}

/** It reads that night alone, so a deal shows at once however long the history is. */
export function useLiveEvening(evening: string): Live<LiveEvening> {
  return useLive(useCallback((db: Database) => loadLiveEvening(db, evening), [evening]));
}

export interface OwnTable extends TableInRound {
  /** From 1, clockwise from the first dealer. */
  seat: number;
}

/** The player whose phone this is, if it has said, and the table that they now play at. */
export function useOwnTable({ evening, games, players }: LiveEvening): { owner: string | null; table?: OwnTable } {
  const chosen = useLocal(useMemo(() => ownSeat(eveningAt(evening).groupId ?? ""), [evening]));
  return useMemo(() => {
    const owner = chosen && resolvePlayerId(players, chosen);
    const table = currentTables(nightFrom(games, players), players).find(
      ({ game }) => game.drawn && game.status === "playing" && owner && playersAt(game, players).includes(owner),
    );
    return { owner, table: table && { ...table, seat: placeOfPlayer(table.game.roster, players, owner) + 1 } };
  }, [chosen, games, players]);
}
