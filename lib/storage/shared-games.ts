import type { OpenGame, Player } from "../protocol";
import { ok, type Result } from "../result";
import { type Arrival, arrivalOf } from "../transfer/link-arrival";
import { type Database, write } from "./database";
import { inItsEvening, loadGame, putGame, type Saved, type SaveError } from "./games";

/** What saving a game from a link would do. */
export async function previewShared(db: Database, linked: OpenGame): Promise<Result<Arrival, SaveError>> {
  const stored = await loadGame(db, linked.game.id);
  if (stored.ok) return arrivalOf(linked, stored.value);
  return stored.error.kind === "no-such-game" ? arrivalOf(linked, null) : stored;
}

/** Stores a game from a link, or what is new in it, together with the players that it introduces. */
export function saveShared(linked: OpenGame, introduced: readonly Player[]): Saved {
  return write(async (db) => {
    const arrival = await previewShared(db, linked);
    if (!arrival.ok) return arrival;
    const { merged, news } = arrival.value;
    if (news.kind === "nothing" && introduced.length === 0) return ok(merged);
    await db.players.bulkPut([...introduced]);
    return putGame(db, news.kind === "new-game" ? await inItsEvening(db, merged.game) : merged.game);
  });
}
