import { edited, groupOf } from "../../format";
import { at, compareText, groupBy } from "../../lists";
import { nameKey } from "../../names";
import { distinctPlayers, mergePlayers, type Player, type Players, resolvePlayerId } from "../../records";

/** Two players who are probably one person, entered on two phones. */
export interface Namesakes {
  /** The one who stands for both if they are merged: the same whichever phone restores the other's backup. */
  keep: Player;
  alias: Player;
}

function together(here: Players, incoming: readonly Player[]): Map<string, Player> {
  const all = new Map(here);
  for (const player of incoming) all.set(player.id, mergePlayers(all.get(player.id) ?? player, player));
  return all;
}

/**
 * Pairs a player known only here with one of the same name known only to the backup. Two who are both known on one
 * side have been kept apart on purpose, and among several of one name there is no telling who is who.
 */
export function findNamesakes(here: Players, incoming: readonly Player[]): Namesakes[] {
  const all = together(here, incoming);
  const knownHere = new Set([...here.keys()].map((id) => resolvePlayerId(all, id)));
  const knownThere = new Set(incoming.map(({ id }) => resolvePlayerId(all, id)));

  const oneSided = distinctPlayers(all).filter(
    ({ id, removed }) => !removed && knownHere.has(id) !== knownThere.has(id),
  );
  return [...groupBy(oneSided, (player) => `${groupOf(player)} ${nameKey(player.name)}`).values()]
    .filter((group) => group.length === 2 && group.filter(({ id }) => knownHere.has(id)).length === 1)
    .map((pair) => pair.sort((a, b) => a.editedAt - b.editedAt || compareText(a.id, b.id)))
    .map((pair) => ({ keep: at(pair, 0), alias: at(pair, 1) }));
}

/**
 * The records to merge in ahead of a backup's players. They make one player of each pair in `same`. A player who is new
 * here but comes to stand for one of this phone's is hidden only if that one was.
 */
export function adjustedPlayers(
  here: Players,
  incoming: readonly Player[],
  same: readonly Namesakes[],
  phone: string,
): Player[] {
  const all = together(here, incoming);
  const adjusted = new Set<string>();
  function put(player: Player): void {
    all.set(player.id, player);
    adjusted.add(player.id);
  }

  for (const { keep, alias } of same) {
    const player = all.get(alias.id);
    if (player) put(edited(player, { aliasOf: keep.id }, phone));
  }
  for (const [id, ours] of groupBy(distinctPlayers(here), (player) => resolvePlayerId(all, player.id))) {
    const player = all.get(id);
    if (player && !here.has(id)) put({ ...player, hidden: ours.every(({ hidden }) => hidden) });
  }
  return [...all.values()].filter(({ id }) => adjusted.has(id));
}
