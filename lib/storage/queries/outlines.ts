import { EVERYTHING, type Scope } from "../../format";
import { daysOf, idKey, isAtTable, keysOf, type Outline } from "../../records/repeats/outline";
import type { Database } from "../database";

/** Lets a history's repeats be counted without reading them. */
function repeatKey(open: boolean, groupId: string | null): string {
  return `${open ? "?" : "="} ${groupId ?? ""}`;
}

/** For this many games, looking up each one's outlines is always quicker than reading them all. */
export const FEW = 40;

/** A game at the table has no key for its day, so that saving a deal reads no other game. */
function indexKeys(game: Outline): string[] {
  return [...new Set([...keysOf(game), ...(isAtTable(game) ? [] : daysOf(game))])];
}

export function storedOutline(game: Outline): Outline & { keys: string[] } {
  return { ...game, keys: [...indexKeys(game), ...(game.repeat ? [repeatKey(game.repeat.open, game.groupId)] : [])] };
}

/** The outlines that share a key with these games, name one of them or an `erased` one, or are named. Unchecked. */
export async function outlinesNear(db: Database, games: readonly Outline[], erased: string[] = []): Promise<unknown[]> {
  const keys = new Set(games.flatMap(indexKeys));
  const named = [...keys].flatMap((key) => (key.startsWith("#") ? key.slice(1) : []));
  for (const id of [...games.map(({ id }) => id), ...erased]) keys.add(idKey(id));
  const found = await Promise.all([
    db.outlines.bulkGet(named),
    ...[...keys].map((key) => db.outlines.where("keys").equals(key).toArray()),
  ]);
  return found.flat().filter(Boolean);
}

/** How many repeats wait for an answer, or how many do not. */
export function countRepeats(db: Database, scope: Scope, open: boolean): Promise<number> {
  const keys = db.outlines.where("keys");
  return (scope === EVERYTHING ? keys.startsWith(repeatKey(open, null)) : keys.equals(repeatKey(open, scope))).count();
}

/** Whether some games were stored by an earlier release, and have yet to be compared with the rest. */
export async function lacksOutlines(db: Database): Promise<boolean> {
  return (await db.outlines.count()) < (await db.games.count());
}
