import { groupOf, isIn } from "../../format";
import { compareText } from "../../lists";
import { type GameSummary, lastPlayedAt, type OpenGame } from "../../protocol";
import { distinctPlayers, type Player, type Players, resolvePlayerId } from "../../records";
import type { Database, Query } from "../database";
import { latestAtTable } from "../rooms";
import { gameQuery, type GameWithPlayers, loadGame } from "./games";
import { type KnownGroup, lastGroup, loadGroups } from "./groups";
import { loadPlayersIn } from "./players";
import { latestInGroup, latestAtStage } from "./summaries";
import { unsettledAtTable } from "./table-game";

/** The latest games of any kind but deleted, newest first. */
async function latestGames(db: Database, limit: number): Promise<GameSummary[]> {
  const lists = await Promise.all(
    (["empty", "open", "past"] as const).map((stage) => latestAtStage(db, stage, "order", limit)),
  );
  return lists
    .flat()
    .sort((a, b) => compareText(b.order, a.order))
    .slice(0, limit);
}

/** Like `gameQuery`, but moves on to the table's next game once this one is over. Without an id, the latest game. */
export function followQuery(id: string | null): Query<GameWithPlayers> {
  return async (db) => {
    const [[own], [visit]] = await Promise.all([latestGames(db, 1), latestAtStage(db, "visit", "playedAt", 1)]);
    const latest = visit && (!own || visit.playedAt > own.playedAt) ? visit : own;
    const newest = await latestAtTable(db, id ?? latest?.id ?? "");
    const earlier = await unsettledAtTable(db, newest);
    const asked = await gameQuery(earlier?.why === "reopened" ? earlier.id : newest)(db);
    if (!latest || !asked.game.ok || asked.game.value.state.status === "playing") return asked;
    // Another phone's table is followed by its room alone.
    if (asked.game.value.game.visiting) return asked;
    return latest.playedAt >= lastPlayedAt(asked.game.value.game) ? gameQuery(latest.id)(db) : asked;
  };
}

const GAMES_REMEMBERED = 20;

export interface LastTable {
  players: Players;
  /** Those who played most recently come first. */
  offered: Player[];
  last: OpenGame | null;
  groups: KnownGroup[];
  /** The group that the new game goes to. The players and the last game are its own. */
  groupId: string | null;
}

/** What a new game starts from: the game `fromId`, or else the latest of the group that is `chosen` or was last used. */
export function lastTableQuery(fromId: string | null, chosen?: string | null): Query<LastTable> {
  return async (db) => {
    const [groups, from] = await Promise.all([loadGroups(db), fromId === null ? null : loadGame(db, fromId)]);
    const wanted = chosen !== undefined ? chosen : from?.ok ? groupOf(from.value.game) : lastGroup.get();
    const groupId = groups.find(({ id, watching }) => id === wanted && !watching)?.id ?? null;
    const [players, latest] = await Promise.all([
      loadPlayersIn(db, groupId),
      groups.length > 0 ? latestInGroup(db, groupId, GAMES_REMEMBERED) : latestGames(db, GAMES_REMEMBERED),
    ]);
    const follows = from && (!from.ok || isIn(groupId, from.value.game));
    const last = follows ? from : await loadGame(db, latest[0]?.id ?? "");
    const recent = latest.flatMap((game) =>
      game.roster.flatMap(({ playerId }) => (playerId && players.get(resolvePlayerId(players, playerId))) || []),
    );
    return {
      players,
      groups,
      groupId,
      offered: [...new Set([...recent, ...distinctPlayers(players)])],
      last: last.ok ? last.value : null,
    };
  };
}
