import { type Player, type Players, readPlayer } from "../protocol";
import { successes } from "../result";
import type { Database } from "./database";

/** Every player who can be read, and has not been removed. A game names the others from its own roster. */
export async function loadPlayers(db: Database): Promise<Players> {
  const players = successes((await db.players.toArray()).map(readPlayer)).filter(({ removed }) => !removed);
  return new Map(players.map((player): [string, Player] => [player.id, player]));
}
