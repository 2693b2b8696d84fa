import { nightOf } from "../dates";
import { type Author, edited, groupOf, isIn } from "../format";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import { type Game, isInHistory, withDate } from "../protocol";
import { type Evening, eveningKey, type EveningNote, withNote } from "../records";
import type { Result } from "../result";
import type { Database } from "../storage/database";
import { mergeIn } from "../storage/merge-in";
import { eveningRecords, recordsOfEvening } from "../storage/queries/evenings";
import { loadGame, type Saved, type SaveError } from "../storage/queries/games";
import { summariesOfEvening } from "../storage/queries/summaries";
import { changeGame, write } from "../storage/write";

/** `evening` is an `eveningKey`. `seen` is the text that the edit began from, so that nothing which has arrived meanwhile is written over. */
export function saveNote(evening: string, text: EveningNote, seen?: EveningNote): Promise<Result<void, SaveError>> {
  const [id, by] = [newId(), author()];
  return write(async (db) =>
    mergeIn(db, { evenings: withNote(await recordsOfEvening(db, evening), evening, text, id, by, seen) }),
  );
}

/** The last game to leave an evening takes the place and note along, and so does a game that brought them. */
async function recordsFollowing(db: Database, game: Game): Promise<Evening[]> {
  const { id: gameId } = game;
  const from = eveningKey({ ...game, night: nightOf(game) });
  const othersStay =
    from === null || (await summariesOfEvening(db, from)).some((other) => other.id !== gameId && isInHistory(other));
  // While a game has no date, its note waits on the night that it left.
  const records = await (from === null ? eveningRecords(db, "0", "~") : recordsOfEvening(db, from));
  return records.filter((record) => isIn(groupOf(game), record) && (!othersStay || record.cameWith === gameId));
}

/** Moves a game to the evening of its new date, or to none. */
export function setGameDate(id: string, when: Pick<Game, "date" | "time">): Saved {
  const by = author();
  return write((db) => setGameDateIn(db, id, when, by));
}

/** Call it inside `write`. */
export async function setGameDateIn(db: Database, id: string, when: Pick<Game, "date" | "time">, by: Author): Saved {
  const stored = await loadGame(db, id);
  if (!stored.ok) return stored;
  const [from, night] = [nightOf(stored.value.game), nightOf(when)];
  if (from !== night) {
    const evenings = (await recordsFollowing(db, stored.value.game)).map((record) =>
      edited(record, { night: night ?? record.night, cameWith: id }, by.phone),
    );
    await mergeIn(db, { evenings });
  }
  return changeGame(db, id, (game) => withDate(game, when, by));
}
