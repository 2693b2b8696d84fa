import { useMemo } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { type Players, type RosterPlace, type Seat, seatsOf } from "@/lib/protocol";

/** A roster with today's names and colours, and guests named in the reader's language. */
export function useSeats(roster: readonly RosterPlace[], players: Players): Seat[] {
  const { guest } = useText(commonText);
  return useMemo(() => seatsOf(roster, players, guest), [roster, players, guest]);
}
