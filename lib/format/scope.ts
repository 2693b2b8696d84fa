/** A record belongs to one group, or to none. */
export interface Filed {
  groupId?: string | null;
}

/** Not an id: those have no stars. */
export const EVERYTHING = "*";

/** What is being looked at: a group by its id, `EVERYTHING` on this phone, or with null what belongs to no group. */
export type Scope = string | null;

export function groupOf({ groupId }: Filed): string | null {
  return groupId ?? null;
}

export function isIn(scope: Scope, record: Filed): boolean {
  return scope === EVERYTHING || groupOf(record) === scope;
}

/** A new record as one of a group's. Only a game can move later, by `withGroup`. */
export function filed<T extends Filed>(record: T, groupId: string | null): T {
  return groupId === null ? record : { ...record, groupId };
}
