import Dexie from "dexie";
import { sameJson } from "../json";
import { type GameSummary, type OpenGame, summarise } from "../protocol";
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
    other.repeat !== undefined || games.some((game) => game.id !== other.id && other.people && !areTwo(game, other));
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

/** Stores all that is worked out from these games. */
export async function putSummaries(db: Database, games: readonly OpenGame[]): Promise<void> {
  const summaries = games.map(summarise);
  const outlines = games.map((open, index) => outlineOf(open, summaries[index]));
  for (const outline of outlines) noteChange(db, outline.id, outline);
  // The statistics make figures again when they need them. Those of a game in play are never read.
  const ended = summaries.filter(({ status }) => status !== "playing").map(({ id }) => id);
  await Promise.all([
    db.summaries.bulkPut(summaries),
    db.outlines.bulkPut(outlines.map(storedOutline)),
    ended.length > 0 && db.figures.bulkDelete(ended),
  ]);
}

/** Keeps figures that were worked out from these stored games, but not for one that has changed since. */
export async function keepFigures(
  db: Database,
  made: readonly { game: unknown; figures: { id: string } }[],
): Promise<void> {
  const now = await db.games.bulkGet(made.map(({ figures }) => figures.id));
  await db.figures.bulkPut(made.filter(({ game }, index) => sameJson(game, now[index])).map(({ figures }) => figures));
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
