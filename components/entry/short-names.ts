import { at } from "@/lib/lists";
import type { Seat } from "@/lib/protocol";

const LONGEST_MENTION = 14;

/** What to call players in passing, where a long name would crowd out the message. Their own rows have it whole. */
export function shortNames(seats: readonly Seat[]): string[] {
  const firsts = seats.map(({ name }) => (name.length > LONGEST_MENTION ? (name.split(/[ -]/)[0] ?? name) : name));
  return seats.map(({ name, initials }, place) => {
    const first = at(firsts, place);
    const tellsApart = first.length <= LONGEST_MENTION && firsts.indexOf(first) === firsts.lastIndexOf(first);
    return name.length <= LONGEST_MENTION || tellsApart ? first : initials;
  });
}
