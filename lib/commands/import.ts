import * as z from "zod/mini";
import { localValue } from "../platform/local-value";
import { type Game, lastPlayedAt, type Player, summarySchema } from "../protocol";
import { ok, type Result } from "../result";
import { type Database, write } from "../storage/database";
import { loadGame, type SaveError } from "../storage/games";
import { loadPlayers } from "../storage/players";
import { eraseRecords, mergeIn } from "../storage/write";
import { setDeleted } from "./game";

const receiptSchema = z.object({ name: z.string(), games: z.array(z.string()), players: z.array(z.string()) });

/** What an import stored. */
export type Receipt = z.infer<typeof receiptSchema>;

/** Kept so that the import can still be undone after a look at the history. */
export const lastImport = localValue("last-import", z.nullable(receiptSchema), null);

/** Stores all of the games or none. */
export async function storeImport(
  name: string,
  { games, players }: { games: readonly Game[]; players: readonly Player[] },
  report: (done: number) => void,
): Promise<Result<Receipt, SaveError>> {
  const receipt = { name, games: games.map(({ id }) => id), players: players.map(({ id }) => id) };
  const stored = await write<Receipt, SaveError>(async (db) => {
    const merged = await mergeIn(db, { games, players }, { report });
    return merged.ok ? ok(receipt) : merged;
  });
  if (stored.ok) lastImport.set(receipt);
  return stored;
}

/** Removes those of these players whom no game and no merge names. */
async function dropUnused(db: Database, ids: readonly string[]): Promise<void> {
  const unused = new Set(ids);
  if (unused.size === 0) return;
  for (const { id, aliasOf } of (await loadPlayers(db)).values()) {
    if (aliasOf !== null) for (const merged of [id, aliasOf]) unused.delete(merged);
  }
  await db.summaries.each((record) => {
    const summary = summarySchema.safeParse(record);
    // A damaged summary might name any of them.
    if (!summary.success) unused.clear();
    else for (const { playerId } of summary.data.roster) unused.delete(playerId ?? "");
  });
  await eraseRecords(db, { players: [...unused] });
}

function isAsImported(game: Game): boolean {
  return [lastPlayedAt(game), game.editedAt.roster, game.editedAt.date].every((moment) => moment === game.createdAt);
}

/**
 * Takes an import back. A game that has since been changed goes to the recently deleted, since it holds something
 * that the file does not. Resolves to the number of those.
 */
export async function undoImport(receipt: Receipt, now: number): Promise<Result<number, SaveError>> {
  const erased = await write(async (db) => {
    const changed: string[] = [];
    for (const id of receipt.games) {
      const open = await loadGame(db, id);
      if (!open.ok) continue;
      if (isAsImported(open.value.game)) await eraseRecords(db, { games: [id] });
      else changed.push(id);
    }

    await dropUnused(db, receipt.players);
    return ok(changed);
  });
  if (!erased.ok) return erased;
  for (const id of erased.value) {
    const deleted = await setDeleted(id, true, now);
    if (!deleted.ok) return deleted;
  }
  lastImport.set(undefined);
  return ok(erased.value.length);
}
