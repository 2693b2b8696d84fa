import { useRouter } from "next/navigation";
import { type ReactNode, useRef } from "react";
import { useSave } from "@/components/ui/use-save";
import { addGame, handOver } from "@/lib/commands/game";
import type { Rules } from "@/lib/hearts";
import { protectStorage } from "@/lib/platform/device";
import { newId } from "@/lib/platform/ids";
import { carryOver, chainOf, newGame, type OpenGame, type Players, type SeatDraft, takeSeats } from "@/lib/protocol";

interface Start {
  seats: SeatDraft[];
  rules: Rules;
  dealer: number;
  /** The totals to begin with, when an earlier game is continued. */
  totals: number[];
}

/** Stores the new game, ends the one that it continues, and opens it. */
export function useStart(
  players: Players,
  continuing: OpenGame | null,
): { start: (start: Start) => void; problem: ReactNode } {
  const router = useRouter();
  const { save, problem } = useSave();
  const started = useRef(false);

  function start({ seats, rules, dealer, totals }: Start): void {
    // The form stays on screen until the game's page has loaded, and a second tap must not start a second game.
    if (started.current) return;
    void protectStorage();
    const now = Date.now();
    const { roster, newcomers } = takeSeats(players, seats, newId, now);
    const game = newGame({ id: newId(), rules, roster, firstDealer: dealer, now });
    save(
      () => {
        if (!continuing) return addGame(game, newcomers);
        const log = chainOf(carryOver(continuing.state, rules, totals, dealer), newId, now);
        const ending = { type: "end", how: "continued", id: newId(), parent: continuing.state.head, at: now } as const;
        return handOver(continuing.game.id, ending, { ...game, log }, newcomers);
      },
      () => {
        started.current = true;
        router.replace(`/game/?id=${game.id}`);
      },
    );
  }

  return { start, problem };
}
