import { editTime, type Evening, FORMAT, isInHistory, nightOf, readEvening } from "../protocol";
import { ok, type Result, successes } from "../result";
import { type EveningNote, type Notes, notesOf } from "../stats/evenings";
import { type Database, write } from "./database";
import type { StorageError } from "./errors";
import { loadGame, type Saved } from "./games";
import { summariesOfNight } from "./summaries";
import { changeGame, mergeIn } from "./write";

async function recordsOf(db: Database, first: string, last = first): Promise<Evening[]> {
  return successes((await db.evenings.where("night").between(first, last, true, true).toArray()).map(readEvening));
}

/** The place and note of one night, or of every night from `first` to `last`. */
export async function loadNotes(db: Database, first: string, last = first): Promise<Notes> {
  return notesOf(await recordsOf(db, first, last));
}

interface Stamp {
  now: number;
  /** Made beforehand, for a note or an evening that turns out to need a new id. */
  spareId: string;
}

/** Puts the text in one record of the night, and empties any other. */
export function saveNote(
  night: string,
  text: EveningNote,
  { now, spareId }: Stamp,
): Promise<Result<void, StorageError>> {
  return write(async (db) => {
    const records = await recordsOf(db, night);
    if (records.length === 0) records.push({ format: FORMAT, id: spareId, night, ...text, editedAt: 0 });
    await mergeIn(db, {
      evenings: records.map((record, index) => ({
        ...record,
        ...(index === 0 ? text : { place: "", note: "" }),
        editedAt: editTime(record.editedAt, now),
      })),
    });
    return ok(undefined);
  });
}

/** Moves a game to the evening of its new date. The last game to leave an evening takes the place and note along. */
export function setGameDate(id: string, when: { date: string; time: string | null }, { now }: Stamp): Saved {
  return write(async (db) => {
    const stored = await loadGame(db, id);
    if (!stored.ok) return stored;
    const { game } = stored.value;
    const dated = { ...game, ...when, editedAt: { ...game.editedAt, date: editTime(game.editedAt.date, now) } };
    const [from, night] = [nightOf(game), nightOf(dated)];
    if (from === night) return changeGame(db, id, () => dated);

    const othersStay = (await summariesOfNight(db, from)).some((other) => other.id !== id && isInHistory(other));
    if (!othersStay) {
      const records = await recordsOf(db, from);
      await mergeIn(db, {
        evenings: records.map((record) => ({ ...record, night, editedAt: editTime(record.editedAt, now) })),
      });
    }
    return changeGame(db, id, () => dated);
  });
}
