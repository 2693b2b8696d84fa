import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import type { Position } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { isolated } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { graphemes, isLonger } from "@/lib/names";
import { poolOf, type RosterPlace } from "@/lib/protocol";
import { distinctPlayers, type Players, type Seat, seatsOf } from "@/lib/records";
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
/** Fewer letters than this are no longer a name. */
const FEWEST_KEPT = 3;

/** A player, or a side that is shown as one. */
type Named = Pick<Seat, "name" | "initials"> & {
  partners?: Seat[];
  /** The names of others in the history, whom this one must not be taken for at another table. */
  namesakes?: string[];
};

const firstName = (name: string): string => name.split(" ", 1).join();

/** Ways to write a name in this many letters, the best first. */
function abbreviations(name: string, longest: number): string[] {
  const first = firstName(name);
  const surname = graphemes(name.split(" ").slice(1).at(-1) ?? "");
  const cut = (letters: string[], length: number): string =>
    letters.length > length ? `${letters.slice(0, length).join("")}.` : letters.join("");
  // A double name is one name, so half of it never stands alone.
  const double = first.replace(/-(.+)/, (_, rest: string) => `-${cut(graphemes(rest), 1)}`);
  const halves = surname.includes("-") ? [`${surname[0]}${surname[surname.indexOf("-") + 1] ?? ""}`] : [];
  const surnames = surname.length > 0 ? [...[1, 2, 3].map((length) => cut(surname, length)), ...halves] : [];
  const withSurname = (start: string): string[] => surnames.map((short) => `${start} ${short}`);
  const start = (length: number): string => cut(graphemes(first), Math.max(length, FEWEST_KEPT));
  return [
    name,
    ...withSurname(first),
    first,
    ...withSurname(double),
    double,
    start(longest - 1),
    start(longest),
    ...withSurname(start(longest - 3)),
  ];
}

/**
 * What to call players where a long name would crowd out the rest: the name, else the plainest abbreviation that tells
 * them apart, else the initials. Their own rows have it whole. The result is for showing, and is `isolated`.
 */
export function shortNames(seats: readonly Named[], longest = LONGEST_MENTION): string[] {
  return seats.map(({ name, initials, partners, namesakes = [] }, place) => {
    if (partners) {
      // A partner must be told from those of the other side too.
      const everyone = [...new Set(seats.flatMap((side) => side.partners ?? []))];
      const names = shortNames(everyone, Math.max(Math.floor(longest / 2), FEWEST_LETTERS));
      return partners.map((partner) => names[everyone.indexOf(partner)]).join(" & ");
    }
    if (!isLonger(name, longest)) return isolated(name);
    const others = [...seats.filter((_, other) => other !== place).map((seat) => seat.name), ...namesakes];
    const taken = others.flatMap((other) => abbreviations(other, longest));
    const ways = abbreviations(name, longest).filter((way) => !taken.includes(way));
    // A full stop takes next to no room, and two letters too many read better than initials.
    const fitting = (most: number): string | undefined => ways.find((way) => !isLonger(way.replace(/\.$/, ""), most));
    // Initials tell people apart at one table only, so a namesake keeps their surname, or the lack of one.
    const nearlyWhole = name.includes(" ")
      ? name
      : `${graphemes(name)
          .slice(0, longest - 1)
          .join("")}.`;
    const last =
      longest < FEWEST_LETTERS ? initials : (fitting(longest + 2) ?? (namesakes.length > 0 ? nearlyWhole : initials));
    return isolated(fitting(longest) ?? last);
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

/** A seat that is not to be taken for any of these other people. */
export function withNamesakes(seat: Seat, others: readonly { name: string }[]): Seat & Named {
  const namesakes = others.flatMap(({ name }) =>
    name !== seat.name && firstName(name) === firstName(seat.name) ? name : [],
  );
  return { ...seat, namesakes };
}

/** A roster with today's names and colours, and guests named in the reader's language. */
export function useSeats(roster: readonly RosterPlace[], players: Players): Seat[] {
  const { guest } = useText(commonText);
  return useMemo(() => {
    const known = distinctPlayers(players);
    return seatsOf(roster, players, guest).map((seat) => withNamesakes(seat, known));
  }, [roster, players, guest]);
}
