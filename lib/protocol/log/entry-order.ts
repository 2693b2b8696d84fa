import { compareStamps, type Stamp } from "../../format";
import { at, compareText, range } from "../../lists";
import { fail, ok, type Result } from "../../result";
import type { Action, Entry, Format1Entry, Game } from "../types";
import { type Branch, followLog, isTree } from "./format-1-forks";

/** An entry that can be played, of either format. */
export type Step = Action & {
  id: string;
  at: number;
  /** Null for a format 1 entry, which is everyone's. */
  by: string | null;
  clock: number;
  /** The keys that its numbers stand for. */
  who: string[];
  away?: number[];
  index: number;
  /** A bit for each step that its author had seen, by index, 32 to a number. */
  seen: number[];
  /** The undos in force that take it back. */
  undos: Step[];
};

export interface Steps {
  /** In an order that is the same on every phone, and has each step after all that it saw. */
  steps: Step[];
  byId: Map<string, Step>;
  /** What the next entry follows. */
  heads: string[];
  /** Whether each step saw all those before it. */
  inTurn: boolean;
  /** Empty unless format 1 entries alone disagree. The steps then end where the branches part. */
  branches: Branch[];
  /** Entries that follow one that has not arrived. */
  waiting: number;
  /** Whether some entry is from a newer version. Those that follow it wait. */
  needsUpdate: boolean;
}

export type LogError = { kind: "broken-log"; entry: string | null };

export function isFormat1(entry: Entry): entry is Format1Entry {
  return "parent" in entry;
}

export function saw(step: Pick<Step, "seen">, other: Step): boolean {
  return (((step.seen[other.index >> 5] ?? 0) >> (other.index & 31)) & 1) === 1;
}

/** Whether two steps were taken each unaware of the other. */
export function concurrent(a: Step, b: Step): boolean {
  return a !== b && !saw(a, b) && !saw(b, a);
}

export function isInForce(step: Step): boolean {
  return step.undos.length === 0;
}

/** The keys of the places that a game begins with. */
export function openingKeys(game: Pick<Game, "roster">): string[] {
  return range(game.roster.length).map(String);
}

export function byClock(a: Stamp & { id: string }, b: typeof a): number {
  return compareStamps(a, b) || compareText(a.id, b.id);
}

/** What someone has seen who has seen these steps. */
export function seenWith(steps: readonly Step[]): number[] {
  const [latest, ...others] = [...steps].sort((a, b) => b.index - a.index);
  const seen = latest?.seen.slice() ?? [];
  for (const step of others) step.seen.forEach((bits, word) => (seen[word] = (seen[word] ?? 0) | bits));
  for (const { index } of steps) {
    while (seen.length <= index >> 5) seen.push(0);
    seen[index >> 5] = at(seen, index >> 5) | (1 << (index & 31));
  }
  return seen;
}

/** Puts a log in order, and works out who had seen what. Wall time has no part in it. */
export function stepsOf(game: Game): Result<Steps, LogError> {
  const older = game.log.filter(isFormat1);
  const newer = game.log.flatMap((entry) => (isFormat1(entry) ? [] : [entry])).sort(byClock);
  const unique = new Set(game.log.map((entry) => entry.id)).size === game.log.length;
  if (!unique || !isTree(older)) return fail({ kind: "broken-log", entry: null });

  const path = followLog(older, newer.length > 0 ? new Set(newer.flatMap((entry) => entry.after)) : null);
  const keys = openingKeys(game);
  const steps: Step[] = [];
  const byId = new Map<string, Step>();
  const heads = new Set<string>();

  function add(
    entry: Action & Pick<Step, "id" | "at"> & Partial<Pick<Step, "by" | "clock" | "who">>,
    after: readonly (string | null)[],
  ): void {
    // A format 1 answer at the very start stands for no step, and is still known.
    const known = after.filter((id) => id !== null && path.standsFor.get(id) !== null);
    const parents = known.flatMap((id) => byId.get(path.standsFor.get(id ?? "") ?? id ?? "") ?? []);
    if (parents.length < known.length) return;
    const { by = null, clock = 0, who = keys } = entry;
    // A spread is several times slower here, as entries have many shapes.
    const step = Object.assign({}, entry, { by, clock, who, index: steps.length, seen: seenWith(parents), undos: [] });
    steps.push(step);
    byId.set(step.id, step);
    for (const parent of parents) heads.delete(parent.id);
    heads.add(step.id);
  }

  for (const entry of path.entries) add(entry, [entry.parent]);
  for (const entry of newer) if (entry.type !== "newer") add(entry, entry.after);
  for (const [duplicate, id] of path.standsFor) {
    const step = byId.get(id ?? "");
    if (step) byId.set(duplicate, step);
  }

  for (const step of [...steps].reverse()) {
    if (!("target" in step)) continue;
    const target = byId.get(step.target);
    if (!target || !saw(step, target)) return fail({ kind: "broken-log", entry: step.id });
    if (step.type === "undo" && isInForce(step)) target.undos.push(step);
  }

  const playable = newer.filter((entry) => entry.type !== "newer").length;
  return ok({
    steps,
    byId,
    heads: [...heads],
    inTurn: steps.slice(1).every((step, before) => saw(step, at(steps, before))),
    branches: path.branches,
    waiting: path.entries.length + playable - steps.length,
    needsUpdate: playable < newer.length,
  });
}
