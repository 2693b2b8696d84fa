import { canonicalJson, sameJson } from "../json";
import { compareText, groupBy } from "../lists";
import type { Filed } from "./scope";

/** Orders edits: one that was made after seeing another has the higher clock. `by` is a phone's id. */
export interface Stamp {
  clock: number;
  /** Goes on counting, in decimal digits, once a faulty phone has put the clock at its highest. */
  beyond?: string;
  by: string;
}

/** The phone that writes something down, and the time there. The time is only ever shown. */
export interface Author {
  phone: string;
  /** Blank unless the phone has chosen one. */
  phoneName: string;
  now: number;
}

/** An edit that a group's record remembers, so that any member can see it and take it back. */
export interface PastEdit extends Stamp {
  field: string;
  /** What the phone called itself, if anything. */
  name?: string;
  at: number;
  /** Unchecked, until one is put into a record again. */
  was: unknown;
  to: unknown;
}

export interface Remembering {
  history?: PastEdit[];
}

/** A record whose fields are edited and merged one by one. */
export interface Edited<Field extends string> extends Remembering {
  /** When it was made, or last edited in format 1. It decides between fields that have no stamp. */
  editedAt: number;
  edits?: Partial<Record<Field, Stamp>>;
}

export function nextStamp(seen: Stamp | undefined, phone: string): Stamp {
  const { clock = 0, beyond = "0" } = seen ?? {};
  if (clock < Number.MAX_SAFE_INTEGER) return { clock: clock + 1, by: phone };
  return { clock, beyond: String(BigInt(beyond) + 1n), by: phone };
}

/** Zero for edits that are equally late, whoever made them. Any stamp is later than none. */
export function compareClocks(a: Stamp | undefined, b: Stamp | undefined): number {
  const [one, other] = [a?.beyond ?? "", b?.beyond ?? ""];
  return (a?.clock ?? -1) - (b?.clock ?? -1) || one.length - other.length || compareText(one, other);
}

export function compareStamps(a: Stamp | undefined, b: Stamp | undefined): number {
  return compareClocks(a, b) || compareText(a?.by ?? "", b?.by ?? "");
}

/** A stamp that is later than all of these. */
export function stampAfter(seen: readonly Stamp[], phone: string): Stamp {
  const latest = seen.reduce((most, stamp) => (compareClocks(stamp, most) > 0 ? stamp : most), { clock: 0, by: phone });
  return nextStamp(latest, phone);
}

/** A value with what is known of its last edit: a stamp, or only a format 1 time. */
export interface Claim<T> {
  value: T;
  stamp: Stamp | undefined;
  time: number;
}

/** A stamp beats a time, and a dead heat goes by content, so that the order of merging never matters. */
export function later<T>(a: Claim<T>, b: Claim<T>): Claim<T> {
  const byStamp = compareStamps(a.stamp, b.stamp);
  const order =
    byStamp || (a.stamp ? 0 : a.time - b.time) || compareText(canonicalJson(a.value), canonicalJson(b.value));
  return order >= 0 ? a : b;
}

/** The latest edit for each key, in the order of the keys. */
export function latestOf<T extends Stamp>(edits: readonly T[], keyOf: (edit: T) => string): T[] {
  const claim = (edit: T): Claim<T> => ({ value: edit, stamp: edit, time: 0 });
  return [...groupBy(edits, keyOf)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, rivals]) => rivals.map(claim).reduce(later).value);
}

/** The latest of some versions of one value, if there is any. */
export function lastOf<T extends Stamp>(versions: readonly (T | undefined)[]): T | undefined {
  return latestOf(
    versions.filter((version) => version !== undefined),
    () => "",
  )[0];
}

/** How many edits of one field a record remembers. */
const REMEMBERED = 30;

/** All that some copies remember, with each field's edits from the oldest. */
export function mergeHistories(copies: readonly Remembering[]): Remembering {
  const edits = latestOf(
    copies.flatMap(({ history = [] }) => history),
    ({ field, clock, beyond, by }) => [field, clock, beyond, by].join(" "),
  );
  const fields = [...groupBy(edits, ({ field }) => field).values()];
  return edits.length > 0 ? { history: fields.flatMap((own) => own.sort(compareStamps).slice(-REMEMBERED)) } : {};
}

/** The record with one more edit in its history. */
export function remembering<T extends Remembering>(
  record: T,
  edit: Omit<PastEdit, "at" | "name">,
  { phoneName, now }: Author,
): T {
  const history = [{ ...edit, at: now, ...(phoneName && { name: phoneName }) }];
  return { ...record, ...mergeHistories([record, { history }]) };
}

/** The record after an edit. Only a field that really changes is stamped, so a mere Save overrules nobody. */
export function edited<Field extends string, T extends Edited<Field>>(
  record: T,
  changes: Partial<Pick<T, Field & keyof T>>,
  phone: string,
): T {
  const fields = (Object.keys(changes) as (Field & keyof T)[]).filter(
    (field) => changes[field] !== undefined && !sameJson(changes[field], record[field]),
  );
  if (fields.length === 0) return record;
  const stamps = fields.map((field) => [field, nextStamp(record.edits?.[field], phone)] as const);
  const values = fields.map((field) => [field, changes[field]] as const);
  return { ...record, ...Object.fromEntries(values), edits: { ...record.edits, ...Object.fromEntries(stamps) } };
}

/** As `edited`, for what a person does. A group's record also remembers who changed what. */
export function editedBy<Field extends string, T extends Edited<Field> & Filed>(
  record: T,
  changes: Partial<Pick<T, Field & keyof T>>,
  author: Author,
  groupId = record.groupId,
): T {
  const now = edited(record, changes, author.phone);
  if (!groupId) return now;
  return (Object.keys(changes) as (Field & keyof T)[]).reduce((all, field) => {
    const [stamp, was, to] = [now.edits?.[field], record[field], now[field]];
    return stamp && was !== to ? remembering(all, { ...stamp, field, was, to }, author) : all;
  }, now);
}

/** Whether saving `wanted` would replace an edit that has come since the record was `seen`. */
export function overwrites<T extends object>(seen: T, now: T, wanted: Partial<T>): boolean {
  return (Object.keys(wanted) as (keyof T)[]).some(
    (field) =>
      !sameJson(now[field], seen[field]) && [seen, now].every((record) => !sameJson(record[field], wanted[field])),
  );
}

/** Two copies as one, with the later edit of each field. Anything else is as `own` has it. */
export function mergeFields<Field extends string, T extends Edited<Field> & Record<Field, unknown>>(
  own: T,
  other: T,
  fields: readonly Field[],
): T {
  const merged = { ...own, ...mergeHistories([own, other]), editedAt: Math.max(own.editedAt, other.editedAt) };
  for (const field of fields) {
    const claim = (record: T): Claim<unknown> => ({
      value: record[field],
      stamp: record.edits?.[field],
      time: record.editedAt,
    });
    const { value, stamp } = later(claim(own), claim(other));
    Object.assign(merged, { [field]: value }, stamp && { edits: { ...merged.edits, [field]: stamp } });
  }
  return merged;
}
