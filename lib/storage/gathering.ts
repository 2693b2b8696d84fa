import { compareText } from "../lists";
import { attendanceOf, eveningKey, type GameSummary, isInHistory, type Players } from "../protocol";
import type { Database, Query } from "./database";
import { recordsOfEvening } from "./evenings";
import { type LastTable, lastTableQuery } from "./latest-games";
import { loadPlayers } from "./players";
import { sharesOfGames } from "./rooms";
import { summariesOfEvening } from "./summaries";

/** An evening while it lasts. */
export interface Gathering {
  /** Its `eveningKey`. */
  evening: string;
  /** In the order in which they began, with the tables that have yet to finish a deal. */
  games: GameSummary[];
  attendance: ReadonlyMap<string, boolean>;
  players: Players;
}

export async function loadGathering(db: Database, evening: string): Promise<Gathering> {
  const [summaries, records, players] = await Promise.all([
    summariesOfEvening(db, evening),
    recordsOfEvening(db, evening),
    loadPlayers(db),
  ]);
  const games = summaries.filter((game) => isInHistory(game) || (game.shelf === "empty" && game.status === "playing"));
  games.sort((a, b) => compareText(a.order, b.order));
  return { evening, games, attendance: attendanceOf(records, players), players };
}

export interface NextRound extends Gathering, LastTable {
  /** Whether `last` is the game that was asked for. */
  follows: boolean;
  /** Whether that game is at a live table which this phone may take on to the next. */
  shared: boolean;
}

/** What the next round is seated from: after the game `afterId`, or else in the group that is `chosen` or was last used. */
export function nextRoundQuery(night: string, afterId: string | null, chosen?: string | null): Query<NextRound> {
  return async (db) => {
    const table = await lastTableQuery(afterId, chosen)(db);
    const follows = table.last?.game.id === afterId;
    const [gathering, shares] = await Promise.all([
      loadGathering(db, eveningKey({ night, groupId: table.groupId })),
      follows && afterId !== null ? sharesOfGames(db, [afterId]) : [],
    ]);
    return { ...gathering, ...table, follows, shared: shares.some(({ watching }) => !watching) };
  };
}
