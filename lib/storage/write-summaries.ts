import Dexie from "dexie";
import { getOrInsert } from "../lists";
import { type Game, type GameSummary, isBegun, type OpenGame, questionsIn, summarise } from "../protocol";
import { areTwo, type Outline, outlineOf } from "../records/repeats/outline";
import { beforeCommit, type Database } from "./database";
import { FEW, outlinesNear, storedOutline } from "./queries/outlines";

// Which of a game's copies counts is worked out here, as games are written, so that every way in gets it.

/** The games that a transaction has written, by id. An erased one has no outline. */
const changes = new WeakMap<object, Map<string, Outline | null>>();

async function markRepeats(db: Database, changed: ReadonlyMap<string, Outline | null>): Promise<void> {
  const games = [...changed.values()].filter((game) => game !== null);
  const erased = [...changed.keys()].filter((id) => !changed.get(id));
  const mayRepeat = (other: Outline): boolean =>
    other.repeat !== undefined ||
    games.some((game) => game.id !== other.id && other.people && (other.answers.length > 0 || !areTwo(game, other)));
  const isPlain = changed.size <= FEW && games.every(({ answers }) => answers.length === 0);
  if (isPlain && !((await outlinesNear(db, games, erased)) as Outline[]).some(mayRepeat)) return;

  // Most phones never need the matcher. If it cannot be fetched the save holds, and the games are compared later.
  const matcher = await Dexie.waitFor(import("./queries/repeats").catch(() => null));
  if (!matcher) return db.outlines.bulkDelete([...changed.keys()]);
  await putRepeats(db, await matcher.changedRepeats(db, games, erased));
}

/** Takes games off the lists, or puts them back, as their outlines say. */
export async function putRepeats(db: Database, outlines: readonly Outline[]): Promise<void> {
  const stored = (await db.summaries.bulkGet(outlines.map(({ id }) => id))) as (GameSummary | undefined)[];
  const summaries = outlines.flatMap(({ repeat, status }, index) => {
    const shelf = repeat ? "repeat" : status === "playing" ? "open" : "past";
    return stored[index] ? { ...stored[index], shelf } : [];
  });
  await Promise.all([db.summaries.bulkPut(summaries), db.outlines.bulkPut(outlines.map(storedOutline))]);
}

function noteChange(db: Database, id: string, outline: Outline | null): void {
  const changed = changes.get(Dexie.currentTransaction) ?? new Map<string, Outline | null>();
  if (changed.size === 0) beforeCommit(() => markRepeats(db, changed));
  changes.set(Dexie.currentTransaction, changed.set(id, outline));
}

async function dropFigures(db: Database, ids: string[]): Promise<void> {
  // A restore to an empty phone has none to drop, and would ask thousands of times.
  if (ids.length === 1 || (await db.figures.limit(1).primaryKeys()).length > 0) await db.figures.bulkDelete(ids);
}

/** What lists and counts need of a game. */
interface Listing {
  summary: GameSummary;
  outline: Outline;
  isBegun: boolean;
  questions: number;
}

const listings = new WeakMap<Game, Listing>();

/** Worked out once for each game, so that a restore replays none that its preview has. */
export function listingOf(open: OpenGame): Listing {
  return getOrInsert(listings, open.game, () => {
    const summary = summarise(open);
    return {
      summary,
      outline: outlineOf(open, summary),
      isBegun: isBegun(open.state),
      questions: questionsIn(open.state),
    };
  });
}

/** Stores all that is worked out from these games. */
export async function putSummaries(db: Database, games: readonly OpenGame[]): Promise<void> {
  const summaries = games.map((open) => listingOf(open).summary);
  const outlines = games.map((open) => listingOf(open).outline);
  for (const outline of outlines) noteChange(db, outline.id, outline);
  // The statistics make figures again when they need them. Those of a game in play are never read.
  const ended = summaries.filter(({ status }) => status !== "playing").map(({ id }) => id);
  await Promise.all([
    db.summaries.bulkPut(summaries),
    db.outlines.bulkPut(outlines.map(storedOutline)),
    ended.length > 0 && dropFigures(db, ended),
  ]);
}

/** Call it in the `write` that read the games, so that none has changed since. */
export async function putFigures(db: Database, figures: readonly { id: string }[]): Promise<void> {
  await db.figures.bulkPut([...figures]);
}

/** For games that have only a summary. One that cannot be read gets its id alone, and so is not tried again. */
export async function addOutlines(db: Database, ids: readonly string[], games: readonly OpenGame[]): Promise<void> {
  const outlines = new Map(games.map((open) => [open.game.id, storedOutline(outlineOf(open))]));
  await db.outlines.bulkPut(ids.map((id) => outlines.get(id) ?? { id }));
}

export async function eraseSummaries(db: Database, ids: string[]): Promise<void> {
  for (const id of ids) noteChange(db, id, null);
  await Promise.all([db.summaries.bulkDelete(ids), db.outlines.bulkDelete(ids), db.figures.bulkDelete(ids)]);
}
