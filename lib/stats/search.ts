import { nameKey } from "../names";

const MONTHS = [
  "january januari",
  "february februari",
  "march mars",
  "april",
  "may maj",
  "june juni",
  "july juli",
  "august augusti",
  "september",
  "october oktober",
  "november",
  "december",
];
const WEEKDAYS = [
  "sunday söndag",
  "monday måndag",
  "tuesday tisdag",
  "wednesday onsdag",
  "thursday torsdag",
  "friday fredag",
  "saturday lördag",
];

/** Letters that Unicode does not take apart, and the apostrophe that phones type. */
const PLAIN: Record<string, string> = { ø: "ö", æ: "ä", œ: "oe", ł: "l", đ: "d", ð: "d", "’": "'" };

/** A text without letter case or accents. Å, ä and ö stay, since in Swedish they are letters of their own. */
export function searchKey(text: string): string {
  return nameKey(text).replace(/[^ -~åäö]/gu, (letter) => PLAIN[letter] ?? withoutAccents(letter));
}

function withoutAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();
}

/** A word of a search, or the few that make up a date. */
export interface Term {
  /** Takes a `searchKey`. */
  isIn: (key: string) => boolean;
  /** Takes YYYY-MM-DD. */
  isOn: (date: string | null) => boolean;
}

/** A part that is left out can be anything. A year may have two digits. */
interface Day {
  year?: string;
  month?: number;
  day?: number;
}

function isDay(date: string, { year = "", month, day }: Day): boolean {
  const fits = (wanted: number | undefined, from: number): boolean =>
    wanted === undefined || wanted === Number(date.slice(from, from + 2));
  return date.slice(0, 4).endsWith(year) && fits(month, 5) && fits(day, 8);
}

/** The places in a list of the names that begin with a word. */
function named(names: readonly string[], word: string): number[] {
  return names.flatMap((both, index) => (both.split(" ").some((name) => name.startsWith(word)) ? [index] : []));
}

/** Every day that figures can mean. The day comes first, as both languages have it, unless it cannot or dashes say otherwise. */
function daysInFigures(word: string): Day[] {
  const packed = /^(\d{2}|\d{4})(\d\d)(\d\d)$/.exec(word)?.slice(1);
  const parts = packed ?? word.replace(/(st|nd|rd|th|:?[ae])$/, "").split(/[-/.]/);
  const [a = "", b, c] = parts;
  if (parts.length > 3 || !parts.every((part) => /^\d+$/.test(part))) return [];
  if (b === undefined) return [a.length === 4 ? { year: a } : { day: Number(a) }];
  const yearFirst = { year: a, month: Number(b), day: c === undefined ? c : Number(c) };
  if (packed || a.length === 4) return [yearFirst];
  if (b.length === 4) return [{ year: b, month: Number(a) }];
  const dashed = !/[/.]/.test(word);
  // A year that is still being typed rules nothing out.
  const year = c?.length === 2 || c?.length === 4 ? c : undefined;
  return [
    { year, month: Number(b), day: Number(a) },
    ...(Number(b) > 12 || (dashed && c === undefined) ? [{ year, month: Number(a), day: Number(b) }] : []),
    ...(dashed && c !== undefined ? [yearFirst] : []),
  ];
}

function dateTest(typed: string, besideFigures: boolean): Term["isOn"] {
  const word = typed.replace(/[-/.,]+$/, "");
  // On their own, "mo" and "tor" are more likely the start of a name.
  const months = word.length >= (besideFigures ? 1 : 3) ? named(MONTHS, word) : [];
  const weekdays = word.length >= (besideFigures ? 1 : 5) ? named(WEEKDAYS, word) : [];
  const days = [...daysInFigures(word), ...months.map((index) => ({ month: index + 1 }))];
  return (date) =>
    date !== null &&
    (days.some((day) => isDay(date, day)) ||
      (word.length > 2 && date.startsWith(word)) ||
      (weekdays.length > 0 && weekdays.includes(new Date(date).getUTCDay())));
}

const MONTH_STARTS = MONTHS.flatMap((both) => both.split(" ")).flatMap((name) =>
  Array.from(name, (_, index) => name.slice(0, name.length - index)).filter((start) => start.length >= 3),
);
const MONTH = `(${MONTH_STARTS.join("|")})\\.?`;
const DAY = String.raw`(?:den |the )?(\d\d?)(?:st|nd|rd|th|:?[ae]|\.)?`;
const YEAR = String.raw`(?:,?[- ](\d{4}|\d\d))?`;
/** A day beside a month is one term, or "2 maj" would find Maja's games on the 2nd of any month. */
const TERM = new RegExp(`(?:${DAY}(?: of |[- ])?${MONTH}|${MONTH} ?${DAY})${YEAR}(?=[ ,&]|$)|[^ ,&]+`, "g");

/** With `swedish` an a or an o is only itself. Otherwise it also finds å, ä and ö, which the keyboard may lack. */
function textTest(text: string, swedish: boolean, wholeWords = false): Term["isIn"] {
  const escaped = text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const letters = swedish ? escaped : escaped.replaceAll("a", "[aåä]").replaceAll("o", "[oö]");
  const pattern = new RegExp(wholeWords ? `(?:^|[^\\p{L}\\d])${letters}(?![\\p{L}\\d])` : letters, "u");
  return (key) => pattern.test(key);
}

/** What stands between names, beside commas and ampersands. */
const JOINERS = ["och", "and", "+"];
/** A phrase whose closing mark is yet to be typed runs to the end. */
const PHRASE = /["“”„«»]([^"“”„«»]*)(["“”„«»]?)/g;

/** Every term must be found. A phrase in quotation marks is one term. */
export function termsOf(search: string, swedish: boolean): Term[] {
  const phrases = Array.from(search.matchAll(PHRASE), ([, phrase = "", closed]): Term => {
    const words = wordsOf(phrase, swedish);
    const text = searchKey(phrase);
    return {
      isIn: textTest(text, swedish, Boolean(closed && text)),
      isOn: (date) => words.every(({ isOn }) => isOn(date)),
    };
  });
  return [...phrases, ...wordsOf(search.replace(PHRASE, " "), swedish)];
}

function wordsOf(search: string, swedish: boolean): Term[] {
  const hasFigures = /\d/.test(search);
  // In "24/12 -26" the year belongs to the date. While it is half typed it rules nothing out.
  const key = searchKey(search)
    .replace(/ [-–—'](\d\d)\b/g, "-$1")
    .replace(/ [-–—']\d?$/, "");
  // On its own, "and" is the start of Anders.
  const words = [...key.matchAll(TERM)].filter(([text], index) => index === 0 || !JOINERS.includes(text));
  return words.map(([text, dayFirst, monthLast, monthFirst, dayLast, year]) => {
    const isIn = textTest(text, swedish);
    const month = monthLast ?? monthFirst;
    if (month === undefined) return { isIn, isOn: dateTest(text, hasFigures) };
    const day = { year, month: 1 + Math.min(...named(MONTHS, month)), day: Number(dayFirst ?? dayLast) };
    // "4 dec" is not part of "24 dec" in a note either.
    return { isIn: (key) => ` ${key}`.includes(` ${text}`), isOn: (date) => date !== null && isDay(date, day) };
  });
}
