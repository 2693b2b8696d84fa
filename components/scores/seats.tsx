import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { type Players, type RosterPlace, type Seat, seatsOf } from "@/lib/protocol";
import { playerColour } from "./colours";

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

const LONGEST_MENTION = 14;

/**
 * What to call players where a long name would crowd out the rest: the name, else a first name that tells them apart,
 * else the initials. Their own rows have it whole.
 */
export function shortNames(seats: readonly Pick<Seat, "name" | "initials">[], longest = LONGEST_MENTION): string[] {
  const firsts = seats.map(({ name }) => (name.length > longest ? (name.split(/[ -]/)[0] ?? name) : name));
  return seats.map(({ name, initials }, place) => {
    const first = at(firsts, place);
    const tellsApart = first.length <= longest && firsts.indexOf(first) === firsts.lastIndexOf(first);
    return name.length <= longest || tellsApart ? first : initials;
  });
}

/** About as many small letters as fit across a phone, beside a margin. */
const LETTERS_ACROSS = 42;

/** Names for columns side by side, under dots with the initials. Null where the dot must do. */
export function columnNames(seats: readonly Pick<Seat, "name" | "initials">[]): (string | null)[] {
  return shortNames(seats, LETTERS_ACROSS / seats.length).map((short, place) => {
    const { name, initials } = at(seats, place);
    return short === initials && short !== name ? null : short;
  });
}

/** A roster with today's names and colours, and guests named in the reader's language. */
export function useSeats(roster: readonly RosterPlace[], players: Players): Seat[] {
  const { guest } = useText(commonText);
  return useMemo(() => seatsOf(roster, players, guest), [roster, players, guest]);
}
