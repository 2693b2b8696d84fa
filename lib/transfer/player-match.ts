import { at, range } from "../lists";
import { tidyName } from "../names";
import type { RosterPlace } from "../protocol";
import { newPlayer, type Player, type Players, playersNamed } from "../records";

/** A name from a spreadsheet or a link. */
export interface Incoming {
  name: string;
  /** Whether it was a guest where it came from. */
  guest?: boolean;
}

export type Match = { kind: "known"; playerId: string } | { kind: "new" } | { kind: "guest" };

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
  const places = incoming.map(({ name }, index): RosterPlace => {
    const match = at(matches, index);
    if (match.kind === "guest") return { playerId: null, name: tidyName(name) };
    if (match.kind === "known") return { playerId: match.playerId, name: all.get(match.playerId)?.name ?? name };
    const player = newPlayer(all, name, newId(), now);
    all.set(player.id, player);
    added.push(player);
    return { playerId: player.id, name: player.name };
  });
  return { places, added };
}
