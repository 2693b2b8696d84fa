import { isolated } from "@/lib/i18n/format";
import { at } from "@/lib/lists";
import { graphemes, isLonger } from "@/lib/names";
import type { Seat } from "@/lib/records";

const LONGEST_MENTION = 14;
/** Fewer letters than this are no longer a name. */
const FEWEST_KEPT = 3;

/** A player, or a side that is shown as one. */
export type Named = Pick<Seat, "name" | "initials"> & {
  partners?: Seat[];
  /** The names of others in the history, whom this one must not be taken for at another table. */
  namesakes?: string[];
};

const firstName = (name: string): string => name.split(" ", 1).join();

function cut(letters: string[], length: number): string {
  return letters.length > length ? `${letters.slice(0, length).join("")}.` : letters.join("");
}

/** Ways to write a name in this many letters, the best first. */
function abbreviations(name: string, longest: number): string[] {
  const first = firstName(name);
  const surname = graphemes(name.split(" ").slice(1).at(-1) ?? "");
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
    // Initials say little of two with one first name, so a namesake keeps their surname, or the lack of one.
    const nearlyWhole = name.includes(" ") ? name : cut(graphemes(name), longest - 1);
    const hasNamesake = namesakes.some((other) => firstName(other) === firstName(name));
    const last = longest < FEWEST_LETTERS ? initials : (fitting(longest + 2) ?? (hasNamesake ? nearlyWhole : initials));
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

/** A seat that is not to be taken for any of these other people, however short their names are cut. */
export function withNamesakes(seat: Seat, others: readonly { name: string }[]): Seat & Named {
  const namesakes = others.flatMap(({ name }) =>
    name !== seat.name && name.slice(0, FEWEST_KEPT) === seat.name.slice(0, FEWEST_KEPT) ? name : [],
  );
  return { ...seat, namesakes };
}
