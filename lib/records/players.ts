import { FORMAT, groupOf } from "../format";
import { at, compareText, groupBy, range } from "../lists";
import { initialsOf, nameKey, tidyName } from "../names";
import type { RosterPlace } from "../protocol";
import { COLOUR_COUNT, type Player } from "./types";

export type Players = ReadonlyMap<string, Player>;

/** A roster place as the screens show it. Colours differ within a table, and initials within a group. */
export interface Seat {
  /** After any merge; null for a guest. */
  playerId: string | null;
  name: string;
  initials: string;
  colour: number;
}

/** Follows merges to the player who stands for this id. */
export function resolvePlayerId(players: Players, id: string): string {
  const trail = [id];
  for (let next = players.get(id)?.aliasOf; next && players.has(next); next = players.get(next)?.aliasOf) {
    // Two phones can merge the same pair opposite ways round; every phone then picks the same one of them.
    if (trail.includes(next)) return at(trail.slice(trail.indexOf(next)).sort(compareText), 0);
    trail.push(next);
  }
  return at(trail, trail.length - 1);
}

/** Everyone who has not been merged into someone else. */
export function distinctPlayers(players: Players): Player[] {
  return [...players.values()].filter((player) => resolvePlayerId(players, player.id) === player.id);
}

/** The players that a name may mean, by their own name or one merged into theirs. */
export function playersNamed(players: Players, name: string): Player[] {
  const key = nameKey(name);
  const named = [...players.values()].filter((player) => nameKey(player.name) === key);
  const ids = new Set(named.map((player) => resolvePlayerId(players, player.id)));
  return [...ids].flatMap((id) => players.get(id) ?? []);
}

/** A new player, in the colour that the fewest have. */
export function newPlayer(players: Players, name: string, id: string, now: number): Player {
  const others = distinctPlayers(players);
  const uses = range(COLOUR_COUNT).map((colour) => others.filter((player) => player.colour === colour).length);
  const colour = uses.indexOf(Math.min(...uses));
  return { format: FORMAT, id, name: tidyName(name), colour, hidden: false, aliasOf: null, editedAt: now };
}

function distinctColours(wishes: readonly (number | undefined)[]): number[] {
  const spare = range(COLOUR_COUNT).filter((colour) => !wishes.includes(colour));
  return wishes.map((wish, place) =>
    wish !== undefined && wishes.indexOf(wish) === place ? wish : (spare.shift() ?? place % COLOUR_COUNT),
  );
}

interface Initialled {
  name: string;
  initials: string;
}

type InitialsByGroup = Map<string | null, Map<string, Initialled>>;

/** A long history asks for these once for each game. */
const knownInitials = new WeakMap<Players, InitialsByGroup>();

/** Each player's own initials, which tell them from the rest of their group. */
function initialsByGroup(players: Players): InitialsByGroup {
  const known = knownInitials.get(players);
  if (known) return known;
  // Someone who is matched with another group's player is still one of their own group.
  const counted = [...players.values()]
    .filter(({ id, hidden, sameAs }) => !hidden && (sameAs !== undefined || resolvePlayerId(players, id) === id))
    .sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
  const byGroup: InitialsByGroup = new Map();
  for (const [group, members] of groupBy(counted, groupOf)) {
    const initials = initialsOf(members.map(({ name }) => name));
    byGroup.set(group, new Map(members.map(({ id, name }, index) => [id, { name, initials: at(initials, index) }])));
  }
  knownInitials.set(players, byGroup);
  return byGroup;
}

/** Initials for people who are shown together. A player has the same everywhere. Guests and the hidden take what is left. */
export function initialsAmong(players: Players, people: readonly { id: string | null; name: string }[]): string[] {
  const byGroup = initialsByGroup(players);
  const groups = people.map(({ id }) => {
    const player = id === null ? undefined : players.get(id);
    return player && byGroup.get(groupOf(player));
  });
  const own = people.map(({ id }, index) => groups[index]?.get(id ?? ""));
  const absent = own.includes(undefined)
    ? [...new Set(groups)].flatMap((group) => [...(group?.values() ?? [])]).filter((other) => !own.includes(other))
    : [];
  return initialsOf(
    [...people, ...absent].map(({ name }) => name),
    [...own, ...absent].map((person) => person?.initials),
  ).slice(0, people.length);
}

/** `guestName` is given the number of the roster place, from 1. */
export function seatsOf(roster: readonly RosterPlace[], players: Players, guestName: (seat: number) => string): Seat[] {
  const ids = roster.map(({ playerId }) => (playerId === null ? null : resolvePlayerId(players, playerId)));
  const known = ids.map((id) => (id === null ? undefined : players.get(id)));
  const names = roster.map((place, index) => known[index]?.name || place.name || guestName(index + 1));
  const colours = distinctColours(known.map((player) => player?.colour));
  const initials = initialsAmong(
    players,
    ids.map((id, place) => ({ id, name: at(names, place) })),
  );
  return ids.map((playerId, place) => ({
    playerId,
    name: at(names, place),
    initials: at(initials, place),
    colour: at(colours, place),
  }));
}

/** Where a player sits, by whichever of their merged entries, or -1. */
export function placeOfPlayer(roster: readonly RosterPlace[], players: Players, id: string | null): number {
  const wanted = id && resolvePlayerId(players, id);
  return roster.findIndex(({ playerId }) => playerId !== null && resolvePlayerId(players, playerId) === wanted);
}
