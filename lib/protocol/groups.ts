import { compareText, groupBy } from "../lists";
import { type Claim, later, nextStamp } from "./edits";
import { nameKey } from "./names";
import { distinctPlayers, type Players, resolvePlayerId } from "./players";
import type { Filed, Game, Player } from "./records";

/** Not an id: those have no stars. */
export const EVERYTHING = "*";

/** What is being looked at: a group by its id, `EVERYTHING` on this phone, or with null what belongs to no group. */
export type Scope = string | null;

export function groupOf({ groupId }: Filed): string | null {
  return groupId ?? null;
}

export function isIn(scope: Scope, record: Filed): boolean {
  return scope === EVERYTHING || groupOf(record) === scope;
}

/** A new record as one of a group's. Only a game can move later, by `withGroup`. */
export function filed<T extends Filed>(record: T, groupId: string | null): T {
  return groupId === null ? record : { ...record, groupId };
}

/** The game in another group, or in none. Its players are the caller's business. */
export function withGroup(game: Game, groupId: string | null, phone: string): Game {
  return groupId === groupOf(game) ? game : { ...game, groupId, groupEdit: nextStamp(game.groupEdit, phone) };
}

type Filing = Pick<Game, "groupId" | "groupEdit">;

/** The later move of two copies. Of one move, the copy that knows where the game went wins. */
export function laterFiling(a: Game, b: Game): Filing {
  if (!a.groupEdit && !b.groupEdit) return {};
  const claim = ({ groupId = null, groupEdit }: Game): Claim<[boolean, Filing]> => ({
    value: [groupEdit?.gone === undefined, { groupId, groupEdit }],
    stamp: groupEdit,
    time: 0,
  });
  return later(claim(a), claim(b)).value[1];
}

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

/** The pairs in a group who share a name. The older record is kept, so that every member would merge the same way. */
export function namesakesIn(players: Players, groupId: string): { keep: Player; alias: Player }[] {
  const members = distinctPlayers(players)
    .filter((player) => isIn(groupId, player))
    .sort((a, b) => a.editedAt - b.editedAt || compareText(a.id, b.id));
  return [...groupBy(members, ({ name }) => nameKey(name)).values()].flatMap((alike) =>
    alike.flatMap((keep, index) => alike.slice(index + 1).map((alias) => ({ keep, alias }))),
  );
}
