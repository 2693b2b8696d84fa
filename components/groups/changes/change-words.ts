import { lineText } from "@/components/scores/sheet/line-text";
import { isDate } from "@/lib/dates";
import type { PastEdit } from "@/lib/format";
import { commonText } from "@/lib/i18n/common";
import { dayName, isolated, points } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { isFormat1, type OpenGame, readGame, type Step } from "@/lib/protocol";
import { saw } from "@/lib/protocol/log/entry-order";
import { type Players, seatsOf } from "@/lib/records";
import { changesText } from "./messages";

/** A history's values come from other phones, and may be anything. */
function partOf(value: unknown, key?: string): string {
  const part: unknown = key === undefined ? value : Reflect.get(Object(value) as object, key);
  return typeof part === "string" ? part : "";
}

/** "Friday 18 December, 19:00", from a game's date and time. */
export function whenWords(language: Language, when: unknown): string {
  const date = partOf(when, "date");
  const day = dayName(language, isDate(date) ? date : null);
  return [language === "sv" ? day.toLowerCase() : day, partOf(when, "time")].filter(Boolean).join(", ");
}

/** `names` has what each of the group's records is now called. */
export function fieldWords(
  language: Language,
  id: string,
  { field, was, to }: PastEdit,
  names: ReadonlyMap<string, string>,
): string {
  const text = changesText[language];
  const nameOf = (record: unknown): string => isolated(names.get(partOf(record)) ?? "–");
  if (field === "name") return text.renamed(isolated(partOf(was)), isolated(partOf(to)));
  if (field === "colour") return text.recoloured(nameOf(id));
  if (field === "aliasOf") return to ? text.merged(nameOf(id), nameOf(to)) : text.separated(nameOf(id), nameOf(was));
  if (field === "deleted") return (to ? text.removed : text.returned)(nameOf(id));
  if (field === "date") return text.redated(whenWords(language, was), whenWords(language, to));
  if (!field.startsWith("place ")) return text.edited(nameOf(id));
  const personOf = (place: unknown): string => isolated(partOf(place, "name")) || text.someone;
  return (partOf(was, "playerId") === partOf(to, "playerId") ? text.renamed : text.replaced)(
    personOf(was),
    personOf(to),
  );
}

/** What a line was called when a step was taken: deals have been numbered anew if any was removed since. */
function lineAt(language: Language, { game, state }: OpenGame, step: Step, players: Players): string | undefined {
  const isAboutOther = step.type === "correct" || step.type === "remove";
  const seen = new Set(
    state.steps.filter((other) => saw(step, other) || (other === step && !isAboutOther)).map(({ id }) => id),
  );
  const then = readGame({ ...game, log: game.log.filter((entry) => isFormat1(entry) || seen.has(entry.id)) });
  if (!then.ok) return undefined;
  const { lines, roster } = then.value.state;
  const line = lines.find(({ writtenBy }) => writtenBy.some(({ id }) => id === (isAboutOther ? step.target : step.id)));
  const name = line && lineText(language, line, seatsOf(roster, players, commonText[language].guest));
  // Several deals that were removed one after another all had the same number.
  return line?.type === "row" && step.type === "remove" ? `${name} (${line.points.map(points).join(", ")})` : name;
}

export function entryWords(language: Language, open: OpenGame, id: string, players: Players): string {
  const text = changesText[language];
  const stepOf = (wanted: string): Step | undefined => open.state.steps.find((step) => step.id === wanted);
  let [step, undos] = [stepOf(id), 0];
  for (; step?.type === "undo"; undos++) step = stepOf(step.target);
  if (!step) return text.aStep;
  const { type } = step;
  const line = lineAt(language, open, step, players);
  const isEdit = type === "correct" || type === "remove" || type === "insert" || type === "reopen";
  const what = isEdit ? text.entry[type](line ?? text.aLine) : type === "record" && line ? text.saved(line) : line;
  if (!what) return text.aStep;
  return undos === 0 ? what : undos % 2 === 1 ? text.undid(what) : text.redid(what);
}
