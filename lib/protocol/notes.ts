import { compareText, groupBy } from "../lists";
import type { Evening } from "./records";

export type EveningNote = Pick<Evening, "place" | "note">;
/** By night. */
export type Notes = ReadonlyMap<string, EveningNote>;

/** Two phones may each have written about one night. Both texts are shown, so that neither is lost. */
export function notesOf(records: readonly Evening[]): Notes {
  const sorted = [...records].sort((a, b) => a.editedAt - b.editedAt || compareText(a.id, b.id));
  const join = (texts: string[], between: string): string => [...new Set(texts)].filter(Boolean).join(between);
  return new Map(
    [...groupBy(sorted, (record) => record.night)].map(([night, same]) => {
      const [places, notes] = [same.map((record) => record.place), same.map((record) => record.note)];
      return [night, { place: join(places, " / "), note: join(notes, "\n\n") }];
    }),
  );
}
