import { rankedSides } from "../hearts";
import { at, getOrInsert, groupBy, highest } from "../lists";
import { nameKey } from "../names";
import { type GameSummary, type RosterPlace, seatedIn } from "../protocol";
import { distinctPlayers, initialsAmong, type Players, resolvePlayerId, type Seat, seatsOf } from "../records";

/** Whoever sat in a roster place, after any merge. */
export interface Participant extends RosterPlace {
  /** A player's id. A guest's key holds for one evening: the same name, or else the same column of the sheet. */
  key: string;
  place: number;
}

/** How the screens name an unnamed guest. One who is seated anew goes on under that name. */
const NUMBERED_GUEST = /^(?:Guest|Gäst) (\d+)$/;

function guestKey(name: string, roster: readonly RosterPlace[]): string {
  const column = Number(NUMBERED_GUEST.exec(name)?.[1]) - 1;
  return column >= 0 && roster[column]?.name !== "" ? `seat:${column}` : `guest:${nameKey(name)}`;
}

export function participantsOf(roster: readonly RosterPlace[], players: Players): Participant[] {
  const taken = new Set<string>();
  return roster.map(({ playerId, name }, place) => {
    const id = playerId === null ? null : resolvePlayerId(players, playerId);
    const key = id ?? guestKey(name, roster);
    // A merge made on another phone can seat one player twice. The second seat then counts as a guest's.
    if (key === "guest:" || taken.has(key)) return { key: `seat:${place}`, playerId: null, name, place };
    taken.add(key);
    return { key, playerId: id, name, place };
  });
}

/** Someone who sits at the table, or sat there at the end. */
export interface Contender extends Participant {
  total: number;
  /** From 1, shared by partners and by those who are level. */
  rank: number;
  /** The same number for two partners, and otherwise each player's own. */
  side: number;
  /** What decides the rank: for separate partners, the sum of their totals. */
  sideTotal: number;
}

/** Only these get a place. Anyone else in the roster has left. */
export function contendersOf(game: GameSummary, players: Players): Contender[] {
  const everyone = participantsOf(game.roster, players);
  const seated = seatedIn(game);
  const sides = game.sides && rankedSides(game, game.totals, game.sides);
  // The league asks this of every game, so it spreads no objects and ranks sides only where there are partners.
  return seated.map((place, seat) => {
    const { key, playerId, name } = at(everyone, place);
    const total = at(game.totals, place);
    if (!sides) {
      const rank = seated.reduce((ahead, other) => ahead + Number(at(game.totals, other) < total), 1);
      return { key, playerId, name, place, total, rank, side: seat, sideTotal: total };
    }
    const side = sides.findIndex((each) => each.side.includes(place));
    const { rank, total: sideTotal } = at(sides, side);
    return { key, playerId, name, place, total, rank, side, sideTotal };
  });
}

export function leaversOf(game: GameSummary, players: Players): Participant[] {
  const seated = seatedIn(game);
  return participantsOf(game.roster, players).filter(({ place }) => !seated.includes(place));
}

/** Two groups may each have one game. Among people whom this phone knows to be the same, it then counts once. */
export function onceAcrossGroups(games: readonly GameSummary[], players: Players): readonly GameSummary[] {
  const grouped = games.filter((game) => game.groupId && game.shelf === "past" && game.night);
  if (grouped.every(({ groupId }) => groupId === grouped[0]?.groupId)) return games;
  const alike = groupBy(grouped, ({ night, roster, totals }) =>
    [
      night,
      ...participantsOf(roster, players)
        .map(({ key, place }) => `${key} ${totals[place]}`)
        .sort(),
    ].join(),
  );
  const copies = new Set(
    [...alike.values()].flatMap((same) => {
      const [fullest] = highest(same, ({ deals }) => deals);
      return same.filter(({ groupId }) => groupId !== fullest?.groupId);
    }),
  );
  return games.filter((game) => !copies.has(game));
}

/** Whether both players, or anyone merged into them, sat in this roster. */
export function satTogether(roster: readonly RosterPlace[], players: Players, a: string, b: string): boolean {
  const seated = participantsOf(roster, players).map((participant) => participant.playerId);
  return [a, b].every((id) => seated.includes(resolvePlayerId(players, id)));
}

/** Hiding is one phone's choice, so it takes nobody out of a group's tables, which every member must see alike. */
export function isHidden(players: Players, id: string): boolean {
  const player = players.get(id);
  return player !== undefined && player.hidden && !player.groupId;
}

/** How people are shown, by their key. */
export type People = ReadonlyMap<string, Seat>;

const SLATE = 7;

/** An evening's people in seat order: those in its standings, and then those who only played beside a night's rounds. */
export function everyoneAt(
  standings: readonly Participant[],
  games: readonly GameSummary[],
  players: Players,
): Participant[] {
  const everyone = new Map([...standings].sort((a, b) => a.place - b.place).map((person) => [person.key, person]));
  for (const person of games.flatMap(({ roster }) => participantsOf(roster, players)))
    getOrInsert(everyone, person.key, () => person);
  return [...everyone.values()];
}

/** One evening's people, in colours and initials that tell them apart. */
export function eveningPeople(
  participants: readonly Participant[],
  players: Players,
  guestName: (seat: number) => string,
): People {
  const named = participants.map(({ playerId, name, place }) => ({ playerId, name: name || guestName(place + 1) }));
  return new Map(seatsOf(named, players, guestName).map((seat, index) => [at(participants, index).key, seat]));
}

/** Every player. One whose own record is lost keeps the name from the first of these games that they sat in. */
export function leaguePeople(games: readonly GameSummary[], players: Players): People {
  const lost = new Map<string, { id: string; name: string; colour: number }>();
  for (const { roster } of games) {
    for (const { playerId: id, name } of roster) {
      if (id !== null && !players.has(id) && !lost.has(id)) lost.set(id, { id, name: name || "?", colour: SLATE });
    }
  }
  const everyone = [...distinctPlayers(players), ...lost.values()];
  const initials = initialsAmong(players, everyone);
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

/** How many games each player has sat in, finished or not, and the years with a finished one, the latest first. */
export function attendanceIn(
  games: readonly GameSummary[],
  players: Players,
): { gamesPlayed: Map<string, number>; yearsPlayed: Map<string, string[]>; years: string[] } {
  const gamesPlayed = new Map<string, number>();
  const played = new Map<string, Set<string>>();
  for (const game of games) {
    for (const { key } of participantsOf(game.roster, players)) {
      gamesPlayed.set(key, (gamesPlayed.get(key) ?? 0) + 1);
      if (game.night && game.status === "finished")
        getOrInsert(played, key, () => new Set<string>()).add(game.night.slice(0, 4));
    }
  }
  const latestFirst = (years: Iterable<string>): string[] => [...new Set(years)].sort().reverse();
  const yearsPlayed = new Map([...played].map(([key, years]) => [key, latestFirst(years)]));
  return { gamesPlayed, yearsPlayed, years: latestFirst([...yearsPlayed.values()].flat()) };
}
