import { isThisEvening } from "../platform/clock";
import type { GameSummary, Players } from "../protocol";
import type { Database } from "./database";
import { loadGame } from "./games";
import { loadPlayers } from "./players";
import { latestOnShelf } from "./summaries";

export interface OpenSummary extends GameSummary {
  nextDeal: number;
}

/** A summary has only the deals that count, but a deal left uncounted in the sheet keeps its number too. */
async function withNextDeal(db: Database, summary: GameSummary): Promise<OpenSummary> {
  const open = await loadGame(db, summary.id);
  return { ...summary, nextDeal: (open.ok ? open.value.state.position.deals : summary.deals) + 1 };
}

export interface Home {
  players: Players;
  /** Games that can be continued, the one last played first. */
  open: OpenSummary[];
  past: GameSummary[];
}

export const MOST_OPEN = 12;
const MOST_PAST = 3;

/** Reads a handful of summaries by index, so it takes as long with 5,000 games as with five. */
export async function loadHome(db: Database): Promise<Home> {
  const [players, empty, visits, open, past] = await Promise.all([
    loadPlayers(db),
    latestOnShelf(db, "empty", "playedAt", MOST_OPEN),
    latestOnShelf(db, "visit", "playedAt", MOST_OPEN),
    latestOnShelf(db, "open", "playedAt", MOST_OPEN),
    latestOnShelf(db, "past", "order", MOST_PAST),
  ]);
  // A game without deals is offered for the rest of its evening, and then forgotten.
  const fresh = empty.filter((game) => game.status === "playing" && isThisEvening(game.playedAt));
  const latest = [...fresh, ...visits.filter((game) => game.status === "playing"), ...open]
    .sort((a, b) => b.playedAt - a.playedAt)
    .slice(0, MOST_OPEN);
  return { players, past, open: await Promise.all(latest.map((summary) => withNextDeal(db, summary))) };
}
