import type { Scope } from "../../format";
import { type Player, type Players, playersIn, readPlayer } from "../../records";
import { successes } from "../../result";
import type { Database } from "../database";

/** Every player who can be read, and has not been removed. A game names the others from its own roster. */
export async function loadPlayers(db: Database): Promise<Players> {
  const players = successes((await db.players.toArray()).map(readPlayer)).filter(({ removed }) => !removed);
  return new Map(players.map((player): [string, Player] => [player.id, player]));
}

/** The players of a group, of none, or of everything on this phone: see `playersIn`. */
export async function loadPlayersIn(db: Database, scope: Scope): Promise<Players> {
  return playersIn(await loadPlayers(db), scope);
}
