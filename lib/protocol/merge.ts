import { canonicalJson, sameJson } from "../json";
import { fail, ok, type Result } from "../result";
import { byTime } from "./branches";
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
    // A link may carry coarser times than the phone that it came from, so times alone are no disagreement.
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
