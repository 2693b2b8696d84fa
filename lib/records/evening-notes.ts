import { type Author, filed, FORMAT, lastOf, latestOf, mergeFields } from "../format";
import { at, compareText, groupBy } from "../lists";
import { eveningAt, eveningKey } from "./groups";
import { type Evening, EVENING_FIELDS, type Wording } from "./types";

export type EveningNote = Record<Wording["field"], string>;
/** By `eveningKey`. */
export type Notes = ReadonlyMap<string, EveningNote & Pick<Evening, "plan">>;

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
  const attendance = latestOf([...(own.attendance ?? []), ...(other.attendance ?? [])], ({ playerId }) => playerId);
  return {
    ...mergeFields(own, other, EVENING_FIELDS),
    wordings,
    ...(attendance.length > 0 && { attendance }),
    ...planIn([own, other]),
  };
}

/** The latest plan among a night's records. */
export function planIn(records: readonly Evening[]): Pick<Evening, "plan"> {
  const plan = lastOf(records.map((record) => record.plan));
  return plan ? { plan } : {};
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
  const wordings = sorted.flatMap((record) => record.wordings).sort((a, b) => a.clock - b.clock);
  const textOf = (field: Wording["field"]): string =>
    joined(
      wordings.filter((wording) => wording.field === field && wording.text).map(({ text }) => text),
      BETWEEN[field],
    );
  return { place: textOf("place"), note: textOf("note") };
}

/** Two phones may each have written about one night. Both texts are shown, so that neither is lost. */
export function notesOf(records: readonly Evening[]): Notes {
  return new Map(
    [...groupBy(records, (record) => eveningKey(record))].map(([key, same]) => [
      key,
      { ...noteOf(same), ...planIn(same) },
    ]),
  );
}

/** A text cut into runs of paragraphs, by the record that each belongs to. */
function runsOf(text: string, between: string, ownerOf: (part: string) => Evening): { owner: Evening; text: string }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const part of text ? text.split(between) : []) {
    const last = runs.at(-1);
    if (last && (part === "" || last.owner === ownerOf(part))) last.text += between + part;
    else runs.push({ owner: ownerOf(part), text: part });
  }
  return runs;
}

/**
 * A night's records after an edit of `seen`, which is what they showed when it began. A field that was left as it was
 * is not touched, and nor is a wording that has arrived since.
 */
export function withNote(
  records: readonly Evening[],
  evening: string,
  note: EveningNote,
  id: string,
  { phone, now }: Author,
  seen = noteOf(records),
): Evening[] {
  const changed = FIELDS.filter((field) => note[field] !== seen[field]);
  if (changed.length === 0) return [];
  const partsOf = ({ field, text }: Wording): string[] => text.split(BETWEEN[field]);
  const isReplaced = (wording: Wording): boolean =>
    changed.includes(wording.field) && partsOf(wording).every((part) => seen[wording.field].includes(part));

  // A record that came with a game leaves with it, so it keeps its own paragraphs.
  const { night, groupId } = eveningAt(evening);
  const fresh = filed<Evening>({ format: FORMAT, id, night, cameWith: null, wordings: [], editedAt: now }, groupId);
  const home = records.find((record) => record.cameWith === null) ?? records[0] ?? fresh;
  const holds = (record: Evening, part: string): boolean =>
    record.wordings.some((wording) => isReplaced(wording) && partsOf(wording).includes(part));
  const ownerOf = (part: string): Evening => records.find((record) => record.cameWith && holds(record, part)) ?? home;

  const latest = Math.max(0, ...records.flatMap((record) => record.wordings.map((wording) => wording.clock)));
  // The clock only orders the paragraphs, so it may stop at its highest.
  const clockAt = (index: number): number => Math.min(latest + 1 + index, Number.MAX_SAFE_INTEGER);
  const added = changed.flatMap((field) =>
    runsOf(note[field], BETWEEN[field], ownerOf).map(({ owner, text }, index) => ({
      owner,
      wording: { id: `${field}-${id}-${index}`, field, text, clock: clockAt(index), by: phone },
    })),
  );
  return (home === fresh ? [fresh] : records).map((record) => ({
    ...record,
    wordings: [
      ...record.wordings.map((wording) => (isReplaced(wording) ? { ...wording, text: "" } : wording)),
      ...added.filter(({ owner }) => owner === record).map(({ wording }) => wording),
    ].sort((a, b) => compareText(a.id, b.id)),
  }));
}
