import { at, compareText, groupBy } from "../lists";
import { mergeFields } from "./edits";
import { type Author, type Evening, EVENING_FIELDS, FORMAT, type Wording } from "./records";

export type EveningNote = Record<Wording["field"], string>;
/** By night. */
export type Notes = ReadonlyMap<string, EveningNote>;

const BETWEEN: EveningNote = { place: " / ", note: "\n\n" };
const FIELDS = ["place", "note"] as const;

/** A wording that either copy has replaced stays empty. */
export function mergeEvenings(own: Evening, other: Evening): Evening {
  const wordings = [...groupBy([...own.wordings, ...other.wordings], ({ id }) => id).values()]
    .map((copies) =>
      at(
        copies.sort((a, b) => compareText(a.text, b.text)),
        0,
      ),
    )
    .sort((a, b) => compareText(a.id, b.id));
  return { ...mergeFields(own, other, EVENING_FIELDS), wordings };
}

/** Each part once. One that another phone only added to is shown with the addition. */
function joined(texts: readonly string[], between: string): string {
  const parts = texts.flatMap((text, wording) => text.split(between).map((part) => ({ part, wording })));
  const continues = (longer: string, part: string): boolean =>
    longer.startsWith(part) && /^[^\p{L}\p{N}]/u.test(longer.slice(part.length));
  const repeats = ({ part, wording }: (typeof parts)[number]): boolean =>
    parts.some(
      (other) =>
        other.wording !== wording &&
        (other.part === part ? other.wording < wording : between === BETWEEN.note && continues(other.part, part)),
    );
  return parts
    .filter((part) => !repeats(part))
    .map(({ part }) => part)
    .join(between);
}

function noteOf(records: readonly Evening[]): EveningNote {
  const sorted = [...records].sort((a, b) => a.editedAt - b.editedAt || compareText(a.id, b.id));
  const wordings = sorted.flatMap((record) =>
    [...record.wordings].sort((a, b) => a.clock - b.clock || compareText(a.id, b.id)),
  );
  const textOf = (field: Wording["field"]): string =>
    joined(
      wordings.filter((wording) => wording.field === field && wording.text).map(({ text }) => text),
      BETWEEN[field],
    );
  return { place: textOf("place"), note: textOf("note") };
}

/** Two phones may each have written about one night. Both texts are shown, so that neither is lost. */
export function notesOf(records: readonly Evening[]): Notes {
  return new Map([...groupBy(records, (record) => record.night)].map(([night, same]) => [night, noteOf(same)]));
}

/** A night's records after an edit of what they showed. A field that was left as it was is not touched. */
export function withNote(
  records: readonly Evening[],
  night: string,
  note: EveningNote,
  id: string,
  { phone, now }: Author,
): Evening[] {
  const shown = noteOf(records);
  const changed = FIELDS.filter((field) => note[field] !== shown[field]);
  if (changed.length === 0) return [];
  const clock = 1 + Math.max(0, ...records.flatMap((record) => record.wordings.map((wording) => wording.clock)));
  const added = changed
    .filter((field) => note[field])
    .map((field) => ({ id: `${field}-${id}`, field, text: note[field], clock, by: phone }));
  // A record that came with a game would take the new text away with it.
  const home = records.find((record) => record.cameWith === null) ?? records[0];
  const fresh: Evening = { format: FORMAT, id, night, cameWith: null, wordings: [], editedAt: now };
  return (home ? records : [fresh]).map((record) => ({
    ...record,
    wordings: [
      ...record.wordings.map((wording) => (changed.includes(wording.field) ? { ...wording, text: "" } : wording)),
      ...(record === (home ?? fresh) ? added : []),
    ],
  }));
}
