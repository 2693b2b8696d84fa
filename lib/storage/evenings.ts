import { compareText } from "../lists";
import {
  type Evening,
  type EveningNote,
  type GameSummary,
  isInHistory,
  type Notes,
  notesOf,
  type OpenGame,
  type Players,
  readEvening,
} from "../protocol";
import { successes } from "../result";
import type { Database } from "./database";
import { loadGame } from "./games";
import { loadPlayers } from "./players";
import { summariesOfNight } from "./summaries";

export async function eveningRecords(db: Database, first: string, last = first): Promise<Evening[]> {
  return successes((await db.evenings.where("night").between(first, last, true, true).toArray()).map(readEvening));
}

/** The place and note of one night, or of every night from `first` to `last`. */
export async function loadNotes(db: Database, first: string, last = first): Promise<Notes> {
  return notesOf(await eveningRecords(db, first, last));
}

export interface EveningOutline extends EveningNote {
  /** In the order in which they began. */
  summaries: GameSummary[];
}

export interface WholeEvening extends EveningOutline {
  /** Fewer than the summaries if a record cannot be read. */
  games: OpenGame[];
  players: Players;
}

export async function loadEveningOutline(db: Database, night: string | null): Promise<EveningOutline> {
  if (night === null) return { place: "", note: "", summaries: [] };
  const [summaries, notes] = await Promise.all([summariesOfNight(db, night), loadNotes(db, night)]);
  const played = summaries.filter(isInHistory).sort((a, b) => compareText(a.order, b.order));
  return { place: "", note: "", ...notes.get(night), summaries: played };
}

/** All that a printout of an evening shows. */
export async function loadWholeEvening(db: Database, night: string): Promise<WholeEvening> {
  const outline = await loadEveningOutline(db, night);
  const games = successes(await Promise.all(outline.summaries.map(({ id }) => loadGame(db, id))));
  return { ...outline, games, players: await loadPlayers(db) };
}
