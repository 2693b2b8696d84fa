import { sameJson } from "../../json";
import { compareText } from "../../lists";
import { isThisEvening } from "../../platform/clock";
import type { GameSummary } from "../../protocol";
import type { Players } from "../../records";
import type { Database } from "../database";
import { loadGame } from "./games";
import { type KnownGroup, loadGroups } from "./groups";
import { loadPlayers } from "./players";
import { latestAtStage } from "./summaries";

export interface OpenSummary extends GameSummary {
  nextDeal: number;
}

/** Those last shown, so that a deal in one game does not have the others read again. */
let shown: readonly OpenSummary[] = [];

/** A summary has only the deals that count, but a deal left uncounted in the sheet keeps its number too. */
async function withNextDeal(db: Database, summary: GameSummary): Promise<OpenSummary> {
  const known = shown.find((old) => sameJson(old, { ...summary, nextDeal: old.nextDeal }));
  if (known) return known;
  const open = await loadGame(db, summary.id);
  return { ...summary, nextDeal: (open.ok ? open.value.state.position.deals : summary.deals) + 1 };
}

export interface Home {
  players: Players;
  groups: KnownGroup[];
  /** Games that can be continued, the one last played first. */
  open: OpenSummary[];
  past: GameSummary[];
}

export const MOST_OPEN = 12;
const MOST_PAST = 3;

/** Reads a handful of summaries by index, so it takes as long with 5,000 games as with five. */
export async function loadHome(db: Database): Promise<Home> {
  const [players, groups, empty, visits, open, past] = await Promise.all([
    loadPlayers(db),
    loadGroups(db),
    latestAtStage(db, "empty", "playedAt", MOST_OPEN),
    latestAtStage(db, "visit", "playedAt", MOST_OPEN),
    latestAtStage(db, "open", "playedAt", MOST_OPEN),
    latestAtStage(db, "past", "order", MOST_PAST),
  ]);
  // A game without deals is offered for the rest of its evening, and then forgotten.
  const fresh = empty.filter((game) => game.status === "playing" && isThisEvening(game.playedAt));
  const latest = [...fresh, ...visits.filter((game) => game.status === "playing"), ...open]
    .sort((a, b) => b.playedAt - a.playedAt)
    .slice(0, MOST_OPEN);
  const continued = await Promise.all(latest.map((summary) => withNextDeal(db, summary)));
  shown = continued;
  // A guest's finished game is in no history, so this is the way back to its table.
  const over = [...visits.filter((game) => game.status !== "playing"), ...past];
  const newest = over.sort((a, b) => compareText(b.order, a.order)).slice(0, MOST_PAST);
  return { players, groups, past: newest, open: continued };
}
