import { groupOf, isIn } from "../format";
import { sameJson } from "../json";
import { at, compareText, range } from "../lists";
import { isTypoOf, nameKey, tidyName } from "../names";
import type { RosterPlace } from "../protocol";
import { mergePlayers } from "./merge";
import { distinctPlayers, newPlayer, type Players, playersNamed, resolvePlayerId } from "./players";
import { playerFor, type SeatDraft } from "./take-seats";
import type { Player } from "./types";

// Who may be the same person. All of it is offers: an equal name is the suggested answer, and a near one a question.

function withoutAccents(name: string): string {
  return nameKey(name).normalize("NFD").replace(/\p{M}/gu, "");
}

/** Whether two names differ, but only by a letter, by their accents or by a surname. */
export function isNearName(one: string, other: string): boolean {
  const [a = "", b = ""] = [one, other].map(withoutAccents).sort((x, y) => x.length - y.length);
  if (a === "" || nameKey(one) === nameKey(other)) return false;
  // Initials are all a letter apart, and so are names that are told apart by a number or an initial.
  const areMarked = a.length < 3 ? b.length < 3 : [a, b].every((name) => /( .\.?|\d)$/.test(name));
  return a === b || b.startsWith(`${a} `) || (!areMarked && isTypoOf(a, b));
}

/** The players whose name is this one, and then those whose name is near it. */
function mayBeSame(players: Players, name: string): Player[] {
  const near = distinctPlayers(players).filter((player) => !player.removed && isNearName(player.name, name));
  return [...new Set([...playersNamed(players, name), ...near])];
}

/** The first seat whose typed name is new, and near that of a player who is not at the table. */
export function nearNameAt(
  players: Players,
  table: readonly SeatDraft[],
): { seat: number; player: Player } | undefined {
  const seated = table.map((draft) => playerFor(players, draft));
  return table.flatMap(({ name, pick }, seat) => {
    const player = pick === null && !seated[seat] && mayBeSame(players, name).find((each) => !seated.includes(each));
    return player ? { seat, player } : [];
  })[0];
}

/** A name from a spreadsheet or a link. */
export interface Incoming {
  name: string;
  /** Whether it was a guest where it came from. */
  guest?: boolean;
}

/** A new player may be the same as another incoming name, whose index `as` then is. */
export type Match = { kind: "known"; playerId: string } | { kind: "new"; as?: number } | { kind: "guest" };

/** For each game, the indices of its names in the list of incoming ones. */
export type Tables = readonly (readonly number[])[];

/** For each name, the others that it shares a game with. Without `tables`, all the names are one game. */
export function tableMates(names: number, tables: Tables = [range(names)]): Set<number>[] {
  const mates = range(names).map(() => new Set<number>());
  for (const table of tables) {
    for (const one of table) for (const other of table) if (other !== one) at(mates, one).add(other);
  }
  return mates;
}

/** The known players that these names already stand for. */
export function takenBy(names: Iterable<number>, matches: readonly Match[]): Set<string> {
  return new Set([...names].map((name) => at(matches, name)).flatMap((m) => (m.kind === "known" ? [m.playerId] : [])));
}

/** A name suggests whom it was taken for `earlier`, or else the player of that name. Two names of one game never get one player. */
export function suggestMatches(
  incoming: readonly Incoming[],
  players: Players,
  tables?: Tables,
  earlier: readonly (Match | undefined)[] = [],
): Match[] {
  const mates = tableMates(incoming.length, tables);
  const matches = incoming.map(({ name, guest }): Match => ({
    kind: guest || tidyName(name) === "" ? "guest" : "new",
  }));
  for (const [index, match] of earlier.entries()) {
    const isTaken = match?.kind === "known" && takenBy(at(mates, index), matches).has(match.playerId);
    if (match && !isTaken) matches[index] = match;
  }
  for (const [index, { name }] of incoming.entries()) {
    if (at(matches, index).kind !== "new") continue;
    const taken = takenBy(at(mates, index), matches);
    const player = playersNamed(players, name)
      .sort((a, b) => Number(a.hidden) - Number(b.hidden))
      .find(({ id }) => !taken.has(id));
    if (player) matches[index] = { kind: "known", playerId: player.id };
  }
  return matches;
}

/** Someone whom a name that is taken for a new player may be, and the match that says so. */
export interface NearName {
  name: string;
  match: Match;
}

