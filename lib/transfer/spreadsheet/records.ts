import { at, getOrInsert } from "../../lists";
import { type Game, nameKey, type Player, type Players } from "../../protocol";
import { type Incoming, type Match, placeMatches, type Tables } from "../player-match";
import { type Choices, gameOf, planGame } from "./plan";
import type { Breathe, SpreadsheetGame } from "./types";

/** Everyone named in a file, once each. `seats` has, for each game, its players' places in `incoming`. */
export interface People {
  incoming: Incoming[];
  seats: number[][];
  /** The different tables among the games. */
  tables: Tables;
}

/** How the app itself, or a blank template, heads a column that nobody named. */
const UNNAMED = /^(guest|gäst|player|spelare) ?\d$/i;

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

export interface Import {
  games: readonly SpreadsheetGame[];
  /** One for each game, with a date. */
  choices: readonly (Choices & { date: string })[];
  people: People;
  matches: readonly Match[];
  players: Players;
}

/** The records that an import stores: the included games, and the new players who sat in them. */
export async function recordsOf(
  { games, choices, people, matches, players }: Import,
  { now, newId, breathe }: { now: number; newId: () => string; breathe?: Breathe },
): Promise<{ games: Game[]; players: Player[] }> {
  const { places, added } = placeMatches(people.incoming, matches, players, newId, now);
  const records: Game[] = [];
  for (const [index, game] of games.entries()) {
    const chosen = at(choices, index);
    if (!chosen.include) continue;
    const roster = at(people.seats, index)
      .map((person) => at(places, person))
      .map(({ playerId, name }) => ({ playerId, name: playerId === null && UNNAMED.test(name) ? "" : name }));
    // On its own day and in the file's order, so that an old game never passes for the one last played.
    const moment = Math.max(Math.min(Date.parse(`${chosen.date}T12:00Z`), now - games.length), 0) + index;
    const placing = { id: newId(), roster, date: chosen.date, moment, newId };
    records.push(gameOf(game, planGame(game, chosen), placing));
    await breathe?.(index / games.length);
  }
  const seated = new Set(records.flatMap(({ roster }) => roster.map(({ playerId }) => playerId)));
  return { games: records, players: added.filter(({ id }) => seated.has(id)) };
}
