import { type ComponentProps, useMemo } from "react";
import type { Reminder } from "@/components/scores/rules/reminder";
import type { Position } from "@/lib/hearts";
import { countedDeals, isNewDeck } from "@/lib/protocol";
import { useGame } from "./game-context";

/** What the banner needs, for the deal that is played at `position`. */
export function useReminder(position: Position): ComponentProps<typeof Reminder> {
  const { state, seats, show } = useGame();
  return useMemo(
    () => ({
      position,
      seats,
      first: isNewDeck(state),
      last: countedDeals(state).at(-1)?.before.rules,
      onOpen: () => show({ name: "help" }),
    }),
    [position, seats, state, show],
  );
}