/** For each name, whom to ask about: a known player, or else an earlier name that it never shares a game with. */
export function nearNames(
  incoming: readonly Incoming[],
  matches: readonly Match[],
  players: Players,
  mates: readonly ReadonlySet<number>[],
): (NearName | undefined)[] {
  const isNew = (index: number): boolean => sameJson(matches[index], { kind: "new" });
  const joinedTo = (index: number): number[] =>
    range(matches.length).filter((other) => other === index || sameJson(matches[other], { kind: "new", as: index }));
  return incoming.map(({ name }, index) => {
    if (!isNew(index) || joinedTo(index).length > 1) return undefined;
    const taken = takenBy(at(mates, index), matches);
    const player = mayBeSame(players, name).find((each) => !taken.has(each.id) && isNearName(each.name, name));
    if (player) return { name: player.name, match: { kind: "known", playerId: player.id } };
    const as = range(index).find(
      (other) =>
        isNearName(at(incoming, other).name, name) &&
        isNew(other) &&
        joinedTo(other).every((each) => !at(mates, index).has(each)),
    );
    return as === undefined ? undefined : { name: at(incoming, as).name, match: { kind: "new", as } };
  });
}

/** The matches with one changed. Names that were joined to that one are their own again. */
export function withMatch(matches: readonly Match[], index: number, match: Match): Match[] {
  return matches.map((old, other) =>
    other === index ? match : old.kind === "new" && old.as === index ? { kind: "new" } : old,
  );
}

/** A roster place for each name, and the players to store with them. */
export function placeMatches(
  incoming: readonly Incoming[],
  matches: readonly Match[],
  players: Players,
  newId: () => string,
  now: number,
): { places: RosterPlace[]; added: Player[] } {
  const all = new Map(players);
  const added: Player[] = [];
  const places: RosterPlace[] = [];
  function placeOf(name: string, match: Match): RosterPlace {
    if (match.kind === "guest") return { playerId: null, name: tidyName(name) };
    if (match.kind === "known") return { playerId: match.playerId, name: all.get(match.playerId)?.name ?? name };
    if (match.as !== undefined) return at(places, match.as);
    const player = newPlayer(all, name, newId(), now);
    all.set(player.id, player);
    added.push(player);
    return { playerId: player.id, name: player.name };
  }
  for (const [index, { name }] of incoming.entries()) places.push(placeOf(name, at(matches, index)));
  return { places, added };
}

/** Two players who may be one person, entered on two phones. */
export interface Namesakes {
  /** The one who stands for both if they are merged. It is the older record, so every phone merges the same way. */
  keep: Player;
  alias: Player;
  /** Whether their names are only near each other. */
  near: boolean;
}

/** The pairs within each group whose names are equal, and then those whose names are near. */
function alikeAmong(players: readonly Player[]): Namesakes[] {
  const sorted = [...players].sort((a, b) => a.editedAt - b.editedAt || compareText(a.id, b.id));
  const pairs = sorted.flatMap((keep, index) =>
    sorted.slice(index + 1).flatMap((alias) => {
      const near = nameKey(keep.name) !== nameKey(alias.name);
      return groupOf(keep) === groupOf(alias) && (!near || isNearName(keep.name, alias.name))
        ? { keep, alias, near }
        : [];
    }),
  );
  return pairs.sort((a, b) => Number(a.near) - Number(b.near));
}

export function namesakesIn(players: Players, groupId: string): Namesakes[] {
  return alikeAmong(distinctPlayers(players).filter((player) => isIn(groupId, player)));
}

/** The players here, merged with those of a backup. */
export function withIncoming(here: Players, incoming: readonly Player[]): Map<string, Player> {
  const all = new Map(here);
  for (const player of incoming) all.set(player.id, mergePlayers(all.get(player.id) ?? player, player));
  return all;
}

/**
 * Pairs a player known only here with a like one known only to a backup. Two who are both known on one side have been
 * kept apart on purpose, and among several of one name there is no telling who is who.
 */
export function findNamesakes(here: Players, incoming: readonly Player[]): Namesakes[] {
  const all = withIncoming(here, incoming);
  const knownHere = new Set([...here.keys()].map((id) => resolvePlayerId(all, id)));
  const knownThere = new Set(incoming.map(({ id }) => resolvePlayerId(all, id)));
  const oneSided = distinctPlayers(all).filter(
    ({ id, removed }) => !removed && knownHere.has(id) !== knownThere.has(id),
  );
  if (oneSided.every(({ id }) => knownThere.has(id))) return [];

  const alike = alikeAmong(oneSided);
  const across = alike.filter(({ keep, alias }) => knownHere.has(keep.id) !== knownHere.has(alias.id));
  const overlap = (a: Namesakes, b: Namesakes): boolean =>
    a !== b && [a.keep, a.alias].some((player) => player === b.keep || player === b.alias);
  const equal = alike.filter(({ near }) => !near);
  const near = across.filter((pair) => pair.near && !equal.some((other) => overlap(pair, other)));
  return across.filter((pair) => {
    const rivals = pair.near ? near : equal;
    return rivals.includes(pair) && !rivals.some((other) => overlap(pair, other));
  });
}
