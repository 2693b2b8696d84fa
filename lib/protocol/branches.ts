import { canonicalJson } from "../json";
import { at, compareText, groupBy } from "../lists";
import type { Entry } from "./records";

/** One way on from a fork. */
export interface Branch {
  /** The entry to hang an answer from. */
  tip: string;
  /** The last entries of the other branches: what a `settle` drops to choose this one. */
  drops: string[];
}

/** The line of entries that counts. It stops short of a fork that nobody has settled. */
export interface Path {
  /** In order, with equal entries once, and with targets that name entries of this list. */
  entries: Entry[];
  /** The parent of the next entry. */
  head: string | null;
  /** Empty unless the log forks at `head`. */
  branches: Branch[];
}

type Children = Map<string | null, Entry[]>;

export function byTime(a: Entry, b: Entry): number {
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
  twins: Entry[];
  leaves: string[];
  /** The leaves that answers within this version have dropped. */
  drops: string[];
}

function rivalOf(children: Children, twins: Entry[]): Rival {
  const entries = withDescendants(children, twins);
  return {
    twins,
    leaves: entries.map((entry) => entry.id).filter((id) => !children.has(id)),
    drops: entries.flatMap((entry) => (entry.type === "settle" ? entry.drops : [])),
  };
}

/**
 * The versions that no answer has ruled out. A version goes whole or not at all: one that has grown since is not
 * covered by the old answer, so the table is asked again and no deal goes unseen.
 */
function rivalsAmong(children: Children, next: Entry[]): Rival[] {
  const rivals = [...groupBy(next.sort(byTime), meaningOf).values()].map((twins) => rivalOf(children, twins));
  const dropped = new Set(rivals.flatMap((rival) => rival.drops));
  const standing = rivals.filter((rival) => rival.leaves.some((id) => !dropped.has(id)));
  return standing.length > 0 ? standing : rivals;
}

function branchesOf(rivals: readonly Rival[]): Branch[] {
  return rivals.map((rival) => ({
    tip: at(rival.twins, 0).id,
    drops: rivals.flatMap((other) => (other === rival ? [] : other.leaves)),
  }));
}

/** Walks the log from its start. The order in which the entries are stored does not matter. */
export function followLog(log: readonly Entry[]): Path {
  const children = groupBy([...log].sort(byTime), (entry) => entry.parent);
  const standsFor = new Map<string, string>();
  const entries: Entry[] = [];
  let here: (string | null)[] = [null];

  for (;;) {
    const next: Entry[] = [];
    for (const id of here) {
      for (const entry of children.get(id) ?? []) {
        // An answer takes no place in the line, so it cannot itself fork from a deal saved meanwhile.
        if (entry.type === "settle") here.push(entry.id);
        else next.push("target" in entry ? { ...entry, target: standsFor.get(entry.target) ?? entry.target } : entry);
      }
    }
    const head = here.at(-1) ?? null;
    if (next.length === 0) return { entries, head, branches: [] };
    const agreed = next.length === 1 || new Set(next.map(meaningOf)).size === 1;
    const rivals = agreed ? [] : rivalsAmong(children, next);
    if (rivals.length > 1) return { entries, head, branches: branchesOf(rivals) };

    const twins = rivals[0]?.twins ?? next.sort(byTime);
    const first = at(twins, 0);
    for (const twin of twins) standsFor.set(twin.id, first.id);
    entries.push(first);
    here = twins.map((twin) => twin.id);
  }
}
