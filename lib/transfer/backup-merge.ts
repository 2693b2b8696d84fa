import { sameJson } from "../json";
import { type Game, laterEdit, mergeGames, type OpenGame, readGame } from "../protocol";
import { fingerprint, idOf, type Reader, recordText } from "./raw-records";

/** What becomes of a record from a backup, given the one that has its id here. Nothing is ever dropped. */
export interface Meeting<T> {
  /** What the id stands for from now on, if that changes. */
  put?: T;
  /** What it stood for, if that could be read. */
  was?: T;
  /** The copy that has to give way: it is unreadable, or its place is held by a record from a newer version. */
  setAside?: { record: unknown };
  /** A record from a newer version, stored as it is under a free id. */
  tooNew?: true;
  /** Both are readable, but cannot be copies of one record. */
  clash?: T;
}

function meet<T>(read: Reader<T>, stored: unknown, raw: unknown, merge: (was: T, copy: T) => Meeting<T>): Meeting<T> {
  // The usual case on the phone that made the backup, and far cheaper than reading both.
  if (stored !== undefined && recordText(stored) === recordText(raw)) return {};
  const copy = read(raw);
  if (stored === undefined) {
    if (copy.ok) return { put: copy.value };
    return copy.error.kind === "too-new" && idOf(raw) !== undefined ? { tooNew: true } : { setAside: { record: raw } };
  }
  const was = read(stored);
  if (!copy.ok || (!was.ok && was.error.kind === "too-new")) return { setAside: { record: raw } };
  return was.ok ? merge(was.value, copy.value) : { put: copy.value, setAside: { record: stored } };
}

export function meetGame(stored: unknown, raw: unknown): Meeting<OpenGame> {
  return meet(readGame, stored, raw, (was, copy) => {
    const merged = mergeGames(was.game, copy.game);
    // Merging also sorts the log, which alone is no change.
    if (sameJson(merged, mergeGames(was.game, was.game))) return {};
    const open = merged.ok ? readGame(merged.value) : merged;
    return open.ok ? { was, put: open.value } : { clash: copy };
  });
}

/** For players, evenings and house rules, where the later edit wins. */
export function meetEdited<T extends { editedAt: number }>(read: Reader<T>, stored: unknown, raw: unknown): Meeting<T> {
  return meet(read, stored, raw, (was, copy) => (sameJson(laterEdit(was, copy), was) ? {} : { was, put: copy }));
}

/** A game that clashes with the one here, under an id of its own. Restoring it again gives the same id. */
export function asSeparateGame(game: Game): Game {
  return { ...game, id: `copy-${fingerprint(game)}` };
}
