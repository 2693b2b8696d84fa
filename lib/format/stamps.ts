import { canonicalJson, sameJson } from "../json";
import { compareText, groupBy } from "../lists";

/** Orders edits: one that was made after seeing another has the higher clock. `by` is a phone's id. */
export interface Stamp {
  clock: number;
  by: string;
}

/** The phone that writes something down, and the time there. The time is only ever shown. */
export interface Author {
  phone: string;
  /** Blank unless the phone has chosen one. */
  phoneName: string;
  now: number;
}

/** A record whose fields are edited and merged one by one. */
export interface Edited<Field extends string> {
  /** When it was made, or last edited in format 1. It decides between fields that have no stamp. */
  editedAt: number;
  edits?: Partial<Record<Field, Stamp>>;
}

export function nextStamp(seen: Stamp | undefined, phone: string): Stamp {
  return { clock: (seen?.clock ?? 0) + 1, by: phone };
}

/** A value with what is known of its last edit: a stamp, or only a format 1 time. */
export interface Claim<T> {
  value: T;
  stamp: Stamp | undefined;
  time: number;
}

/** A stamp beats a time, and a dead heat goes by content, so that the order of merging never matters. */
export function later<T>(a: Claim<T>, b: Claim<T>): Claim<T> {
  const byStamp = (a.stamp?.clock ?? -1) - (b.stamp?.clock ?? -1) || compareText(a.stamp?.by ?? "", b.stamp?.by ?? "");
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

/** Two copies as one, with the later edit of each field. Anything else is as `own` has it. */
export function mergeFields<Field extends string, T extends Edited<Field> & Record<Field, unknown>>(
  own: T,
  other: T,
  fields: readonly Field[],
): T {
  const merged = { ...own, editedAt: Math.max(own.editedAt, other.editedAt) };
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
