import * as z from "zod/mini";
import { EVERYTHING, type Filed } from "../../format";
import { compareText } from "../../lists";
import { nameKey } from "../../names";
import { localValue } from "../../platform/local-value";
import { type Group, readGroup, RECORD_LISTS, type RecordList } from "../../records";
import { successes } from "../../result";
import type { Database } from "../database";
import { loadMemberships } from "../rooms";

/** The group that the last game here was started in, and that the next one goes to. */
export const lastGroup = localValue<string | null>("last-group", z.nullable(z.string()), null);

/** What History and Players show: a group's id, or `EVERYTHING`. */
export const shownGroup = localValue("shown-group", z.string(), EVERYTHING);

export interface KnownGroup extends Pick<Group, "id" | "name"> {
  /** Whether this phone may only watch it. */
  watching: boolean;
}

/** The groups on this phone, by name. */
export async function loadGroups(db: Database): Promise<KnownGroup[]> {
  const records = successes((await db.groups.toArray()).map(readGroup));
  const memberships = records.length > 0 ? await loadMemberships(db) : [];
  const groups = records.map(({ id, name }) => ({
    id,
    name,
    watching: memberships.some((each) => each.id === id && each.watching),
  }));
  return groups.sort((a, b) => compareText(nameKey(a.name), nameKey(b.name)));
}

/** The ids of a group's games, deleted ones too, oldest first. */
export function gameIdsOf(db: Database, groupId: string): Promise<string[]> {
  return db.summaries.where("[groupId+order]").between([groupId, ""], [groupId, "~"]).primaryKeys();
}

/** A group's lists other than games, its own record first. */
export const GROUP_LISTS = ["groups", ...RECORD_LISTS.filter((list) => list !== "games" && list !== "groups")] as const;

/** The ids of a group's other records, readable or not. */
export async function recordIdsOf(
  db: Database,
  list: Exclude<RecordList, "games">,
  groupId: string,
): Promise<string[]> {
  if (list === "groups") return [groupId];
  const records = (await db[list].toArray()) as (Filed & { id: string })[];
  return records.filter((record) => record.groupId === groupId).map(({ id }) => id);
}

/** Pairs of players with one name who are two people, as their ids in order. */
export const knownApart = localValue<string[]>("known-apart", z.array(z.string()), []);
