import { compareText } from "../lists";
import { type GameSummary, lastPlayedAt, type OpenGame, type Players } from "../protocol";
import type { Result } from "../result";
import type { Database, Query } from "./database";
import { loadGame, type LookupError } from "./games";
import { loadPlayers } from "./players";
import { latestOnShelf } from "./summaries";

export interface GameAtTable {
  game: Result<OpenGame, LookupError>;
  players: Players;
}

export function gameQuery(id: string): Query<GameAtTable> {
  return async (db) => {
    const [game, players] = await Promise.all([loadGame(db, id), loadPlayers(db)]);
    return { game, players };
  };
}

/** The latest games of any kind but deleted, newest first. */
export async function latestGames(db: Database, limit: number): Promise<GameSummary[]> {
  const shelves = await Promise.all(
    (["empty", "open", "past"] as const).map((shelf) => latestOnShelf(db, shelf, "order", limit)),
  );
  return shelves
    .flat()
    .sort((a, b) => compareText(b.order, a.order))
    .slice(0, limit);
}

/** Like `gameQuery`, but moves on to the table's next game once this one is over. Without an id, the latest game. */
export function followQuery(id: string | null): Query<GameAtTable> {
  return async (db) => {
    const [latest] = await latestGames(db, 1);
    const asked = await gameQuery(id ?? latest?.id ?? "")(db);
    if (!latest || !asked.game.ok || asked.game.value.state.status === "playing") return asked;
    return latest.playedAt >= lastPlayedAt(asked.game.value.game) ? gameQuery(latest.id)(db) : asked;
  };
}
