import { at, compareText, groupBy } from "../../lists";
import { distinctPlayers, mergePlayers, nameKey, type Player, type Players, resolvePlayerId } from "../../protocol";

/** Two players who are probably one person, entered on two phones. */
export interface Namesakes {
  /** The one who stands for both if they are merged: the same whichever phone restores the other's backup. */
  keep: Player;
  alias: Player;
}

/**
 * Pairs a player known only here with one of the same name known only to the backup. Two who are both known on one
 * side have been kept apart on purpose, and among several of one name there is no telling who is who.
 */
export function findNamesakes(here: Players, incoming: readonly Player[]): Namesakes[] {
  const all = new Map(here);
  for (const player of incoming) all.set(player.id, mergePlayers(all.get(player.id) ?? player, player));
  const knownHere = new Set([...here.keys()].map((id) => resolvePlayerId(all, id)));
  const knownThere = new Set(incoming.map(({ id }) => resolvePlayerId(all, id)));

  const oneSided = distinctPlayers(all).filter(
    ({ id, removed }) => !removed && knownHere.has(id) !== knownThere.has(id),
  );
  return [...groupBy(oneSided, (player) => nameKey(player.name)).values()]
    .filter((group) => group.length === 2 && group.filter(({ id }) => knownHere.has(id)).length === 1)
    .map((pair) => pair.sort((a, b) => a.editedAt - b.editedAt || compareText(a.id, b.id)))
    .map((pair) => ({ keep: at(pair, 0), alias: at(pair, 1) }));
}
