import { type OpenGame, type Player, type Players, readPlayer } from "../protocol";
import { ok, type Result } from "../result";
import { type Database, write } from "../storage/database";
import { inItsEvening, loadGame, putGame, type Saved, type SaveError } from "../storage/games";
import { loadPlayers } from "../storage/players";
import { type Arrival, arrivalOf } from "../transfer/link/receiving";

async function loadArrival(db: Database, linked: OpenGame): Promise<Result<Arrival, SaveError>> {
  const stored = await loadGame(db, linked.game.id);
  if (stored.ok) return arrivalOf(linked, stored.value);
  return stored.error.kind === "no-such-game" ? arrivalOf(linked, null) : stored;
}

/** What saving a game from a link would do, and whom its players may be matched with. */
export async function previewShared(
  db: Database,
  linked: OpenGame,
): Promise<Result<{ arrival: Arrival; known: Players }, SaveError>> {
  const [arrival, known] = await Promise.all([loadArrival(db, linked), loadPlayers(db)]);
  return arrival.ok ? ok({ arrival: arrival.value, known }) : arrival;
}

/** A record that is damaged or from a newer version is left as it is. The game then names that player itself. */
async function putPlayers(db: Database, players: readonly Player[]): Promise<void> {
  const stored = await db.players.bulkGet(players.map(({ id }) => id));
  await db.players.bulkPut(players.filter((_, index) => stored[index] === undefined || readPlayer(stored[index]).ok));
}

/** Stores a game from a link, or what is new in it, together with the players that it introduces. */
export function saveShared(linked: OpenGame, introduced: readonly Player[]): Saved {
  return write(async (db) => {
    const arrival = await loadArrival(db, linked);
    if (!arrival.ok) return arrival;
    const { merged, news } = arrival.value;
    await putPlayers(db, introduced);
    if (news.kind === "nothing") return ok(merged);
    return putGame(db, news.kind === "new-game" ? await inItsEvening(db, merged.game) : merged.game);
  });
}
