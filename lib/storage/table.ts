import { compareText } from "../lists";
import {
  editTime,
  type Entry,
  type Game,
  type GameSummary,
  lastPlayedAt,
  type OpenGame,
  type Player,
  type Players,
  type RosterPlace,
  summarise,
} from "../protocol";
import { ok, type Result } from "../result";
import { type Database, type Query, write } from "./database";
import {
  addEntry,
  changeGame,
  eraseGames,
  loadGame,
  type LookupError,
  mergeInGame,
  type Saved,
  type SaveError,
} from "./games";
import { addPlayers, loadPlayers } from "./players";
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

/** Puts someone else in a roster place, or the same player under a better spelling. */
export function saveRosterPlace(id: string, place: number, to: RosterPlace, player: Player | null, now: number): Saved {
  return write(async (db) => {
    if (player) await db.players.put(player);
    return changeGame(db, id, (game) => ({
      ...game,
      roster: game.roster.map((old, index) => (index === place ? to : old)),
      editedAt: { ...game.editedAt, roster: editTime(game.editedAt.roster, now) },
    }));
  });
}

/** Ends one game and starts the one that carries its totals on, both or neither. */
export function handOver(fromId: string, ending: Entry, next: Game, players: readonly Player[]): Saved {
  return write<OpenGame, SaveError>(async (db) => {
    const ended = await addEntry(db, fromId, ending);
    if (!ended.ok) return ended;
    await addPlayers(db, players);
    return mergeInGame(db, next);
  });
}

/** Drops a game that never had a deal. One that has just got a deal, from another tab, is left alone. */
export function dropIfEmpty(id: string): Promise<Result<void, SaveError>> {
  return write(async (db) => {
    const stored = await loadGame(db, id);
    return stored.ok && summarise(stored.value).shelf === "empty" ? eraseGames(db, [id]) : ok(undefined);
  });
}
