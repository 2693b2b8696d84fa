import { type Author, nextStamp } from "../format";
import { author } from "../platform/phone";
import { readGame, withRepeatAnswer } from "../protocol";
import { answerOn, compareGames } from "../records/repeats/compare";
import type { RepeatChoice, RepeatPair } from "../records/repeats/find-repeats";
import type { Outline } from "../records/repeats/outline";
import { ok, type Result, successes } from "../result";
import { type Database, PAGE, read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import type { SaveError } from "../storage/queries/games";
import { lacksOutlines } from "../storage/queries/outlines";
import { changedRepeats, copiesOf, readOutlines } from "../storage/queries/repeats";
import { changeGame, write } from "../storage/write";
import { addOutlines, putRepeats } from "../storage/write-summaries";

/** Stores what a person says of a pair, inside `write`. It is kept with the games, so other phones hear of it. */
export async function putAnswer(
  db: Database,
  pair: RepeatPair,
  choice: RepeatChoice,
  { phone }: Author,
): Promise<Result<void, SaveError>> {
  const [counted, copy] = readOutlines(await db.outlines.bulkGet([pair.counted.id, pair.copy.id]));
  if (!counted || !copy) return ok(undefined);
  // The copies of a game that loses lose with it, or each of them would be asked about in turn.
  const alsoLosing = (choice === "copy" ? await copiesOf(db, counted.id) : []).filter(
    (other) => other.id !== copy.id && !other.repeat?.open && compareGames(other, copy) !== "same",
  );
  const [games, other]: [Outline[], Outline] = choice === "copy" ? [[counted, ...alsoLosing], copy] : [[copy], counted];
  for (const game of games) {
    const says = choice === "two" ? "two" : "other";
    const answer = { other: other.id, says, ...nextStamp(answerOn(game, other), phone) } as const;
    const changed = await changeGame(db, game.id, (stored) => withRepeatAnswer(stored, answer));
    if (!changed.ok) return changed;
  }
  return ok(undefined);
}

export function answerRepeat(pair: RepeatPair, choice: RepeatChoice, by = author()): Promise<Result<void, SaveError>> {
  return write((db) => putAnswer(db, pair, choice, by));
}

/** Compares the games that an earlier release stored with the rest. A page at a time, so that no save waits long. */
export async function addMissingOutlines(): Promise<Result<void, StorageError>> {
  const missing = await read(async (db) => {
    if (!(await lacksOutlines(db))) return [];
    const known = new Set(await db.outlines.toCollection().primaryKeys());
    return (await db.games.toCollection().primaryKeys()).filter((id) => !known.has(id));
  });
  if (!missing.ok) return missing;
  for (let start = 0; start < missing.value.length; start += PAGE) {
    const ids = missing.value.slice(start, start + PAGE);
    const isLast = start + PAGE >= missing.value.length;
    const added = await write(async (db) => {
      // A game may have been written or erased since the list was made.
      const [records, known] = await Promise.all([db.games.bulkGet(ids), db.outlines.bulkGet(ids)]);
      const lacking = ids.filter((_, index) => records[index] !== undefined && known[index] === undefined);
      await addOutlines(db, lacking, successes(records.map(readGame)));
      if (isLast) await putRepeats(db, await changedRepeats(db));
      return ok(undefined);
    });
    if (!added.ok) return added;
  }
  return ok(undefined);
}
