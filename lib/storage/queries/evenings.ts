import { isDate } from "../../dates";
import { isIn } from "../../format";
import { compareText } from "../../lists";
import { type GameSummary, isInHistory, type OpenGame } from "../../protocol";
import {
  type Evening,
  eveningAt,
  eveningKey,
  type EveningNote,
  type Notes,
  notesOf,
  type Players,
  readEvening,
} from "../../records";
import { successes } from "../../result";
import type { Database } from "../database";
import { loadGame } from "./games";
import { loadPlayers } from "./players";
import { summariesOfEvening, summariesOfNight } from "./summaries";

export async function eveningRecords(db: Database, first: string, last = first): Promise<Evening[]> {
  return successes((await db.evenings.where("night").between(first, last, true, true).toArray()).map(readEvening));
}

/** The records of one group's evening, by its `eveningKey`. */
export async function recordsOfEvening(db: Database, evening: string): Promise<Evening[]> {
  const { night, groupId } = eveningAt(evening);
  return (await eveningRecords(db, night)).filter((record) => isIn(groupId, record));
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

export async function loadEveningOutline(db: Database, evening: string | null): Promise<EveningOutline> {
  if (evening === null) return { place: "", note: "", summaries: [] };
  const [summaries, notes] = await Promise.all([
    summariesOfEvening(db, evening),
    loadNotes(db, eveningAt(evening).night),
  ]);
  const played = summaries.filter(isInHistory).sort((a, b) => compareText(a.order, b.order));
  return { place: "", note: "", ...notes.get(evening), summaries: played };
}

/** All that a printout of an evening shows. */
export async function loadWholeEvening(db: Database, evening: string): Promise<WholeEvening> {
  // An address with only a date still finds the night's games once they are in a group.
  const games = (await summariesOfNight(db, eveningAt(evening).night)).filter(isInHistory);
  const keys = games.map((game) => eveningKey(game));
  const outline = await loadEveningOutline(db, (isDate(evening) && !keys.includes(evening) && keys[0]) || evening);
  const opened = successes(await Promise.all(outline.summaries.map(({ id }) => loadGame(db, id))));
  return { ...outline, games: opened, players: await loadPlayers(db) };
}
