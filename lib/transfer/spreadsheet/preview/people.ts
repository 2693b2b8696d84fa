import { getOrInsert } from "../../../lists";
import { nameKey } from "../../../names";
import type { Incoming, Tables } from "../../../records/same-person";
import type { SpreadsheetGame } from "../types";

/** Everyone named in a file, once each. `seats` has, for each game, its players' places in `incoming`. */
export interface People {
  incoming: Incoming[];
  seats: number[][];
  /** The different tables among the games. */
  tables: Tables;
}

/** How the app itself, or a blank template, heads a column that nobody named. */
export const UNNAMED = /^(guest|gäst|player|spelare) ?\d\d?$/i;

export function peopleIn(games: readonly SpreadsheetGame[], guestName: (seat: number) => string): People {
  const incoming: Incoming[] = [];
  const places = new Map<string, number>();
  const tables = new Map<string, number[]>();

  function seated(players: readonly string[]): number[] {
    const names = players.map((name, seat) => name || guestName(seat + 1));
    const keys = names.map(nameKey);
    return names.map((name, seat) => {
      // Two columns with one name are two people.
      const key = `${keys.slice(0, seat).filter((other) => other === keys[seat]).length} ${keys[seat]}`;
      return getOrInsert(places, key, () => incoming.push({ name, guest: UNNAMED.test(name) }) - 1);
    });
  }

  const seats = games.map(({ players }) => getOrInsert(tables, players.join("\n"), () => seated(players)));
  return { incoming, seats, tables: [...tables.values()] };
}
