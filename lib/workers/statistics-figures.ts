import { at } from "../lists";
import { type GameSummary, readGame, summarise } from "../protocol";
import { ok, type Result } from "../result";
import { factsOf } from "../stats/facts";
import { figuresOf, figuresSchema, type GameFigures } from "../stats/game-figures";
import { type Database, PAGE, read, write } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { putFigures } from "../storage/write-summaries";

/**
 * Fills `known` with these games' figures, and with null for a game that cannot be read. Those that are not stored are
 * worked out from the log and kept, so each game is replayed once and a save does none of the work.
 */
export async function readFigures(
  games: readonly GameSummary[],
  known: Map<string, GameFigures | null>,
  report: (share: number) => void,
): Promise<Result<void, StorageError>> {
  const wanted = games.filter(({ id }) => !known.has(id));
  // A game in play changes with every deal, so nothing is kept for it.
  const ended = new Set(wanted.filter(({ status }) => status !== "playing").map(({ id }) => id));
  const stored = await read((db) => (ended.size > PAGE ? db.figures.toArray() : db.figures.bulkGet([...ended])));
  if (!stored.ok) return stored;
  for (const record of stored.value) {
    const { data } = figuresSchema.safeParse(record);
    if (data && ended.has(data.id)) known.set(data.id, data);
  }

  const missing = wanted.map(({ id }) => id).filter((id) => !known.has(id));
  for (let done = 0; done < missing.length; done += PAGE) {
    if (done > 0) report(done / missing.length);
    const ids = missing.slice(done, done + PAGE);
    const workOut = async (db: Database): Promise<GameFigures[]> =>
      (await db.games.bulkGet(ids)).flatMap((game, index) => {
        const open = readGame(game);
        const figures = open.ok ? figuresOf(summarise(open.value), factsOf(open.value.state)) : null;
        known.set(at(ids, index), figures);
        return figures && open.ok && open.value.state.status !== "playing" ? figures : [];
      });
    const isKept =
      ids.some((id) => ended.has(id)) && (await write(async (db) => ok(await putFigures(db, await workOut(db))))).ok;
    // On a full disk they are merely worked out again next time.
    const made = isKept ? ok([]) : await read(workOut);
    if (!made.ok) return made;
  }
  return ok(undefined);
}
