import { canonicalJson, sameJson } from "../json";
import { fail, ok, type Result } from "../result";
import { byTime } from "./branches";
import { isDeleted } from "./game";
import { recordText } from "./raw-records";
import { type OpenGame, readGame, readRecordOf, type RecordError, type RecordList, type RecordOf } from "./read-record";
import type { Game } from "./records";

/** Two records share an id but cannot be copies of one game. */
export type MergeError = { kind: "different-games" };

/** The later edit. A dead heat goes by content, so that the order of merging never matters. */
export function laterEdit<T extends { editedAt: number }>(a: T, b: T): T {
  if (a.editedAt !== b.editedAt) return a.editedAt > b.editedAt ? a : b;
  return canonicalJson(a) >= canonicalJson(b) ? a : b;
}

/** Two copies of a game as one: the union of their logs, and the later edit of each part outside it. */
export function mergeGames(a: Game, b: Game): Result<Game, MergeError> {
  if (a.id !== b.id || a.firstDealer !== b.firstDealer || !sameJson(a.rules, b.rules)) {
    return fail({ kind: "different-games" });
  }
  const entries = new Map(a.log.map((entry) => [entry.id, entry]));
  for (const entry of b.log) {
    const known = entries.get(entry.id) ?? entry;
    // A save that was tried again keeps its id, but not its time.
    if (known !== entry && !sameJson({ ...known, at: 0 }, { ...entry, at: 0 }))
      return fail({ kind: "different-games" });
    entries.set(entry.id, known.at >= entry.at ? known : entry);
  }

  function later<T extends object>(part: keyof Game["editedAt"], pick: (game: Game) => T): T {
    const edit = (game: Game): { editedAt: number; value: T } => ({ editedAt: game.editedAt[part], value: pick(game) });
    return laterEdit(edit(a), edit(b)).value;
  }

  return ok({
    ...a,
    ...later("roster", ({ roster }) => ({ roster })),
    ...later("date", ({ date, time, eveningId }) => ({ date, time, eveningId })),
    ...later("deleted", ({ deletedAt }) => ({ deletedAt })),
    createdAt: Math.max(a.createdAt, b.createdAt),
    editedAt: {
      roster: Math.max(a.editedAt.roster, b.editedAt.roster),
      date: Math.max(a.editedAt.date, b.editedAt.date),
      deleted: Math.max(a.editedAt.deleted, b.editedAt.deleted),
    },
    log: [...entries.values()].sort(byTime),
  });
}

/** What becomes of a copy, given the record that is stored under its id. */
export type Merge<T> =
  | { kind: "same" }
  | { kind: "changed"; now: T; was?: T }
  | { kind: "copy-unreadable"; error: RecordError }
  | { kind: "stored-unreadable"; error: RecordError; copy: T }
  | { kind: "different-games"; error: MergeError | RecordError; copy: OpenGame };

function revived(game: Game): Game {
  if (!isDeleted(game)) return game;
  return { ...game, deletedAt: null, editedAt: { ...game.editedAt, deleted: game.editedAt.deleted + 1 } };
}

function mergeOpenGames(was: OpenGame, copy: OpenGame, revive: boolean): Merge<OpenGame> {
  const union = mergeGames(was.game, copy.game);
  const merged = union.ok && revive ? ok(revived(union.value)) : union;
  // Merging also sorts the log, which alone is no change.
  if (sameJson(merged, mergeGames(was.game, was.game))) return { kind: "same" };
  const now = merged.ok ? readGame(merged.value) : merged;
  return now.ok ? { kind: "changed", now: now.value, was } : { kind: "different-games", error: now.error, copy };
}

/** The one policy for every copy that arrives. `stored` is undefined if the id is free. */
export function mergeCopy<List extends RecordList>(
  list: List,
  stored: unknown,
  raw: unknown,
  revive = false,
): Merge<RecordOf<List>> {
  // The usual case on the phone that made a backup, and far cheaper than reading both.
  if (stored !== undefined && !revive && recordText(stored) === recordText(raw)) return { kind: "same" };
  const copy = readRecordOf(list, raw);
  if (!copy.ok) return { kind: "copy-unreadable", error: copy.error };
  if (stored === undefined) return { kind: "changed", now: copy.value };
  const was = readRecordOf(list, stored);
  if (!was.ok) return { kind: "stored-unreadable", error: was.error, copy: copy.value };
  const [old, other]: [RecordOf, RecordOf] = [was.value, copy.value];
  if ("game" in old || "game" in other) {
    return mergeOpenGames(old as OpenGame, other as OpenGame, revive) as Merge<RecordOf<List>>;
  }
  return sameJson(laterEdit(old, other), old) ? { kind: "same" } : { kind: "changed", now: copy.value, was: was.value };
}
