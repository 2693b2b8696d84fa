import { at, range } from "../../lists";
import { isDate, isTime } from "../../protocol";
import type { Answers, DateOrder, Question } from "./types";
import { remembering, roleOf } from "./words";

interface Day {
  /** Null where the spelling itself settles the order. */
  order: DateOrder | null;
  year: number | null;
  month: number;
  day: number;
}

/** A date as a spreadsheet spells it, with every day that it could mean. */
export interface WrittenDate {
  text: string;
  days: Day[];
  time: string | null;
}

const ORDERS: DateOrder[] = ["day-first", "month-first", "year-first"];
const MONTHS =
  "jan(?:uar[iy])? feb(?:ruar[iy])? mar(?:s|ch)? apr(?:il)? ma[jy] jun[ie]? jul[iy]? aug(?:usti?)? sep(?:t|tember)? o[ck]t(?:ober)? nov(?:ember)? dec(?:ember)?".split(
    " ",
  );
const MONTH = `(${MONTHS.join("|")})(?!\\p{L})\\.?`;
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th|:?[ae])?`;
const YEAR = String.raw`((?:19|20)\d\d|\d\d)(?!\d|[:.]\d)`;
const MONTH_NAMES = MONTHS.map((name) => new RegExp(`^${name}$`, "i"));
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

const SPELLINGS = [
  spelling(String.raw`((?:19|20)\d\d)(?! \d\d?[-/.])[-/. ](\d\d?)[-/. ](\d\d?)(?!/\d)`, yearFirst),
  spelling(String.raw`((?:19|20)\d\d)[-/ ]${MONTH}[-/ ](\d\d?)`, yearFirst),
  spelling(String.raw`(\d\d)-(\d\d)-(\d\d)`, (match) => [...yearFirst(match, "year-first"), ...eitherWay(match)]),
  spelling(String.raw`(\d\d?)[-/.] ?(\d\d?)[-/.] ?${YEAR}`, eitherWay),
  spelling(String.raw`(\d\d?)/(\d\d?)(?:(?: -| |, )${YEAR})?`, eitherWay),
  spelling(String.raw`${DAY}(?: of |\. |[-/. ])?${MONTH}(?:[-/, ]*${YEAR})?`, ([, day = "", month = "", year]) => [
    dayOf(null, year, month, day),
  ]),
  spelling(String.raw`${MONTH}[- ]${DAY}(?:[-, ]+${YEAR})?`, ([, month = "", day = "", year]) => [
    dayOf(null, year, month, day),
  ]),
  spelling(String.raw`((?:19|20)\d\d)(\d\d)(\d\d)`, yearFirst),
];

/** Bare numbers, which are dates only where a heading says so: 261218, and a spreadsheet's own count of days. */
const HEADED_SPELLINGS = [
  spelling(String.raw`(\d\d)(\d\d)(\d\d)`, yearFirst),
  spelling(String.raw`([2-6]\d{4})(?:[.,]\d+)?`, ([, serial]) =>
    yearFirst(["", ...new Date(SERIAL_EPOCH + Number(serial) * 86_400_000).toISOString().split(/[-T]/)]),
  ),
  spelling(String.raw`(?<![\d:.-])(\d\d?)[-.](\d\d?)(?![-.]\d)`, eitherWay),
];

function iso(year: number, { month, day }: Day): string {
  return [year, month, day].map((part) => String(part).padStart(2, "0")).join("-");
}

export function timeIn(text: string): string | null {
  const [, hour, minute, half] = /(?<![\d:+])(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?/i.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const time = `${String(hours).padStart(2, "0")}:${minute}`;
  return isTime(time) ? time : null;
}

const ONE_OF_SOME = /(\p{L}+)[.:]? (\d\d?)\/(\d\d?)(?![-/.]?\d|,? (?:19|20)\d\d)/gu;
const AMOUNT = /(?<= )\d\d? (?:givar|deals|hands|rounds|spelare|players|kr|min|år|years|[ap]m)(?!\p{L}| \d\d?\b)/giu;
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

export function hasYear(text: string): boolean {
  return YEARS.test(text);
}

/** A date that lacks a year, in the one that a text names. A season such as 2023/24 turns at midsummer. */
export function inYearOf(date: WrittenDate, text: string): WrittenDate {
  const [found, full, next, short] = YEARS.exec(text.replace(OTHER_YEARS, "")) ?? [];
  const first = Number(full ?? `20${short}`);
  const yearOf = (month: number): number => first + Number(Number(next) === (first + 1) % 100 && month < 7);
  return found ? { ...date, days: date.days.map((day) => ({ ...day, year: day.year ?? yearOf(day.month) })) } : date;
}

export function isDayAfter(before: WrittenDate, after: WrittenDate): boolean {
  const moments = ({ days }: WrittenDate): number[] => days.map((day) => Date.parse(iso(day.year ?? 2000, day)));
  return moments(before).some((moment) => moments(after).includes(moment + 86_400_000));
}

const dateIn = remembering((text) => firstDate(text, SPELLINGS));
const headedDateIn = remembering((text) => firstDate(text, [...SPELLINGS, ...HEADED_SPELLINGS]));

/** The first date in a text. `headed` says that the text stands under a date heading. */
export function findDate(text: string, headed = false): WrittenDate | null {
  return text.length > 2 && /\d/.test(text) ? (headed ? headedDateIn : dateIn)(text) : null;
}

function firstDate(whole: string, spellings: typeof SPELLINGS): WrittenDate | null {
  const text = withoutCounts(whole.slice(0, 300).replace(/[‐-―_]/g, "-"));
  for (const [pattern, read] of spellings) {
    const match = pattern.exec(text);
    const days = match ? read(match).filter((day) => isDate(iso(day.year ?? 2000, day))) : [];
    if (!match || days.length === 0) continue;
    const time = timeIn(text);
    // Midnight on the dot is how programs write a date that has no time.
    return inYearOf({ text: match[0], days, time: time === "00:00" ? null : time }, text);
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

function dayIn({ days }: WrittenDate, order: DateOrder): Day {
  return days.find((day) => day.order === order) ?? at(days, 0);
}

/** Days without a year, the first of them in `year`. A leap back of half a year or more is a new year. */
function datesFrom(days: readonly (Day | null)[], year: number | null): (string | null)[] {
  let [turns, month] = [0, 0];
  return days.map((day) => {
    if (!day || day.year !== null) return day?.year ? iso(day.year, day) : null;
    turns += Number(day.month < month - 6);
    month = day.month;
    return year !== null && isDate(iso(year + turns, day)) ? iso(year + turns, day) : null;
  });
}

/** One order holds for a whole file, so a single 18/12 settles every 3/4. What the file leaves open is asked. */
export function settleDates(
  written: readonly (WrittenDate | null)[],
  { answers = {}, today, guessesYear }: { answers?: Answers; today?: string; guessesYear: boolean },
): { dates: (string | null)[]; questions: Question[] } {
  const open = written.flatMap((date) => (date?.days[0]?.order ? [date] : []));
  const allowed = ORDERS.filter((order) => open.every(({ days }) => days.some((day) => day.order === order)));
  // A file that mixes its spellings settles nothing.
  const options = allowed.length > 0 ? allowed : ORDERS.slice(0, 2);
  const spelled = (date: WrittenDate): string[] =>
    options.map((order) => dayIn(date, order)).map((day) => iso(day.year ?? 2000, day));
  const example = open.find((date) => new Set(spelled(date)).size > 1);
  const daysIn = (order: DateOrder): (Day | null)[] => written.map((date) => date && dayIn(date, order));
  const isLate = (date: string | null): boolean => !!today && !!date && date > today;
  const likely = [...options].sort((a, b) => Number(b === "year-first") - Number(a === "year-first"));
  const inPast = likely.find((order) => !datesFrom(daysIn(order), null).some(isLate));
  const order = ORDERS.find((each) => each === answers["date-order"]) ?? inPast ?? at(likely, 0);

  const yearless = daysIn(order).map((day) => (day?.year === null ? day : null));
  const named = written.find((date) => date?.days[0]?.year)?.days[0]?.year;
  const latest = today ? Number(today.slice(0, 4)) : named;
  const years = latest && yearless.some(Boolean) ? range(40).map((back) => String(latest - back)) : [];
  const past = years.filter((year) => !datesFrom(yearless, Number(year)).some(isLate));
  const year = answers.year ?? (guessesYear && today ? past[0] : undefined) ?? "none";
  const dates = datesFrom(daysIn(order), /^\d{4}$/.test(year) ? Number(year) : null);

  const [lacking, late] = [written[yearless.findIndex(Boolean)], dates.find(isLate)];
  const questions: (Question | null | undefined | "")[] = [
    example && {
      kind: "date-order",
      id: "date-order",
      options,
      guess: order,
      written: example.text,
      dates: spelled(example),
    },
    lacking && { kind: "year", id: "year", options: [...past, "none"], guess: year, written: lacking.text },
    late && { kind: "future-date", id: "future-date", options: ["none", "keep"], guess: "none", written: late },
  ];
  return {
    dates: dates.map((date) => (isLate(date) && answers["future-date"] !== "keep" ? null : date)),
    questions: questions.filter((question) => !!question),
  };
}
