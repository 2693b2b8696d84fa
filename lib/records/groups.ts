import { EVERYTHING, type Filed, isIn, type Scope } from "../format";
import { type Players, resolvePlayerId } from "./players";

/** Each group has its own evening for a date. The key names it in addresses and in `Notes`: the night, then any group. */
export function eveningKey<Night extends string | null>({ night, groupId }: { night: Night } & Filed): Night | string {
  return night !== null && groupId ? `${night}_${groupId}` : night;
}

/** The inverse of `eveningKey`. */
export function eveningAt(key: string): { night: string; groupId: string | null } {
  const cut = key.indexOf("_");
  return cut < 0 ? { night: key, groupId: null } : { night: key.slice(0, cut), groupId: key.slice(cut + 1) };
}

/**
 * The players of a scope, and also those in `needed`. For everything, one person's records in several groups are shown
 * as merged, so that map is for reading only.
 */
export function playersIn(players: Players, scope: Scope, needed: readonly (string | null)[] = []): Players {
  if (scope !== EVERYTHING) {
    const wanted = new Set(needed.map((id) => id && resolvePlayerId(players, id)));
    const belongs = (id: string): boolean => wanted.has(id) || isIn(scope, players.get(id) ?? {});
    return new Map([...players].filter(([id]) => belongs(resolvePlayerId(players, id))));
  }
  const all = new Map(players);
  for (const { id, sameAs } of players.values()) {
    if (sameAs === undefined || !all.has(sameAs)) continue;
    const [one, other] = [all.get(resolvePlayerId(all, id)), resolvePlayerId(all, sameAs)];
    if (one && one.id !== other) all.set(one.id, { ...one, aliasOf: other });
  }
  return all;
}
