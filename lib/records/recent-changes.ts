import { compareStamps, fingerprint, type PastEdit, type Remembering } from "../format";
import { sameJson } from "../json";
import { at, groupBy } from "../lists";
import { type Entry, type Game, isDeleted, isFormat1, isMovedOut, phoneNameOf } from "../protocol";
import type { RecordList } from "./read-record";
import { IMPORT } from "./repeats/outline";

// A group's recent changes are read off its records, so a phone that joins later has the same list.

interface Made {
  /** The same on every phone. */
  key: string;
  by: string;
  /** What that phone called itself then. */
  name: string | null;
  at: number;
  /** False once it has been undone, or replaced by a later change. */
  stands: boolean;
}

export type EditedList = Exclude<RecordList, "evenings">;
const LOGGED = ["correct", "remove", "insert", "undo", "reopen"] as const;

/** Something that a member did. `ids` are its records: several if one act changed many games. */
export type GroupChange = Made & { ids: string[] } & (
    | { kind: "deleted" | "put-back" | "moved-in" | "moved-out" | "imported" }
    | { kind: "entry"; entry: string; type: (typeof LOGGED)[number] }
    | { kind: "field"; list: EditedList; edit: PastEdit }
  );

export function isOwnMove({ kind, by }: GroupChange, phone: string): boolean {
  return kind === "moved-in" && by === phone;
}

/** A record with a history, as far as this needs to know it. */
export type Remembered = Remembering & { id: string };

/** What a record now has in a field that its history names. */
export function valueNow(record: Remembered | Game, field: string): unknown {
  if (!("log" in record)) return new Map(Object.entries(record)).get(field);
  if (field === "date") return { date: record.date, time: record.time };
  const person = record.renamed?.find(({ key }) => field === `place ${key}`);
  return person && { playerId: person.playerId, name: person.name };
}

function madeBy(id: string, { field, clock, beyond, by, name, at }: PastEdit): Omit<Made, "stands"> {
  return { key: [id, field, clock, beyond, by].join(" "), by, name: name ?? null, at };
}

/** Of several edits that left the same value, only the last still stands. */
function isLastTo({ history = [] }: Remembering, edit: PastEdit): boolean {
  return !history.some(
    (other) => other.field === edit.field && compareStamps(other, edit) > 0 && sameJson(other.to, edit.to),
  );
}

export function fieldChangesIn(list: EditedList, record: Remembered | Game): GroupChange[] {
  return (record.history ?? []).map((edit): GroupChange => {
    const made = { ...madeBy(record.id, edit), ids: [record.id] };
    const isDeletion = "log" in record && edit.field === "deleted";
    const stands =
      isLastTo(record, edit) && sameJson(isDeletion ? isDeleted(record) : valueNow(record, edit.field), edit.to);
    if (isDeletion) return { ...made, stands, kind: edit.to ? "deleted" : "put-back" };
    return { ...made, stands, kind: "field", list, edit };
  });
}

/** The ids of the entries that an undo has taken back. The log has each entry after those that it saw. */
function undoneIn(log: readonly Entry[]): Set<string> {
  const undone = new Set<string>();
  for (const entry of [...log].reverse()) if (entry.type === "undo" && !undone.has(entry.id)) undone.add(entry.target);
  return undone;
}

/** The id under which a group gets back a game that a member moved out. */
export function returnedId({ id, groupEdit }: Game): string {
  return fingerprint([id, groupEdit?.clock]);
}

/** Whether a stored game is worth reading for `gameChangesIn`. Most were only played. */
export function mayHaveChanges(raw: unknown): boolean {
  const { history, deletedEdit, groupEdit, source, log } = Object(raw) as Partial<Game>;
  if (history ?? deletedEdit ?? groupEdit?.at ?? groupEdit?.gone ?? source) return true;
  return Array.isArray(log) && log.some((entry: Entry | null) => LOGGED.some((type) => type === entry?.type));
}

function stampedChangesIn(game: Game, others: ReadonlySet<string>): GroupChange[] {
  const { id, log, groupEdit, deletedEdit, deletedAt, source } = game;
  // A table that never got a deal comes and goes by itself.
  if (!log.some((entry) => "row" in entry || entry.type === "carry")) return [];
  const made = (what: string, by: string, at: number, stands: boolean): Made & { ids: string[] } => ({
    key: `${id} ${what}`,
    ids: [id],
    name: phoneNameOf(game, by),
    by,
    at,
    stands,
  });
  const isHere = !isDeleted(game);
  const changes: GroupChange[] = [];

  const importer = log.flatMap((entry) => (isFormat1(entry) ? [] : entry.by))[0];
  if (groupEdit?.gone === undefined && groupEdit?.at !== undefined) {
    changes.push({ ...made("in", groupEdit.by, groupEdit.at, isHere), kind: "moved-in" });
  } else if (source && importer) changes.push({ ...made("in", importer, source.at, isHere), kind: "imported" });

  const undone = undoneIn(log);
  for (const entry of log) {
    const type = LOGGED.find((each) => each === entry.type);
    if (!type || isFormat1(entry)) continue;
    changes.push({
      ...made(entry.id, entry.by, entry.at, !undone.has(entry.id)),
      kind: "entry",
      entry: entry.id,
      type,
    });
  }
  changes.push(...fieldChangesIn("games", game));

  // A deletion from format 2, or from a phone that has since erased the game, comes with no history.
  const isListed = game.history?.some((edit) => edit.field === "deleted" && compareStamps(edit, deletedEdit) === 0);
  if (deletedEdit && deletedAt !== null && !isListed)
    changes.push({ ...made("deleted", deletedEdit.by, deletedAt, !isHere), kind: "deleted" });
  if (groupEdit?.gone === undefined || !isMovedOut(game)) return changes;

  // Once the group has its copy, that one lists what was done before.
  const isBack = others.has(returnedId(game));
  const out = made("out", groupEdit.by, groupEdit.at ?? groupEdit.gone, !isBack);
  return [
    ...(isBack ? [] : changes.filter(({ kind }) => kind === "entry" || kind === "field")),
    { ...out, kind: "moved-out" },
  ];
}

/** What has been done to one of a group's games, other than playing it. `others` has the ids of the group's games. */
export function gameChangesIn(game: Game, others: ReadonlySet<string>): GroupChange[] {
  // An import, and its undoing, are stamped with no phone. A paper result that was undone at once is nobody's change.
  const by = game.source?.by;
  return stampedChangesIn(game, others).flatMap((change) =>
    change.by !== IMPORT ? change : by ? { ...change, by, name: phoneNameOf(game, by) } : [],
  );
}

/** Newest first, with what one act did to many games as one change. */
export function newestFirst(changes: readonly GroupChange[]): GroupChange[] {
  const acts = groupBy(changes, (change) =>
    change.kind === "entry" || change.kind === "field" ? change.key : [change.kind, change.by, change.at].join(" "),
  );
  return [...acts]
    .map(([key, parts]) => ({
      ...at(parts, 0),
      key,
      ids: parts.flatMap(({ ids }) => ids),
      stands: parts.some(({ stands }) => stands),
    }))
    .reverse()
    .sort((a, b) => b.at - a.at);
}
