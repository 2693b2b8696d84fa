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

/** "3 kronor", "0,50 kronor": whole, or else with two decimals. */
export function amountOf(language: Language, amount: number, unit?: string | null): string {
  const figure = amount.toLocaleString(LOCALES[language], { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 });
  return unit ? `${figure} ${isolated(unit)}` : figure;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The scripts that run from right to left, with their presentation forms. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name, for use inside a line of text. One that runs from right to left is fenced in by invisible marks, or it would
 * swap places with the number or name after it. Other names are left as they are.
 */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) && !name.startsWith("\u2068") ? `\u2068${name}\u2069` : name;
}

const AND: Record<Language, string> = { sv: "och", en: "and" };

/** "Anna, Bo and Cecilia". `Intl.ListFormat` gives the same, but would load the locale data ahead of the first paint. */
export function listOf(language: Language, items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${AND[language]} ${items.at(-1)}`;
}

// Making a date format takes longer than using one a thousand times.
const dayFormats = new Map<string, Intl.DateTimeFormat>();

export const NO_DATE: Record<Language, string> = { sv: "Utan datum", en: "No date" };

/** "Friday 18 December", from YYYY-MM-DD. The year is added unless it is this one. */
export function dayName(
  language: Language,
  date: string | null,
  withYear = !date?.startsWith(String(new Date().getFullYear())),
): string {
  if (date === null) return NO_DATE[language];
  const key = `${language} ${withYear}`;
  const parts = { weekday: "long", day: "numeric", month: "long", year: withYear ? "numeric" : undefined } as const;
  const format = dayFormats.get(key) ?? new Intl.DateTimeFormat(LOCALES[language], { ...parts, timeZone: "UTC" });
  dayFormats.set(key, format);
  return capitalised(format.format(Date.parse(date)));
}
