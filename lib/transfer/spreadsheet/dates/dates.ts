import { isDate, isTime } from "../../../dates";
import { range } from "../../../lists";
import { remembering, roleOf } from "../cells/words";
import type { DateOrder } from "../types";

export interface Day {
  /** Null where the spelling itself settles the order. */
  order: DateOrder | null;
  year: number | null;
  month: number;
  day: number;
  /** Of a movable feast, from 0 for Sunday. It falls on the first such day from `day` on. */
  weekday?: number;
  /** Of a feast that moves with Easter. Its `month` and `day` then only put it in order. */
  afterEaster?: number;
}

/** A date as a spreadsheet spells it, with every day that it could mean. */
export interface WrittenDate {
  text: string;
  days: Day[];
  time: string | null;
  /** The title that gave it a year, where its own cell has none. */
  yearFrom?: string;
}

const MONTHS =
  "jan(?:uar[iy])? feb(?:ruar[iy])? mar(?:s|ch)? apr(?:il)? ma[jy] jun[ie]? jul[iy]? aug(?:usti?)? sep(?:t|tember)? o[ck]t(?:ober)? nov(?:ember)? dec(?:ember)?".split(
    " ",
  );
const MONTH = `(${MONTHS.join("|")})(?!\\p{L})\\.?`;
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th|:?[ae])?`;
const YEAR = String.raw`((?:19|20)\d\d|\d\d)(?!\d|[:.]\d)`;
const MONTH_NAMES = MONTHS.map((name) => new RegExp(`^${name}$`, "i"));
const OTHER_LANGUAGES = ["nb", "da", "fi", "de", "nl", "fr", "es", "it", "pt"];
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

function dayOf(order: DateOrder | null, year: string | undefined, month: string, day: string): Day {
  const named = MONTH_NAMES.findIndex((name) => name.test(month));
  const century = year?.length !== 2 ? 0 : year < "70" ? 2000 : 1900;
  return { order, year: year ? century + Number(year) : null, month: named + 1 || Number(month), day: Number(day) };
}

function eitherWay([, a = "", b = "", year]: string[]): Day[] {
  return [dayOf("day-first", year, b, a), dayOf("month-first", year, a, b)];
}

function yearFirst([, year, month = "", day = ""]: string[], order: DateOrder | null = null): Day[] {
  return [dayOf(order, year, month, day)];
}

function spelling(pattern: string, read: (match: string[]) => Day[]): [RegExp, typeof read] {
  return [new RegExp(String.raw`(?<![\p{L}\d])${pattern}(?!\d)`, "iu"), read];
}

const FEASTS: [string, Omit<Day, "order" | "year">][] = [
  ["jul(?:e|e-|-| )?aft(?:on|en)(?:en)?|(?:christmas|xmas) eve", { month: 12, day: 24 }],
  ["juldagen|(?:christmas|xmas) day", { month: 12, day: 25 }],
  ["annandag jul|boxing day", { month: 12, day: 26 }],
  ["ny[åa]rs[- ]?afton(?:en)?|new year['’]?s?['’]? eve|nye(?= ['’]\\d\\d| \\d{4})", { month: 12, day: 31 }],
  ["ny[åa]rsdagen|new year['’]?s? day", { month: 1, day: 1 }],
  ["midsommar[- ]?afton(?:en)?|midsummer(?:['’]?s)? eve", { month: 6, day: 19, weekday: 5 }],
  ["midsommardagen", { month: 6, day: 20, weekday: 6 }],
  ["trettondags?[- ]?afton(?:en)?", { month: 1, day: 5 }],
  ["trettondag(?:en| jul)", { month: 1, day: 6 }],
  // Valborg and Lucia are people too, unless a year follows.
  ["valborgs(?:mässo)?afton(?:en)?|valborg(?= \\d{4})|walpurgis night", { month: 4, day: 30 }],
  ["luciadagen|lucia(?= \\d{4})", { month: 12, day: 13 }],
  ["skärtorsdag(?:en)?|maundy thursday", { month: 4, day: 1, afterEaster: -3 }],
  ["långfredag(?:en)?|good friday", { month: 4, day: 2, afterEaster: -2 }],
  ["påsk[- ]?afton(?:en)?|easter (?:eve|saturday)|holy saturday", { month: 4, day: 3, afterEaster: -1 }],
  ["påskdag(?:en)?|easter (?:sun)?day", { month: 4, day: 4, afterEaster: 0 }],
  ["annandag påsk|easter monday", { month: 4, day: 5, afterEaster: 1 }],
  ["kristi himmelsfärd(?:sdag(?:en)?)?|ascension day", { month: 5, day: 13, afterEaster: 39 }],
  ["pingst[- ]?afton(?:en)?", { month: 5, day: 22, afterEaster: 48 }],
  ["pingstdag(?:en)?|whit ?sunday", { month: 5, day: 23, afterEaster: 49 }],
];

const SPELLINGS = [
  spelling(String.raw`((?:19|20)\d\d)(?! \d\d?[-/.])[-/. ](\d\d?)[-/. ](\d\d?)(?!/\d)`, yearFirst),
  spelling(String.raw`((?:19|20)\d\d)[-/ ]${MONTH}[-/ ](\d\d?)`, yearFirst),
  spelling(String.raw`(\d\d)-(\d\d)-(\d\d)`, (match) => [...yearFirst(match, "year-first"), ...eitherWay(match)]),
  spelling(String.raw`(\d\d?)[-/.] ?(\d\d?)[-/.] ?${YEAR}`, eitherWay),
  spelling(String.raw`(\d\d?)/(\d\d?)(?:(?: -| |, )${YEAR})?`, eitherWay),
  spelling(String.raw`${DAY}(?: of |\. |[-/. ])?${MONTH}(?:[-/, ]*${YEAR})?`, ([, day = "", month = "", year]) => [
    dayOf(null, year, month, day),
  ]),
  spelling(String.raw`${MONTH}[-/ ]${DAY}(?:[-/, ]+${YEAR})?`, ([, month = "", day = "", year]) => [
    dayOf(null, year, month, day),
  ]),
  spelling(String.raw`(\d\d?)(?:\.|er)? (?:de )?(\p{L}{3,12})[ ;]+(?:de )?((?:19|20)\d\d)`, inOtherLanguage),
  spelling(String.raw`((?:19|20)\d\d)(\d\d)(\d\d)`, yearFirst),
  spelling(String.raw`(\d\d) ?(\d\d) ?(20\d\d)`, eitherWay),
  ...FEASTS.map(([names, day]) =>
    spelling(
      String.raw`(?<!(?:före|innan|efter|before|after) )(?:${names})(?!\p{L})(?:,? ?((?:19|20)\d\d)|(?:,? [-'’])?(\d\d))?`,
      ([, year, short]) => [{ ...dayOf(null, year ?? short, "", ""), ...day }],
    ),
  ),
];

