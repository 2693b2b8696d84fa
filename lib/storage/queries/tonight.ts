import { isIn } from "../../format";
import { compareText } from "../../lists";
import { type GameSummary, isInHistory } from "../../protocol";
import { attendanceOf, eveningAt, type NightPlan, planIn, type Players } from "../../records";
import type { Database } from "../database";
import { recordsOfEvening } from "./evenings";
import { loadPlayers } from "./players";
import { summariesOfEvening } from "./summaries";

/** An evening while it lasts. */
export interface LiveEvening {
  /** Its `eveningKey`. */
  evening: string;
  /** In the order in which they began, with the tables that have yet to finish a deal. */
  games: GameSummary[];
  attendance: ReadonlyMap<string, boolean>;
  players: Players;
  plan?: NightPlan;
}

export async function loadLiveEvening(db: Database, evening: string): Promise<LiveEvening> {
  const [summaries, records, players] = await Promise.all([
    summariesOfEvening(db, evening),
    recordsOfEvening(db, evening),
    loadPlayers(db),
  ]);
  const games = summaries.filter((game) => isInHistory(game) || (game.shelf === "empty" && game.status === "playing"));
  games.sort((a, b) => compareText(a.order, b.order));
  // A record that came with its games from elsewhere names that history's players. A guest's tick names no player.
  const { groupId } = eveningAt(evening);
  const ticks = [...attendanceOf(records, players)].filter(([id]) => isIn(groupId, players.get(id) ?? { groupId }));
  return { evening, games, attendance: new Map(ticks), players, ...planIn(records) };
}
