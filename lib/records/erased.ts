import { type Author, compareStamps, fingerprint } from "../format";
import { type Game, type GameSource, isDeleted, withDeleted } from "../protocol";
import { IMPORT } from "./repeats/outline";
import type { Evening } from "./types";

/** What an erased game or evening leaves on this phone: ids, and nothing of what was played or written. */
export interface Marker {
  id: string;
  /** The entries, or wordings, that were erased. */
  seen: string[];
  deletedEdit?: Game["deletedEdit"];
  /** For an imported game, its `sourceKey`: importing the file again must not bring it back unasked. */
  source?: string;
  /** Format 2 left another phone's import out, if this game here was the same one. */
  twin?: string;
}

/** No game's id has a colon. */
export function markerId(list: "games" | "evenings", id: string): string {
  return list === "games" ? id : `evening:${id}`;
}

export function sourceKey({ date, names, rows }: Pick<GameSource, "date" | "names" | "rows">): string {
  return fingerprint([date, names, rows]);
}

export function markerOf(record: Game | Evening): Marker {
  if (!("log" in record)) return { id: markerId("evenings", record.id), seen: record.wordings.map(({ id }) => id) };
  const { id, log, deletedEdit, source } = record;
  const imported = source && deletedEdit?.by !== IMPORT && { source: sourceKey(source) };
  return { id, seen: log.map((entry) => entry.id), ...(deletedEdit && { deletedEdit }), ...imported };
}

/** Whether someone has played on in a copy, or written in it, beyond what was erased. */
export function outlives(copy: Game | Evening, { seen }: Marker): boolean {
  const live = "log" in copy ? (isDeleted(copy) ? [] : copy.log) : copy.wordings.filter(({ text }) => text);
  return live.some(({ id }) => !seen.includes(id));
}

/** An erased game that is wanted back. It overrules this phone's own deletion, which others may have kept. */
export function unerased(copy: Game, { deletedEdit: ours }: Marker, author: Author): Game {
  const deletedEdit = compareStamps(ours, copy.deletedEdit) > 0 ? ours : copy.deletedEdit;
  return deletedEdit || isDeleted(copy) ? withDeleted({ ...copy, deletedEdit }, false, author) : copy;
}
