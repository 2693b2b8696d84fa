import { makeRules, type Rules } from "../hearts";
import { compareText } from "../lists";
import { attendanceOf, begunAt, eveningAt, eveningKey, isIn, nextSetup, type GameSummary, isInHistory, type Players } from "../protocol";
import type { Database, Query } from "./database";
import { recordsOfEvening } from "./evenings";
import { loadGame } from "./games";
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
  // A record that came with its games from elsewhere names that history's players.
  const { groupId } = eveningAt(evening);
  const ticks = [...attendanceOf(records, players)].filter(([id]) => isIn(groupId, players.get(id) ?? {}));
  return { evening, games, attendance: new Map(ticks), players };
}

export interface NextRound extends Gathering, LastTable {
  /** Those last played. */
  rules: Rules;
  /** Whether `last` is the game that was asked for. */
  follows: boolean;
  /** Whether that game is at a live table which this phone may take on to the next. */
  shared: boolean;
}

/** Tables that are started together begin within this many milliseconds. */
const TOGETHER = 1000;

/** A table of three or five may have had to do without a rule, so one of four that began with it says more. */
async function lastRules(db: Database, { last }: LastTable, { games }: Gathering): Promise<Rules> {
  if (!last) return makeRules("classic", 4);
  const isModel = (game: GameSummary): boolean =>
    game.roster.length === 4 && Math.abs(begunAt(game) - last.game.createdAt) < TOGETHER;
  const model = last.game.roster.length === 4 ? undefined : games.find(isModel);
  const open = model && (await loadGame(db, model.id));
  return nextSetup(open?.ok ? open.value : last).rules;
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
    const rules = await lastRules(db, table, gathering);
    return { ...gathering, ...table, rules, follows, shared: shares.some(({ watching }) => !watching) };
  };
}
