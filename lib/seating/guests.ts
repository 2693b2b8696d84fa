import { fingerprint, FORMAT } from "../format";
import { at } from "../lists";
import type { GameSummary, RosterPlace } from "../protocol";
import type { Player, Players } from "../records";
import { eveningPeople, type Participant, participantsOf, personOf } from "../stats/people";
import { playersAt, presentAt } from "./rounds";

// The draw and the ticks go by players' ids, and a guest has none. So for one evening each guest gets a stand-in.

export interface Guests {
  /** The stand-ins, by ids that are the same on every phone. */
  standIns: Players;
  /** A roster with the stand-ins' ids in the guests' places. */
  withIds: (roster: readonly RosterPlace[]) => RosterPlace[];
  /** A stand-in's place in a new game. An unnamed guest who changes column takes the number along as a name. */
  placeOf: (id: string, column: number) => RosterPlace | undefined;
}

const idOf = ({ key }: Participant): string => `guest-${fingerprint(key)}`;

/** The guests who have played. The empty seats of a game that never began are nobody. */
export function guestsOf(games: readonly GameSummary[], players: Players, guestName: (seat: number) => string): Guests {
  const everyone = games.flatMap(({ roster, shelf }) => (shelf === "empty" ? [] : participantsOf(roster, players)));
  const distinct = [...new Map(everyone.map((each) => [each.key, each])).values()];
  const people = eveningPeople(distinct, players, guestName);
  const guests = new Map(distinct.filter(({ playerId }) => playerId === null).map((guest) => [idOf(guest), guest]));
  const standIns = new Map(
    [...guests].map(([id, { key }]): [string, Player] => {
      const { name, colour } = personOf(people, key);
      return [id, { format: FORMAT, id, name, colour, hidden: false, aliasOf: null, editedAt: 0 }];
    }),
  );
  return {
    standIns,
    withIds: (roster) =>
      participantsOf(roster, players).map((each, place) =>
        guests.has(idOf(each)) ? { playerId: idOf(each), name: each.name } : at(roster, place),
      ),
    placeOf(id, column) {
      const guest = guests.get(id);
      const staysUnnamed = guest?.name === "" && guest.place === column;
      return guest && { playerId: null, name: staysUnnamed ? "" : personOf(people, guest.key).name };
    },
  };
}

/** An evening in which the guests count as players. */
export function withGuests<T extends { games: GameSummary[]; players: Players }>(evening: T, guests: Guests): T {
  return {
    ...evening,
    games: evening.games.map((game) => ({ ...game, roster: guests.withIds(game.roster) })),
    players: new Map([...evening.players, ...guests.standIns]),
  };
}

/** The names of those who are here, and at none of these tables. */
export function namesBeside(
  tables: readonly GameSummary[],
  evening: { games: GameSummary[]; attendance: ReadonlyMap<string, boolean>; players: Players },
  guestName: (seat: number) => string,
): string[] {
  const { games, attendance, players } = withGuests(evening, guestsOf(evening.games, evening.players, guestName));
  const seated = games.flatMap((game) => (tables.some(({ id }) => id === game.id) ? playersAt(game, players) : []));
  return presentAt(games, attendance, players).flatMap((id) =>
    seated.includes(id) ? [] : (players.get(id)?.name ?? []),
  );
}
