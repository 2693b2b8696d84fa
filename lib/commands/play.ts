// What is done during a game. The game screen loads this at once, so it must not bring in the merge.
import type { Author } from "../format";
import { type CardDeal, isDeal } from "../hearts";
import { sameJson } from "../json";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import { sharedNow } from "../platform/shared-time";
import {
  type Action,
  appendEntry,
  type Entry,
  entryFor,
  newMisfit,
  type OpenGame,
  readGame,
  withEntry,
} from "../protocol";
import { fail, ok } from "../result";
import { type Database, write } from "../storage/database";
import { type HeldDraft, storedDraft } from "../storage/drafts";
import { loadGame, type Saved } from "../storage/queries/games";
import { isWatched, sharesOfGames } from "../storage/rooms";
import { putGame } from "../storage/write-game";

/** Where an entry goes in the protocol: after all that is on screen, unless `after` names an earlier point. */
export interface Placement {
  /** An entry whose id is already there is not added again. */
  id?: string;
  after?: string[];
}

/** Keeps a half-entered deal over a reload, with the id that it will be saved under. */
export function holdDraft(gameId: string, draft: Omit<HeldDraft, "id">): HeldDraft {
  const held = { ...draft, id: newId() };
  storedDraft(gameId).set(held);
  return held;
}

export function dropDraft(gameId: string): void {
  storedDraft(gameId).set(undefined);
}

/** The placement has the held draft's id, so neither a retry nor a reload saves the deal twice. */
export function saveDeal(seen: OpenGame, deal: CardDeal, placement: Placement): Saved {
  return saveAction(seen, { type: "record", row: deal }, placement);
}

/** Makes the command for all else that one dialog or button adds to a protocol: an undo, a correction, an ending. */
export function actionCommand(): (seen: OpenGame, action: Action, placement?: Placement) => Saved {
  let unsaved: { action: Action; id: string } | null = null;
  return async (seen, action, placement) => {
    // A retry keeps its id, in case the write that failed reached the disk after all.
    if (!unsaved || !sameJson(unsaved.action, action)) unsaved = { action, id: newId() };
    const saved = await saveAction(seen, action, { id: unsaved.id, ...placement });
    if (saved.ok) unsaved = null;
    return saved;
  };
}

function saveAction(seen: OpenGame, action: Action, { id = newId(), after }: Placement): Saved {
  return saveEntry(seen.game.id, entryFor(seen, action, id, author(), after));
}

export function saveEntry(id: string, entry: Entry): Saved {
  return write((db) => addEntry(db, id, entry, author()));
}

/** Call it inside `write`. The stored game may have moved on since the entry's author saw it. */
export async function addEntry(db: Database, id: string, entry: Entry, by: Author): Saved {
  const [stored, shares] = await Promise.all([loadGame(db, id), sharesOfGames(db, [id])]);
  if (!stored.ok) return stored;
  if (await isWatched(db, stored.value.game, shares)) return fail({ kind: "watch-only" });
  const grown = readGame(appendEntry(stored.value.game, entry, by));
  if (!grown.ok) {
    // Reading it back only says "damaged". The replay says what is wrong with the entry.
    const replayed = withEntry(stored.value, entry, by);
    return replayed.ok ? grown : replayed;
  }
  const misfit = newMisfit(stored.value.state, grown.value.state);
  if (misfit) return fail(misfit);
  const saved = endedByClock(grown.value, entry, by);
  await putGame(db, saved, shares);
  return ok(saved);
}

/** Once the clock has run out, the deal that was in play is the last. */
function endedByClock(open: OpenGame, entry: Entry, by: Author): OpenGame {
  const isLate = (open.game.timer?.endsAt ?? Infinity) <= sharedNow();
  if (!isLate || open.state.status !== "playing" || entry.type !== "record" || !isDeal(entry.row)) return open;
  const ended = withEntry(open, entryFor(open, { type: "end", how: "finished" }, `${entry.id}-bell`, by), by);
  return ended.ok ? ended.value : open;
}
