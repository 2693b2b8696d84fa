import { groupOf, type RecordError } from "../../format";
import { sameJson } from "../../json";
import { isThisEvening } from "../../platform/clock";
import { lastPlayedAt, type MergeError, type OpenGame, readGame, type ReplayError } from "../../protocol";
import { type Players, playersFrom, playersIn } from "../../records";
import { fail, type Result } from "../../result";
import type { Database, Query } from "../database";
import type { StorageError } from "../errors";
import { loadMembership, type Share, shareId, sharesOfGames } from "../rooms";
import { loadPlayers } from "./players";

export type LookupError = RecordError | { kind: "no-such-game" };
export type WatchOnly = { kind: "watch-only" };
type RoomError = { kind: "not-owner" | "room-closed" };
/** Everything that can stop a game from being saved. `problemText` puts it into words. */
export type SaveError = StorageError | LookupError | MergeError | ReplayError | WatchOnly | RoomError;
export type Saved = Promise<Result<OpenGame, SaveError>>;

export async function loadGame(db: Database, id: string): Promise<Result<OpenGame, LookupError>> {
  const record = await db.games.get(id);
  return record === undefined ? fail({ kind: "no-such-game" }) : readGame(record);
}

export interface GameWithPlayers {
  game: Result<OpenGame, LookupError>;
  players: Players;
  /** Its place at a live table, or else in its group's room. */
  share: Share | null;
}

/** Those who may sit down in a game: its group's players, and whoever is in it already. */
function playersFor(game: Result<OpenGame, LookupError>, players: Players): Players {
  if (!game.ok) return players;
  const seated = game.value.state.roster.map(({ playerId }) => playerId);
  return playersIn(players, groupOf(game.value.game), seated);
}

/** A group's room stands in for a table's. A game that is long over needs none, unless it is read-only. */
async function shareInGroup(db: Database, { game, state }: OpenGame): Promise<Share | null> {
  const membership = await loadMembership(db, game.groupId);
  if (!membership) return null;
  const { id: group, room, watching } = membership;
  const wanted = watching || state.status === "playing" || isThisEvening(lastPlayedAt(game));
  return wanted ? { id: shareId(room, game.id), room, game: game.id, round: 0, watching, labels: [], group } : null;
}

export function gameQuery(id: string): Query<GameWithPlayers> {
  let known: Players = new Map();
  let place: Share | null = null;
  return async (db) => {
    const [game, players, [share = null]] = await Promise.all([
      loadGame(db, id),
      loadPlayers(db),
      sharesOfGames(db, [id]),
    ]);
    const present = playersFor(game, share ? new Map([...playersFrom(share.labels), ...players]) : players);
    // Every save reads them again, and a new map or share would draw the whole table a second time.
    if (!sameJson([...present], [...known])) known = present;
    const found = share ?? (game.ok ? await shareInGroup(db, game.value) : null);
    if (!sameJson(found, place)) place = found;
    return { game, players: known, share: place };
  };
}
