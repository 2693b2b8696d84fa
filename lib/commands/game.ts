import type { Draft } from "../entry";
import type { CardDeal } from "../hearts";
import { sameJson } from "../json";
import { newId } from "../platform/ids";
import {
  type Action,
  appendEntry,
  editTime,
  type Entry,
  type Game,
  lastPlayedAt,
  newGame,
  nextSetup,
  type OpenGame,
  type Player,
  summarise,
  withEntry,
} from "../protocol";
import { ok, type Result } from "../result";
import { type Database, write } from "../storage/database";
import { type HeldDraft, storedDraft } from "../storage/drafts";
import { loadGame, type Saved, type SaveError } from "../storage/games";
import { changeGame, eraseRecords, mergeInGame } from "../storage/write";

/** Where an entry goes in the protocol. An entry whose id is already there is not added again. */
export interface Slot {
  id?: string;
  parent: string | null;
}

/** Keeps a half-entered deal over a reload, with the id that it will be saved under. */
export function holdDraft(gameId: string, draft: Draft, seen: number): HeldDraft {
  const held = { draft, id: newId(), seen };
  storedDraft(gameId).set(held);
  return held;
}

export function dropDraft(gameId: string): void {
  storedDraft(gameId).set(undefined);
}

/** The slot has the held draft's id, so neither a retry nor a reload saves the deal twice. */
export function saveDeal(gameId: string, deal: CardDeal, slot: Slot): Saved {
  return saveEntry(gameId, { type: "record", row: deal, id: newId(), at: Date.now(), ...slot });
}

/** Makes the command for all else that one dialog or button adds to a protocol: an undo, a correction, an ending. */
export function actionCommand(): (gameId: string, action: Action, slot: Slot) => Saved {
  let unsaved: { action: Action; id: string } | null = null;
  return async (gameId, action, slot) => {
    // A retry keeps its id, in case the write that failed reached the disk after all.
    if (!unsaved || !sameJson(unsaved.action, action)) unsaved = { action, id: newId() };
    const saved = await saveEntry(gameId, { ...action, id: unsaved.id, at: Date.now(), ...slot });
    if (saved.ok) unsaved = null;
    return saved;
  };
}

export function saveEntry(id: string, entry: Entry): Saved {
  return write((db) => addEntry(db, id, entry));
}

/** Call it inside `write`. */
export async function addEntry(db: Database, id: string, entry: Entry): Saved {
  const grown = await changeGame(db, id, (game) => appendEntry(game, entry));
  const stored = grown.ok ? null : await loadGame(db, id);
  // Reading it back only says "damaged". The replay says what is wrong with the entry.
  const replayed = stored?.ok ? withEntry(stored.value.game, entry) : null;
  return replayed?.ok === false ? replayed : grown;
}

/** Stores a game together with those of its players who are new. */
export function addGame(game: Game, players: readonly Player[]): Saved {
  return write((db) => mergeInGame(db, game, players));
}

/** Makes the command for one Play again button. However often it is tried, it stores one game. */
export function playAgainCommand(): (last: OpenGame) => Saved {
  const id = newId();
  return (last) => addGame(newGame({ ...nextSetup(last), id, now: Date.now() }), []);
}

/** Moves a game to the recently deleted, or back. */
export function setDeleted(id: string, deleted: boolean, now = Date.now()): Saved {
  return write((db) =>
    changeGame(db, id, (game) => {
      const time = editTime(Math.max(game.editedAt.deleted, lastPlayedAt(game)), now);
      return { ...game, deletedAt: deleted ? time : null, editedAt: { ...game.editedAt, deleted: time } };
    }),
  );
}

/** Drops a game that never had a deal. One that has just got a deal, from another tab, is left alone. */
export async function dropIfEmpty(id: string): Promise<Result<void, SaveError>> {
  const dropped = await write(async (db) => {
    const stored = await loadGame(db, id);
    if (stored.ok && summarise(stored.value).shelf === "empty") await eraseRecords(db, { games: [id] });
    return ok(undefined);
  });
  if (dropped.ok) dropDraft(id);
  return dropped;
}