/** Relatives abroad write the month in their own language, and the browser knows the words. */
const monthsIn = remembering((language) => {
  const format = new Intl.DateTimeFormat(language, { day: "numeric", month: "long", timeZone: "UTC" });
  return range(12).map((month) => /\p{L}{3,}/u.exec(format.format(Date.UTC(2000, month, 15)).toLowerCase())?.[0]);
});

function inOtherLanguage([, day = "", word = "", year]: string[]): Day[] {
  const months = OTHER_LANGUAGES.map((language) => monthsIn(language).indexOf(word.toLowerCase()) + 1);
  return [dayOf(null, year, String(Math.max(...months)), day)];
}

function dayAt(milliseconds: number): Day[] {
  return yearFirst(["", ...new Date(milliseconds).toISOString().split(/[-T]/)]);
}

/** Bare numbers, which are dates only under a heading: 261218, a spreadsheet's count of days, and Unix time in UTC. */
const HEADED_SPELLINGS = [
  spelling(String.raw`(\d\d)(\d\d)(\d\d)`, yearFirst),
  spelling(String.raw`([2-6]\d{4})(?:[.,]\d+)?`, ([, days]) => dayAt(SERIAL_EPOCH + Number(days) * 86_400_000)),
  spelling(String.raw`(1\d{9})(?:\d{3})?`, ([, seconds]) => dayAt(Number(seconds) * 1000)),
  spelling(String.raw`(?<![\d:.-])(\d\d?)[-.](\d\d?)(?![-.]\d)`, eitherWay),
];

/** Easter Sunday as a day of March, which may run on into April. The full moon is Gauss's, for 1900 to 2199. */
function easterIn(year: number): number {
  const moon = (19 * (year % 19) + 24) % 30;
  const full = 21 + moon - Number(moon === 29 || (moon === 28 && year % 19 > 10));
  return full + 7 - new Date(Date.UTC(year, 2, full)).getUTCDay();
}

export function iso(year: number, { month, day, weekday, afterEaster }: Day): string {
  if (afterEaster !== undefined)
    return new Date(Date.UTC(year, 2, easterIn(year) + afterEaster)).toISOString().slice(0, 10);
  const later = weekday === undefined ? 0 : (weekday + 7 - new Date(Date.UTC(year, month - 1, day)).getUTCDay()) % 7;
  return [year, month, day + later].map((part) => String(part).padStart(2, "0")).join("-");
}

export function timeIn(text: string): string | null {
  const [, hour, minute, half] =
    /(?<![\d:+]|\d\.)(\d\d?)(?::|\.(?=\d\d(?!\.?\d)))(\d\d)(?::\d\d)? ?([ap]m)?/i.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const time = `${String(hours).padStart(2, "0")}:${minute}`;
  return isTime(time) ? time : /\b(midnatt|midnight)\b/i.test(text) ? "00:00" : null;
}

