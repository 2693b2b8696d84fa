import { at } from "@/lib/lists";
import type { Seat } from "@/lib/protocol";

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
