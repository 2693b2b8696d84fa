import { canonicalJson } from "../../json";
import { at, compareText, groupBy } from "../../lists";
import type { Format1Entry as Entry } from "../types";

/** One way on from a fork. */
export interface Branch {
  /** The entry to hang an answer from. */
  tip: string;
  /** The last entries of the other branches: what a `settle` drops to choose this one. */
  drops: string[];
}

/** The line of entries that counts. It stops short of a fork that nobody has settled. */
export interface Path {
  /** In order, with equal entries once, and with parents and targets that name entries of this list. */
  entries: Entry[];
  /** The entry of the list that stands for each duplicate, and for each answer. */
  standsFor: Map<string, string | null>;
  /** The parent of the next entry. */
  head: string | null;
  /** Empty unless the log forks at `head`. */
  branches: Branch[];
}

type Children = Map<string | null, Entry[]>;

export function byTime(a: { at: number; id: string }, b: { at: number; id: string }): number {
  return a.at - b.at || compareText(a.id, b.id);
}

/** What an entry says, apart from who wrote it down and when. */
function meaningOf(entry: Entry): string {
  return canonicalJson({ ...entry, id: undefined, parent: undefined, at: undefined });
}

function withDescendants(children: Children, roots: readonly Entry[]): Entry[] {
  const found = [...roots];
  for (const entry of found) for (const child of children.get(entry.id) ?? []) found.push(child);
  return found;
}

/** Whether ids are unique and every entry hangs, through its parents, from the start of the game. */
export function isTree(log: readonly Entry[]): boolean {
  if (new Set(log.map((entry) => entry.id)).size !== log.length) return false;
  const children = groupBy(log, (entry) => entry.parent);
  return withDescendants(children, children.get(null) ?? []).length === log.length;
}

/** One version of what came next at a fork, with all that was written after it. */
interface Rival {
  /** Equal entries, from different copies. */
  duplicates: Entry[];
  leaves: string[];
  /** The leaves that answers within this version have dropped. */
  drops: string[];
  ids: string[];
}

function rivalOf(children: Children, duplicates: Entry[]): Rival {
  const entries = withDescendants(children, duplicates);
  return {
    duplicates,
    ids: entries.map((entry) => entry.id),
    leaves: entries.map((entry) => entry.id).filter((id) => !children.has(id)),
    drops: entries.flatMap((entry) => (entry.type === "settle" ? entry.drops : [])),
  };
}

/**
 * The versions that no answer has ruled out. A version goes whole or not at all: one that has grown since is not
 * covered by the old answer, so the table is asked again and no deal goes unseen.
 */
function rivalsAmong(children: Children, next: Entry[], builtOn: ReadonlySet<string> | null): Rival[] {
  const rivals = [...groupBy(next.sort(byTime), meaningOf).values()].map((duplicates) => rivalOf(children, duplicates));
  const dropped = new Set(rivals.flatMap((rival) => rival.drops));
  const standing = rivals.filter(
    (rival) => rival.leaves.some((id) => !dropped.has(id)) || rival.ids.some((id) => builtOn?.has(id)),
  );
  return standing.length > 0 ? standing : rivals;
}

function branchesOf(rivals: readonly Rival[]): Branch[] {
  return rivals.map((rival) => ({
    tip: at(rival.duplicates, 0).id,
    drops: rivals.flatMap((other) => (other === rival ? [] : other.leaves)),
  }));
}

/**
 * Walks the format 1 entries from the start, in whatever order they are stored. `builtOn` is what format 2 entries have
 * seen, or null if there are none. With such entries, a fork stops nothing: its branches go on side by side.
 */
export function followLog(log: readonly Entry[], builtOn: ReadonlySet<string> | null): Path {
  const children = groupBy([...log].sort(byTime), (entry) => entry.parent);
  const path: Path = { entries: [], standsFor: new Map(), head: null, branches: [] };
  const { entries, standsFor } = path;
  const tips: (string | null)[][] = [[null]];

  for (const here of tips) {
    const parent = here[0] ?? null;
    const next: Entry[] = [];
    for (const id of here) {
      for (const entry of children.get(id) ?? []) {
        // An answer takes no place in the line, so it cannot itself fork from a deal saved meanwhile.
        if (entry.type === "settle") {
          here.push(entry.id);
          standsFor.set(entry.id, parent);
        } else next.push("target" in entry ? { ...entry, target: standsFor.get(entry.target) ?? entry.target } : entry);
      }
    }
    path.head = here.at(-1) ?? null;
    if (next.length === 0) continue;
    const agreed = next.length === 1 || new Set(next.map(meaningOf)).size === 1;
    const rivals = agreed ? [] : rivalsAmong(children, next, builtOn);
    if (rivals.length > 1 && !builtOn) return { ...path, branches: branchesOf(rivals) };

    for (const duplicates of agreed ? [next.sort(byTime)] : rivals.map((rival) => rival.duplicates)) {
      const first = at(duplicates, 0);
      for (const duplicate of duplicates) standsFor.set(duplicate.id, first.id);
      entries.push(first.parent === parent ? first : { ...first, parent });
      tips.push(duplicates.map((duplicate) => duplicate.id));
    }
  }
  return path;
}
