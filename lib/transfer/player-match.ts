import { at, range } from "../lists";
import {
  newPlayer,
  type Player,
  type Players,
  playersNamed,
  resolvePlayerId,
  type RosterPlace,
  tidyName,
} from "../protocol";

/** A name from a sheet or a link. A `playerId` of null says that it was a guest where it came from. */
export interface Incoming {
  name: string;
  playerId?: string | null;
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

/** A known id decides, else a known name suggests. Two names of one game never get one player. */
export function suggestMatches(incoming: readonly Incoming[], players: Players, tables?: Tables): Match[] {
  const mates = tableMates(incoming.length, tables);
  const matches = incoming.map(({ name, playerId }): Match => ({
    kind: playerId === null || tidyName(name) === "" ? "guest" : "new",
  }));
  const byId = ({ playerId }: Incoming): string[] =>
    playerId && players.has(playerId) ? [resolvePlayerId(players, playerId)] : [];
  const byName = ({ name }: Incoming): string[] =>
    playersNamed(players, name)
      .sort((a, b) => Number(a.hidden) - Number(b.hidden))
      .map((player) => player.id);

  for (const candidates of [byId, byName]) {
    for (const [index, person] of incoming.entries()) {
      if (at(matches, index).kind !== "new") continue;
      const taken = takenBy(at(mates, index), matches);
      const playerId = candidates(person).find((id) => !taken.has(id));
      if (playerId !== undefined) matches[index] = { kind: "known", playerId };
    }
  }
  return matches;
}

/**
 * A roster place for each name, and the players to store with them.
 * A newcomer keeps the id that came with the name, so that the next link from that phone finds them.
 */
export function placeMatches(
  incoming: readonly Incoming[],
  matches: readonly Match[],
  players: Players,
  newId: () => string,
  now: number,
): { places: RosterPlace[]; added: Player[] } {
  const all = new Map(players);
  const added: Player[] = [];
  const places = incoming.map(({ name, playerId }, index): RosterPlace => {
    const match = at(matches, index);
    if (match.kind === "guest") return { playerId: null, name: tidyName(name) };
    if (match.kind === "known") return { playerId: match.playerId, name: all.get(match.playerId)?.name ?? name };
    // Dated 0, this copy never wins a merge over the record on the phone that made the id.
    const player =
      playerId && !all.has(playerId) ? newPlayer(all, name, playerId, 0) : newPlayer(all, name, newId(), now);
    all.set(player.id, player);
    added.push(player);
    return { playerId: player.id, name: player.name };
  });
  return { places, added };
}
