import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import { edited, type EveningNote, type Game, isInHistory, nightOf, withDate, withNote } from "../protocol";
import type { Result } from "../result";
import { eveningRecords } from "../storage/evenings";
import { loadGame, type Saved, type SaveError } from "../storage/games";
import { summariesOfNight } from "../storage/summaries";
import { changeGame, mergeIn, write } from "../storage/write";

export function saveNote(night: string, text: EveningNote): Promise<Result<void, SaveError>> {
  return write(async (db) =>
    mergeIn(db, { evenings: withNote(await eveningRecords(db, night), night, text, newId(), author()) }),
  );
}

/**
 * Moves a game to the evening of its new date. The last game to leave an evening takes the place and note along, and
 * so does a game that brought them.
 */
export function setGameDate(id: string, when: Pick<Game, "date" | "time">): Saved {
  const by = author();
  return write(async (db) => {
    const stored = await loadGame(db, id);
    if (!stored.ok) return stored;
    const [from, night] = [nightOf(stored.value.game), nightOf(when)];
    const othersStay = (await summariesOfNight(db, from)).some((other) => other.id !== id && isInHistory(other));
    if (from !== night) {
      const moving = (await eveningRecords(db, from)).filter(({ cameWith }) => !othersStay || cameWith === id);
      await mergeIn(db, { evenings: moving.map((record) => edited(record, { night, cameWith: id }, by.phone)) });
    }
    return changeGame(db, id, (game) => withDate(game, when, by));
  });
}
