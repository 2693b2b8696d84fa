import type { Language } from "./language";

const LOCALES: Record<Language, string> = { sv: "sv-SE", en: "en-GB" };

/** "1 deal", "2 deals". */
export function count(number: number, one: string, many: string): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** With a real minus sign, which is as wide as a digit and is read aloud. */
export function points(number: number): string {
  return number < 0 ? `−${-number}` : String(number);
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : points(number);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const listFormats: Partial<Record<Language, Intl.ListFormat>> = {};

/** "Anna, Bo and Cecilia". */
export function listOf(language: Language, items: readonly string[]): string {
  return (listFormats[language] ??= new Intl.ListFormat(LOCALES[language])).format(items);
}

// Making a date format takes longer than using one a thousand times.
const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** "Friday 18 December", from YYYY-MM-DD. The year is added unless it is this one. */
export function dayName(
  language: Language,
  date: string,
  withYear = !date.startsWith(String(new Date().getFullYear())),
): string {
  const key = `${language} ${withYear}`;
  const parts = { weekday: "long", day: "numeric", month: "long", year: withYear ? "numeric" : undefined } as const;
  const format = dayFormats.get(key) ?? new Intl.DateTimeFormat(LOCALES[language], { ...parts, timeZone: "UTC" });
  dayFormats.set(key, format);
  return capitalised(format.format(Date.parse(date)));
}
