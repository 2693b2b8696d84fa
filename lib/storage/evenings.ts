import { editTime, type Evening, FORMAT, nightOf, readEvening } from "../protocol";
import { ok, type Result, successes } from "../result";
import { type EveningNote, isInHistory, type Notes, notesOf } from "../stats/evenings";
import { type Database, write } from "./database";
import type { StorageError } from "./errors";
import { inItsEvening, loadGame, putGame, type Saved } from "./games";
import { summariesOfNight } from "./summaries";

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
    // Not the games' evening id: a link takes that to another phone, and a restore would keep only the later note.
    if (records.length === 0) records.push({ format: FORMAT, id: spareId, night, ...text, editedAt: 0 });
    await db.evenings.bulkPut(
      records.map((record, index) => ({
        ...record,
        ...(index === 0 ? text : { place: "", note: "" }),
        editedAt: editTime(record.editedAt, now),
      })),
    );
    return ok(undefined);
  });
}

/** Moves a game to the evening of its new date. The last game to leave an evening takes the place and note along. */
export function setGameDate(id: string, when: { date: string; time: string | null }, { now, spareId }: Stamp): Saved {
  return write(async (db) => {
    const stored = await loadGame(db, id);
    if (!stored.ok) return stored;
    const { game } = stored.value;
    const dated = { ...game, ...when, editedAt: { ...game.editedAt, date: editTime(game.editedAt.date, now) } };
    const [from, night] = [nightOf(game), nightOf(dated)];
    if (from === night) return putGame(db, dated);

    const othersStay = (await summariesOfNight(db, from)).some((other) => other.id !== id && isInHistory(other));
    if (!othersStay) {
      const records = await recordsOf(db, from);
      await db.evenings.bulkPut(
        records.map((record) => ({ ...record, night, editedAt: editTime(record.editedAt, now) })),
      );
    }
    return putGame(db, await inItsEvening(db, { ...dated, eveningId: othersStay ? spareId : game.eveningId }));
  });
}
