import * as z from "zod/mini";
import { cutToDepth, idOf } from "../format";
import { id } from "../format/fields";
import { canonicalJson } from "../json";
import { playerLabelSchema } from "../records";
import { checksum } from "../transfer/link/compression";

const fields = z.record(z.string(), z.unknown());
export type Fields = z.infer<typeof fields>;

// Only the wrapping. What comes out of it is checked as a stored record is.
const changeSchema = z.object({
  list: id,
  id,
  /** The record, without its log if it is a game. */
  record: z.optional(fields),
  /** A game's place among its table's games. */
  round: z.optional(z.int().check(z.nonnegative())),
  log: z.optional(z.array(z.unknown())),
  /** Players who are no records of this room. */
  labels: z.optional(z.array(playerLabelSchema).check(z.maxLength(100))),
  /** The stamp with which a game left the room. Nothing is said of where it went. */
  moved: z.optional(fields),
  /** A game's deletion, which can be told after the game has been erased. */
  deletion: z.optional(fields),
});

/** What one phone tells a room of one record: the parts that the room lacked. For a deal, that is one entry. */
export type Change = z.infer<typeof changeSchema>;

/** The content of every envelope. `pass` makes it a new one, where the relay's first copy could not be opened. */
export function payloadOf(changes: readonly Change[], pass?: number): unknown {
  // In one order, so that two tabs or phones that send the same thing send the same bytes.
  return JSON.parse(canonicalJson({ changes, pass }));
}

const format2Game = z.looseObject({
  game: z.string(),
  cover: z.optional(z.object({ round: z.unknown(), record: fields })),
});

function fromFormat2(list: string, item: unknown): unknown {
  if (list === "phones") return { list, id: item, record: { id: item } };
  if (list !== "games") return { list, id: idOf(item), record: item };
  const read = format2Game.safeParse(item).data;
  if (!read) return null;
  const { game, cover, looks, ...rest } = read;
  const deletion = cover?.record.deletedEdit ? deletionOf(cover.record) : undefined;
  return { deletion, ...rest, ...cover, list, id: game, labels: looks };
}

/** Format 2 sent a table one game at a time, and a group an array for each list. */
function itemsIn(content: unknown): unknown[] {
  const payload = fields.safeParse(content).data;
  if (!payload) return [null];
  if (Array.isArray(payload.changes)) return payload.changes;
  if ("game" in payload) return [fromFormat2("games", payload)];
  return Object.entries(payload).flatMap(([list, items]) =>
    Array.isArray(items) ? items.map((item) => fromFormat2(list, item)) : [null],
  );
}

/** The door for all that a room sends. What is no change is counted, and costs nothing else. */
export function readPayloads(contents: readonly unknown[]): { changes: Change[]; damaged: number } {
  const items = contents.flatMap((content) => itemsIn(cutToDepth(content)));
  const changes = items.flatMap((item) => changeSchema.safeParse(item).data ?? []);
  return { changes, damaged: items.length - changes.length };
}

export function deletionOf({ deletedAt, deletedEdit, phones }: Partial<Record<string, unknown>>): Fields {
  return { deletedAt, deletedEdit, phones };
}

const sumOf = (part: unknown): string => checksum(canonicalJson(part ?? null));
// A new format alone is no news, or an update would upload every record again.
const recordPart = ({ record, round = 0 }: Change): string => `#${sumOf([{ ...record, format: undefined }, round])}`;
const entryPart = (entry: unknown): string => `${idOf(entry) ?? ""}#${sumOf(entry)}`;
const deletionPart = ({ deletedEdit }: Fields): string => `#${sumOf({ deletedEdit })}`;
const otherPart = (part: object): string => `#${sumOf(part)}`;

/** Names that are the same on every phone, by which each remembers what the room holds. */
export function partsOf(change: Change): string[] {
  const { record, log = [], labels = [], moved, deletion } = change;
  return [
    ...(record ? [recordPart(change)] : []),
    ...log.map(entryPart),
    ...labels.map(otherPart),
    ...(moved ? [otherPart(moved)] : []),
    ...(deletion ? [deletionPart(deletion)] : []),
  ];
}

/** What a room that holds these parts lacks of a record, with at most so many entries. Null if it lacks nothing. */
export function lacking(whole: Change, parts: readonly string[], most = Infinity): Change | null {
  const held = new Set(parts);
  const { list, id, record, round, moved, deletion } = whole;
  const log = (whole.log ?? []).filter((entry) => !held.has(entryPart(entry))).slice(0, most);
  const labels = (whole.labels ?? []).filter((label) => !held.has(otherPart(label)));
  const news = {
    ...(record && !held.has(recordPart(whole)) && { record, round }),
    ...(log.length > 0 && { log }),
    ...(labels.length > 0 && { labels }),
    ...(moved && !held.has(otherPart(moved)) && { moved }),
    ...(deletion && !held.has(deletionPart(deletion)) && { deletion }),
  };
  return Object.keys(news).length > 0 ? { list, id, ...news } : null;
}

/** Whether an entry follows one that is not among these parts, so that an envelope must have been missed. */
export function hasGap(changes: readonly Change[], parts: readonly string[]): boolean {
  const held = new Set(parts.map((part) => part.split("#")[0]));
  const earlier = changes.flatMap(({ log = [] }) => log.flatMap((entry) => (entry as Fields | null)?.after ?? []));
  return earlier.some((entry) => typeof entry === "string" && !held.has(entry));
}

/** A change in its smallest pieces, so that a bad piece can be told from the good ones. */
export function piecesOf({ list, id, log = [], ...rest }: Change): Change[] {
  const hasRest = partsOf({ list, id, ...rest }).length > 0;
  return [...(hasRest ? [{ list, id, ...rest }] : []), ...log.map((entry) => ({ list, id, log: [entry] }))];
}
