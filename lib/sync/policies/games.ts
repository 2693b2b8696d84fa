import { compareClocks, compareStamps } from "../../format";
import { stampSchema } from "../../format/fields";
import { type Entry, type Game, mergeLogs, type OpenGame, readEntry } from "../../protocol";
import { type PlayerLabel, type Players, resolvePlayerId } from "../../records";
import type { Erasure } from "../../storage/queries/erased";
import type { Change, Fields } from "../payload";
import { type FieldScope, forRoom } from "../scopes";

// What every policy needs in order to carry games.

/** A game as a room of this scope may have it. */
export function gameForRoom({ log, ...record }: Game, scope: FieldScope): { record: Fields; log: Entry[] } {
  return { record: forRoom("games", record, scope), log };
}

/** A log with the entries that have arrived. Null if one of them is damaged. */
export function logWith(own: Game | undefined, changes: readonly Change[]): Entry[] | null {
  const arrived = changes.flatMap(({ log = [] }) => log.map(readEntry));
  return arrived.every((entry) => entry !== null) ? mergeLogs(own?.log ?? [], arrived) : null;
}

/** Whether a stamp that has arrived was made after seeing one that is known here. */
export function follows(arrived: unknown, known: Parameters<typeof compareClocks>[1]): boolean {
  const { clock, beyond, by } = (arrived ?? {}) as Fields;
  const stamp = stampSchema.safeParse({ clock, beyond, by }).data;
  return stamp !== undefined && compareClocks(stamp, known) > 0;
}

/** Whether someone has played on in a game that is erased here, or has put it back. */
export function isRevived({ seen, deletedEdit }: Erasure, changes: readonly Change[]): boolean {
  const isNew = (raw: unknown): boolean => {
    const entry = readEntry(raw);
    return entry !== null && !seen.includes(entry.id);
  };
  return changes.some(
    ({ log = [], record }) =>
      log.some(isNew) || (record?.deletedAt === null && follows(record.deletedEdit, deletedEdit)),
  );
}

/** A player keeps the colour that was first heard of, and takes the latest name. */
export function mergeLabels(known: readonly PlayerLabel[], news: readonly PlayerLabel[]): PlayerLabel[] {
  const all = new Map(known.map((label) => [label.id, label]));
  for (const label of news) {
    const old = all.get(label.id);
    if (!old || compareStamps(label.named, old.named) > 0)
      all.set(label.id, { ...label, colour: (old ?? label).colour });
  }
  return [...all.values()];
}

/** The names and colours of a game's players on this phone. Whom they have been matched or merged with is not told. */
export function labelsOf({ state }: OpenGame, players: Players): PlayerLabel[] {
  return state.roster.flatMap(({ playerId: id }) => {
    const player = id === null ? undefined : players.get(resolvePlayerId(players, id));
    if (id === null || !player) return [];
    const named = player.id === id && player.edits?.name;
    return [{ id, name: player.name, colour: player.colour, ...(named && { named }) }];
  });
}
