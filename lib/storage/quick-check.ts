import { readGame, readPlayer } from "../protocol";
import type { Database } from "./database";

const MOST_GAMES = 100;
const PAGE = 10;

/** Whether a short history has a game or player that cannot be read, or a game that no list shows. */
export async function seemsDamaged(db: Database): Promise<boolean> {
  const ids = await db.games.limit(MOST_GAMES + 1).primaryKeys();
  if (ids.length > MOST_GAMES) return false;
  if ((await db.summaries.count()) !== ids.length) return true;
  while (ids.length > 0) {
    if ((await db.games.bulkGet(ids.splice(0, PAGE))).some((game) => !readGame(game).ok)) return true;
  }
  return (await db.players.toArray()).some((player) => !readPlayer(player).ok);
}
