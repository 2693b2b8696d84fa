import { type Author, mergeFields, type RecordError, recordText } from "../format";
import { sameJson } from "../json";
import { isDeleted, type MergeError, mergeGames, type OpenGame, readGame, withDeleted } from "../protocol";
import { ok } from "../result";
import { mergeEvenings } from "./evening-notes";
import { readRecordOf, type RecordList, type RecordOf } from "./read-record";
import { GROUP_FIELDS, HOUSE_RULES_FIELDS, type Player, PLAYER_FIELDS, SEASON_FIELDS } from "./types";

/** Whether the player is hidden stays as it is on this phone. */
export function mergePlayers(own: Player, other: Player): Player {
  if (!own.groupId === !other.groupId) return mergeFields(own, other, PLAYER_FIELDS);
  // A group's player who was first met at a table or in a link. Whom they were taken for stays on this phone.
  const [member, met] = own.groupId ? [own, other] : [other, own];
  const sameAs = own.sameAs ?? met.aliasOf;
  const { name, edits } = met;
  const merged = mergeFields(member, { ...member, name, edits, editedAt: met.editedAt }, ["name"]);
  return { ...merged, hidden: own.hidden, ...(sameAs && { sameAs }) };
}

/** What becomes of a copy, given the record that is stored under its id. */
export type Merge<T> =
  | { kind: "same" }
  | { kind: "changed"; now: T; was?: T }
  | { kind: "copy-unreadable"; error: RecordError }
  | { kind: "stored-unreadable"; error: RecordError; copy: T }
  | { kind: "different-games"; error: MergeError | RecordError; copy: OpenGame };

type Merger<T> = (own: T, other: T, reviver?: Author) => Merge<T>;

const mergeOpenGames: Merger<OpenGame> = (was, copy, reviver) => {
  const union = mergeGames(was.game, copy.game);
  const wanted = reviver && union.ok && isDeleted(union.value) && !isDeleted(copy.game);
  const merged = wanted ? ok(withDeleted(union.value, false, reviver)) : union;
  // Merging also sorts the log, which alone is no change.
  if (sameJson(merged, mergeGames(was.game, was.game))) return { kind: "same" };
  const now = merged.ok ? readGame(merged.value) : merged;
  return now.ok ? { kind: "changed", now: now.value, was } : { kind: "different-games", error: now.error, copy };
};

function mergerOf<T>(merge: (own: T, other: T) => T): Merger<T> {
  return (was, copy) => {
    const now = merge(was, copy);
    return sameJson(now, merge(was, was)) ? { kind: "same" } : { kind: "changed", now, was };
  };
}

const MERGERS: { [List in RecordList]: Merger<RecordOf<List>> } = {
  games: mergeOpenGames,
  players: mergerOf(mergePlayers),
  groups: mergerOf((own, other) => mergeFields(own, other, GROUP_FIELDS)),
  evenings: mergerOf(mergeEvenings),
  houseRules: mergerOf((own, other) => mergeFields(own, other, HOUSE_RULES_FIELDS)),
  seasons: mergerOf((own, other) => mergeFields(own, other, SEASON_FIELDS)),
};

/** In characters: several times the longest game, and far more than any other record needs. */
const MAX_SIZE = { game: 4_000_000, other: 500_000 };

/**
 * The one policy for every copy that arrives. `stored` is undefined if the id is free.
 * `reviver` brings back a game that is deleted here but not in the copy.
 */
export function mergeCopy<List extends RecordList>(
  list: List,
  stored: unknown,
  raw: unknown,
  reviver?: Author,
): Merge<RecordOf<List>> {
  const text = recordText(raw);
  // The usual case on the phone that made a backup, and far cheaper than reading both.
  if (stored !== undefined && recordText(stored) === text) return { kind: "same" };
  if (text.length > MAX_SIZE[list === "games" ? "game" : "other"])
    return { kind: "copy-unreadable", error: { kind: "damaged", detail: "size" } };
  // In this order, since the stored game is often the one last read, and the copy what the merge gives.
  const was = stored === undefined ? null : readRecordOf(list, stored);
  const copy = readRecordOf(list, raw);
  if (!copy.ok) return { kind: "copy-unreadable", error: copy.error };
  if (!was) return { kind: "changed", now: copy.value };
  return was.ok
    ? MERGERS[list](was.value, copy.value, reviver)
    : { kind: "stored-unreadable", error: was.error, copy: copy.value };
}
