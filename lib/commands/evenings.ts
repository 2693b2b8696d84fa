import { newId } from "../platform/ids";
import { editTime, type EveningNote, FORMAT, type Game, isInHistory, nightOf } from "../protocol";
import type { Result } from "../result";
import { eveningRecords } from "../storage/evenings";
import { loadGame, type Saved, type SaveError } from "../storage/games";
import { summariesOfNight } from "../storage/summaries";
import { changeGame, mergeIn, write } from "../storage/write";

/** Puts the text in one record of the night, and empties any other. */
export function saveNote(night: string, text: EveningNote): Promise<Result<void, SaveError>> {
  const [id, now] = [newId(), Date.now()];
  return write(async (db) => {
    const records = await eveningRecords(db, night);
    if (records.length === 0) records.push({ format: FORMAT, id, night, ...text, editedAt: 0 });
    const evenings = records.map((record, index) => ({
      ...record,
      ...(index === 0 ? text : { place: "", note: "" }),
      editedAt: editTime(record.editedAt, now),
    }));
    return mergeIn(db, { evenings });
  });
}

/** Moves a game to the evening of its new date. The last game to leave an evening takes the place and note along. */
export function setGameDate(id: string, when: Pick<Game, "date" | "time">): Saved {
  const now = Date.now();
  return write(async (db) => {
    const stored = await loadGame(db, id);
    if (!stored.ok) return stored;
    const [from, night] = [nightOf(stored.value.game), nightOf(when)];
    const othersStay = (await summariesOfNight(db, from)).some((other) => other.id !== id && isInHistory(other));
    if (from !== night && !othersStay) {
      const records = await eveningRecords(db, from);
      await mergeIn(db, {
        evenings: records.map((record) => ({ ...record, night, editedAt: editTime(record.editedAt, now) })),
      });
    }
    return changeGame(db, id, (game) => ({
      ...game,
      ...when,
      editedAt: { ...game.editedAt, date: editTime(game.editedAt.date, now) },
    }));
  });
}
