import { edited } from "../../format";
import { groupBy } from "../../lists";
import { distinctPlayers, type Player, type Players, resolvePlayerId } from "../../records";
import { type Namesakes, withIncoming } from "../../records/same-person";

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
  const all = withIncoming(here, incoming);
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
