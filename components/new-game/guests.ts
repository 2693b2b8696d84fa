import { at } from "@/lib/lists";
import { type Players, type SeatDraft, takeSeats, tidyName } from "@/lib/protocol";

/** A sitter's `pick` for a guest, who may have a name from an import or a link. Not an id: those have no spaces. */
export const GUEST = "a guest";

/** `takeSeats`, in which a guest with a name stays a guest. */
export function takeSeatsWithGuests(
  players: Players,
  table: readonly SeatDraft[],
  newId: () => string,
  now: number,
): ReturnType<typeof takeSeats> {
  const unnamed = table.map((sitter) => (sitter.pick === GUEST ? { name: "", pick: null } : sitter));
  const { roster, newcomers } = takeSeats(players, unnamed, newId, now);
  return {
    newcomers,
    roster: table.map(({ name, pick }, seat) =>
      pick === GUEST ? { playerId: null, name: tidyName(name) } : at(roster, seat),
    ),
  };
}
