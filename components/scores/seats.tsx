import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import type { Position } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { isolated } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { graphemes, isLonger } from "@/lib/names";
import { poolOf, type RosterPlace } from "@/lib/protocol";
import { type Players, type Seat, seatsOf } from "@/lib/records";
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

/** A player, or a side that is shown as one. */
type Named = Pick<Seat, "name" | "initials"> & { partners?: Seat[] };

/** Ways to write a name in this many letters, the best first. */
function abbreviations(name: string, longest: number): string[] {
  const [first = name, ...others] = name.split(" ");
  const letters = graphemes(name);
  const initial = (word = ""): string => (word ? `${graphemes(word)[0]}.` : "");
  // A double name is one name, so half of it never stands alone.
  const double = first.replace(/-(.+)/, (_, rest: string) => `-${initial(rest)}`);
  const start = (length: number): string => letters.slice(0, length).join("").trim();
  const half = Math.floor((longest - 1) / 2);
  return [
    name,
    first,
    `${first} ${initial(others.at(-1))}`.trim(),
    double,
    `${double} ${initial(others.at(-1))}`.trim(),
    `${start(longest - 1)}.`,
    `${start(longest)}.`,
    // With one letter of the end, this says no more than the initials.
    ...(half > 1 ? [`${start(longest - 1 - half)}…${letters.slice(-half).join("")}`] : []),
  ];
}

/**
 * What to call players where a long name would crowd out the rest: the name, else the plainest abbreviation that tells
 * them apart, else the initials. Their own rows have it whole. The result is for showing, and is `isolated`.
 */
export function shortNames(seats: readonly Named[], longest = LONGEST_MENTION): string[] {
  let ways: string[][] | undefined;
  return seats.map(({ name, initials, partners }, place) => {
    if (partners) {
      // A partner must be told from those of the other side too.
      const everyone = [...new Set(seats.flatMap((side) => side.partners ?? []))];
      const names = shortNames(everyone, Math.max(Math.floor(longest / 2), FEWEST_LETTERS));
      return partners.map((partner) => names[everyone.indexOf(partner)]).join(" & ");
    }
    if (!isLonger(name, longest)) return isolated(name);
    const all = (ways ??= seats.map((seat) => abbreviations(seat.name, longest)));
    // A full stop takes next to no room.
    const short = at(all, place).find(
      (way) =>
        !isLonger(way.replace(/\.$/, ""), longest) &&
        all.every((other, index) => index === place || !other.includes(way)),
    );
    return isolated(short ?? initials);
  });
}

/** About as many small letters as fit across a phone, beside a margin. */
const LETTERS_ACROSS = 42;
/** More than six columns scroll, rather than get narrower. */
const FEWEST_LETTERS = 7;

/** Names for columns side by side, under dots with the initials. Null where the dot must do. */
export function columnNames(
  seats: readonly Named[],
  columns = seats.length,
  fewest = FEWEST_LETTERS,
): (string | null)[] {
  return shortNames(seats, Math.max(Math.floor(LETTERS_ACROSS / columns), fewest)).map((short, place) => {
    const { name, initials } = at(seats, place);
    return short === isolated(initials) && initials !== name ? null : short;
  });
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
  return useMemo(() => seatsOf(roster, players, guest), [roster, players, guest]);
}
