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
  for (const entry of found) found.push(...(children.get(entry.id) ?? []));
  return found;
}

/** Whether ids are unique and every entry hangs, through its parents, from the start of the game. */
export function isTree(log: readonly Entry[]): boolean {
  if (new Set(log.map((entry) => entry.id)).size !== log.length) return false;
  const children = groupBy(log, (entry) => entry.parent);
  return withDescendants(children, children.get(null) ?? []).length === log.length;
}

/**
 * The log without the branches that were dropped. A branch that has grown since is not covered by the old answer,
 * so the table is asked again and no deal goes unseen.
 */
function liveEntries(log: readonly Entry[]): readonly Entry[] {
  const dropped = new Set(log.flatMap((entry) => (entry.type === "settle" ? entry.drops : [])));
  if (dropped.size === 0) return log;
  const parents = new Map(log.map((entry) => [entry.id, entry.parent]));
  const inner = new Set(parents.values());
  const live = new Set(log.map((entry) => entry.id).filter((id) => !inner.has(id) && !dropped.has(id)));
  for (const id of live) live.add(parents.get(id) ?? id);
  return log.filter((entry) => live.has(entry.id));
}

function branchesOf(children: Children, rivals: Entry[][]): Branch[] {
  const leaves = rivals.map((twins) =>
    withDescendants(children, twins)
      .map((entry) => entry.id)
      .filter((id) => !children.has(id)),
  );
  return rivals.map((twins, index) => ({
    tip: at(twins, 0).id,
    drops: leaves.filter((_, other) => other !== index).flat(),
  }));
}

/** Walks the log from its start. The order in which the entries are stored does not matter. */
export function followLog(log: readonly Entry[]): Path {
  const children = groupBy([...liveEntries(log)].sort(byTime), (entry) => entry.parent);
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
    const rivals = next.length === 1 ? [next] : [...groupBy(next.sort(byTime), meaningOf).values()];
    if (rivals.length > 1) return { entries, head, branches: branchesOf(children, rivals) };

    const first = at(next, 0);
    for (const twin of next) standsFor.set(twin.id, first.id);
    entries.push(first);
    here = next.map((twin) => twin.id);
  }
}
