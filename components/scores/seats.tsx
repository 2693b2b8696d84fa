import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import type { Position } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { isolated } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { graphemes } from "@/lib/names";
import { poolOf, type RosterPlace } from "@/lib/protocol";
import { distinctPlayers, type Players, type Seat, seatsOf } from "@/lib/records";
import { playerColour } from "./colours";
import { type Named, shortNames, withNamesakes } from "./short-names";

/** A player's initials on their colour. It stands beside the name, so screen readers skip it. */
export function PlayerDot({
  seat,
  className = "size-[28px] text-[12px]",
}: {
  seat: Pick<Seat, "initials" | "colour">;
  className?: string;
}): ReactNode {
  return (
    <span
      aria-hidden
      data-initials={seat.initials}
      style={{ background: playerColour(seat.colour) }}
      className={clsx(
        "inline-grid shrink-0 place-items-center rounded-full font-sans leading-none font-bold text-card before:content-[attr(data-initials)] print:[print-color-adjust:exact] forced-colors:border",
        className,
      )}
    />
  );
}

/** A side as one seat: "Anna & Cecilia", in the colour of the first of them to join the game. */
export function sideSeat(seats: readonly Seat[], side: readonly number[]): Seat & Named {
  const partners = [...side].sort((a, b) => a - b).map((place) => at(seats, place));
  if (partners.length === 1) return at(partners, 0);
  const name = partners.map((partner) => isolated(partner.name)).join(" & ");
  const initials = partners.map((partner) => graphemes(partner.initials)[0]).join("");
  return { playerId: null, name, initials, colour: at(partners, 0).colour, partners };
}

/** A side, where long names would crowd out the rest. */
export function sideName(seats: readonly Seat[], side: readonly number[]): string {
  const names = shortNames(seats);
  return [...side]
    .sort((a, b) => a - b)
    .map((place) => names[place])
    .join(" & ");
}

/** The seats as they are scored: each of two pooled partners stands for their side. */
export function pooledSeats(position: Position, seats: readonly Seat[]): readonly Seat[] {
  return position.rules.partners === "pooled"
    ? seats.map((_, place) => sideSeat(seats, poolOf(position, place)))
    : seats;
}

/** A roster with today's names and colours, and guests named in the reader's language. */
export function useSeats(roster: readonly RosterPlace[], players: Players): Seat[] {
  const { guest } = useText(commonText);
  return useMemo(() => {
    const known = distinctPlayers(players);
    return seatsOf(roster, players, guest).map((seat) => withNamesakes(seat, known));
  }, [roster, players, guest]);
}
