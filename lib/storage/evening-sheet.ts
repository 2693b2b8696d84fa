import type { GameSummary, OpenGame, Players } from "../protocol";
import { successes } from "../result";
import { type EveningNote, eveningsOf } from "../stats/evenings";
import type { Database } from "./database";
import { loadNotes } from "./evenings";
import { loadGame } from "./games";
import { loadPlayers } from "./players";
import { summariesOfNight } from "./summaries";

export interface EveningOutline extends EveningNote {
  /** In the order in which they began. */
  summaries: GameSummary[];
}

export interface EveningSheet extends EveningOutline {
  /** Fewer than the summaries if a record cannot be read. */
  games: OpenGame[];
  players: Players;
}

export async function loadEveningOutline(db: Database, night: string): Promise<EveningOutline> {
  const [summaries, notes] = await Promise.all([summariesOfNight(db, night), loadNotes(db, night)]);
  return { place: "", note: "", ...notes.get(night), summaries: eveningsOf(summaries)[0]?.games ?? [] };
}

/** All that a printout of an evening shows. */
export async function loadEveningSheet(db: Database, night: string): Promise<EveningSheet> {
  const outline = await loadEveningOutline(db, night);
  const games = successes(await Promise.all(outline.summaries.map(({ id }) => loadGame(db, id))));
  return { ...outline, games, players: await loadPlayers(db) };
}
