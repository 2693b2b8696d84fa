import { at } from "../lists";
import { distinctPlayers, initialsOf, type GameSummary, type Players, type Seat, seatsOf } from "../protocol";
import { type Sitter, sittersOf } from "./sitters";

/** How people are shown, by their key. */
export type People = ReadonlyMap<string, Seat>;

const SLATE = 7;

/** One evening's people, in colours and initials that tell them apart. */
export function eveningPeople(
  sitters: readonly Sitter[],
  players: Players,
  guestName: (seat: number) => string,
): People {
  const named = sitters.map(({ playerId, name, place }) => ({ playerId, name: name || guestName(place + 1) }));
  return new Map(seatsOf(named, players, guestName).map((seat, index) => [at(sitters, index).key, seat]));
}

/** Every player. One whose own record is lost keeps the name from the first of these games that they sat in. */
export function leaguePeople(games: readonly GameSummary[], players: Players): People {
  const lost = new Map<string, { id: string; name: string; colour: number }>();
  for (const { playerId: id, name } of games.flatMap((game) => game.roster)) {
    if (id !== null && !players.has(id) && !lost.has(id)) lost.set(id, { id, name: name || "?", colour: SLATE });
  }
  const everyone = [...distinctPlayers(players), ...lost.values()];
  const initials = initialsOf(everyone.map((person) => person.name));
  return new Map(
    everyone.map(({ id, name, colour }, index) => [id, { playerId: id, name, colour, initials: at(initials, index) }]),
  );
}

/** A key that came from the same games as `people`. A miss is a bug. */
export function personOf(people: People, key: string): Seat {
  const person = people.get(key);
  if (!person) throw new RangeError(`Nobody has the key ${key}`);
  return person;
}

/** How many games each player has sat in, finished or not. */
export function gamesByPlayer(games: readonly GameSummary[], players: Players): Map<string, number> {
  const counts = new Map<string, number>();
  for (const game of games) {
    for (const { key } of sittersOf(game.roster, players)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
