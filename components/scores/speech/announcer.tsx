import { type ReactNode, useState } from "react";
import { optional } from "@/components/ui/on-demand";
import type { GameState } from "@/lib/protocol";
import type { Seat } from "@/lib/records";

export const loadAnnouncement = (): Promise<typeof import("./announcement")> => import("./announcement");
const Announcement = optional(async () => (await loadAnnouncement()).Announcement);

/** Tells a screen reader of each change to the game. */
export function Announcer({ state, seats }: { state: GameState; seats: readonly Seat[] }): ReactNode {
  const [opening] = useState(state.head);
  return (
    <p role="status" className="sr-only">
      {state.head !== opening && <Announcement state={state} seats={seats} />}
    </p>
  );
}