const ONE_OF_SOME = /(\p{L}+)[.:]? (\d\d?)\/(\d\d?)(?![-/.]?\d|,? (?:19|20)\d\d)/gu;
const AMOUNT =
  /(?<= )\d\d? (?:givar|deals|hands|rounds|partier|games|spelare|players|kr|min|år|years|[ap]m)(?!\p{L}| \d\d?\b)/giu;
const HOURS = /(?<=\d \p{L}+ )\d\d-\d\d(?![-\d])/u;
const BEFORE_WHOLE_DATE = new RegExp(String.raw`(?<= )\d\d? (?=${MONTH} ${DAY},? (?:19|20)\d\d)`, "iu");

/**
 * Numbers that count something are no part of a date: "12 deals", and the 2 in "Game 2 March 14, 2025".
 * "Round 1/3" is the first of three, while "Match 18/12" can only be a date.
 */
function withoutCounts(text: string): string {
  const rest = text.replace(AMOUNT, "").replace(HOURS, "").replace(BEFORE_WHOLE_DATE, "");
  return rest.replace(ONE_OF_SOME, (whole, word: string, one: string, some: string) => {
    const counts = roleOf(word) === "deal" || roleOf(word) === "game" || /^(page|sida)$/i.test(word);
    return counts && Number(one) <= Number(some) ? word : whole;
  });
}

const YEARS = /(?<!\d:?)(?:((?:19|20)\d\d)(?:[-/–](?:20)?(\d\d))?|['’](\d\d))(?!:?\d)/;
/** A time of day, and the year in which a club began. */
const OTHER_YEARS = /\b(?:kl|klockan|grundad|sedan|founded|since|est)\.? \d{4}/gi;

/** Whether a text names a year, or this very year. */
export function hasYear(text: string, year?: number): boolean {
  const [found, full, next, short] = YEARS.exec(text) ?? [];
  return !!found && (!year || [full, next, short].some((own) => Number(own) % 100 === year % 100));
}

/** A date that lacks a year, in the one that a text names. A season such as 2023/24 turns at midsummer. */
export function inYearOf(date: WrittenDate, text: string): WrittenDate {
  const [found, full, next, short] = YEARS.exec(text.replace(OTHER_YEARS, "")) ?? [];
  const first = Number(full ?? `20${short}`);
  const yearOf = (month: number): number => first + Number(Number(next) === (first + 1) % 100 && month < 7);
  if (!found || date.days.every(({ year }) => year)) return date;
  const days = date.days.map((day) => ({ ...day, year: yearOf(day.month) }));
  return { ...date, days, yearFrom: next ? undefined : text };
}

export function isDayAfter(before: WrittenDate, after: WrittenDate): boolean {
  const moments = ({ days }: WrittenDate): number[] => days.map((day) => Date.parse(iso(day.year ?? 2000, day)));
  return moments(before).some((moment) => moments(after).includes(moment + 86_400_000));
}

const dateIn = remembering((text) => firstDate(text, SPELLINGS));
const headedDateIn = remembering((text) => firstDate(text, [...SPELLINGS, ...HEADED_SPELLINGS]));

/** The first date in a text. `headed` says that the text stands under a date heading. */
export function findDate(text: string, headed = false): WrittenDate | null {
  return text.length > 2 && /\d|aft[oe]n|eve|da[gy]/i.test(text) ? (headed ? headedDateIn : dateIn)(text) : null;
}

function firstDate(whole: string, spellings: typeof SPELLINGS): WrittenDate | null {
  const text = withoutCounts(
    whole
      .slice(0, 300)
      .replace(/[‐-―_]/g, "-")
      .replace(/\b([ap])\.m\b\.?/gi, "$1m"),
  );
  for (const [pattern, read] of spellings) {
    const match = pattern.exec(text);
    const days = match ? read(match).filter((day) => isDate(iso(day.year ?? 2000, day))) : [];
    if (!match || days.length === 0) continue;
    // Midnight to the second is how programs write a date that has no time.
    const time =
      timeIn(text.replace(match[0], " ").replace(/(?<!\d)(00?:00:00|12:00:00 ?am)\S*/i, "")) ??
      (/\b12 ?a\.?m\b/i.test(whole) ? "00:00" : null);
    const date = inYearOf({ text: match[0], days, time }, text);
    return { ...date, yearFrom: undefined };
  }
  return null;
}

/** The date in a title or another line around the scores. When a file was exported is not when the game was played. */
export function captionDate(caption: string): WrittenDate | null {
  const isOther = /export|printed|generated|created|updated|next\b|utskriv|skapad|uppdat|nästa/i.test(caption);
  // Six digits alone on a line are a date too, but in any order.
  const parted = caption.replace(/^(\d\d)(\d\d)(\d\d)$/, "$1-$2-$3");
  return isOther ? null : findDate(parted, /^dat(e|um)\b/i.test(caption));
}
