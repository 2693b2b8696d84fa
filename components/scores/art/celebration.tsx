import { type ReactNode, useEffect, useState } from "react";
import { optional } from "@/components/ui/on-demand";
import { countedDeals, type GameState } from "@/lib/protocol";
import type { Seat } from "@/lib/records";

const SHOWN_FOR = 2600;

const NightSky = optional(async () => (await import("./night-sky")).NightSky);

/** Greets a moon that is saved while the screen is open. A tap ends it and goes through, so it never holds up the game. */
export function Celebration({ state, seats }: { state: GameState; seats: readonly Seat[] }): ReactNode {
  const deals = countedDeals(state);
  const [greeted, setGreeted] = useState(() => deals.map((line) => line.id));
  const last = deals.at(-1);
  const id = last && last.shooter !== null && !greeted.includes(last.id) ? last.id : null;

  useEffect(() => {
    if (id === null) return;
    const done = (): void => setGreeted((ids) => [...ids, id]);
    const timer = setTimeout(done, SHOWN_FOR);
    addEventListener("pointerdown", done);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", done);
    };
  }, [id]);

  if (id === null || !last || last.shooter === null) return null;
  return <NightSky line={last} seats={seats} />;
}
