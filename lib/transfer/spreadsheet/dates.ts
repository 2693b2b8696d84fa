import { at } from "../../lists";
import { isDate, isTime } from "../../protocol";
import type { DateOrder, Question } from "./types";
import { roleOf } from "./words";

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
const YEAR = String.raw`((?:19|20)\d\d|\d\d)(?![\d:])`;
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

function dayOf(order: DateOrder | null, year: string | undefined, month: string, day: string): Day {
  const named = MONTHS.findIndex((name) => new RegExp(`^${name}$`, "i").test(month));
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
  spelling(String.raw`((?:19|20)\d\d)[-/. ](\d\d?)[-/. ](\d\d?)`, yearFirst),
  spelling(String.raw`((?:19|20)\d\d)[-/ ]${MONTH}[-/ ](\d\d?)`, yearFirst),
  spelling(String.raw`(\d\d)-(\d\d)-(\d\d)`, (match) => [...yearFirst(match, "year-first"), ...eitherWay(match)]),
  spelling(String.raw`(\d\d?)[-/.] ?(\d\d?)[-/.] ?${YEAR}`, eitherWay),
  spelling(String.raw`(\d\d?)/(\d\d?)(?:(?: -| |, )${YEAR})?`, eitherWay),
  spelling(String.raw`${DAY}(?: of |\. |[-/. ])?${MONTH}(?:[-/, ]+${YEAR})?`, ([, day = "", month = "", year]) => [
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

/** "Round 1/3" is the first of three, while "Match 18/12" can only be a date. */
function withoutCounts(text: string): string {
  return text.replace(ONE_OF_SOME, (whole, word: string, one: string, some: string) => {
    const counts = roleOf(word) === "deal" || roleOf(word) === "game" || /^(page|sida)$/i.test(word);
    return counts && Number(one) <= Number(some) ? word : whole;
  });
}

/** The first date in a text. `headed` says that the text stands under a date heading. */
export function findDate(whole: string, headed = false): WrittenDate | null {
  if (!/\d/.test(whole)) return null;
  const text = withoutCounts(whole.slice(0, 300).replace(/[‐-―_]/g, "-"));
  for (const [pattern, read] of headed ? [...SPELLINGS, ...HEADED_SPELLINGS] : SPELLINGS) {
    const match = pattern.exec(text);
    const days = match ? read(match).filter((day) => isDate(iso(day.year ?? 2000, day))) : [];
    if (!match || days.length === 0) continue;
    const time = timeIn(text);
    // Midnight on the dot is how programs write a date that has no time.
    return { text: match[0], days, time: time === "00:00" ? null : time };
  }
  return null;
}

/** The date in a title or another line around the scores. When a file was exported is not when the game was played. */
export function captionDate(captions: readonly string[]): WrittenDate | null {
  for (const caption of [...captions].reverse()) {
    if (/export|printed|generated|created|utskriv|skapad/i.test(caption)) continue;
    const date = findDate(caption, /^dat(e|um)\b/i.test(caption));
    if (date) return date;
  }
  return null;
}

function dateOf(day: Day, today: string | undefined): string | null {
  if (day.year !== null) return iso(day.year, day);
  if (!today) return null;
  const year = Number(today.slice(0, 4));
  const years = [0, 1, 2, 3, 4].map((back) => iso(year - back, day));
  return years.find((date) => isDate(date) && date <= today) ?? null;
}

function dayIn({ days }: WrittenDate, order: DateOrder): Day {
  return days.find((day) => day.order === order) ?? at(days, 0);
}

/** One order holds for a whole file, so a single 18/12 settles every 3/4. If nothing does, that is the question. */
export function settleDates(
  written: readonly (WrittenDate | null)[],
  answer: string | undefined,
  today: string | undefined,
): { dates: (string | null)[]; question: Question | null } {
  const open = written.flatMap((date) => (date?.days[0]?.order ? [date] : []));
  const allowed = ORDERS.filter((order) => open.every(({ days }) => days.some((day) => day.order === order)));
  // A file that mixes its spellings settles nothing.
  const options = allowed.length > 0 ? allowed : ORDERS.slice(0, 2);
  const spelled = (date: WrittenDate): string[] =>
    options.map((order) => dayIn(date, order)).map((day) => dateOf(day, today) ?? iso(2000, day));
  const example = open.find((date) => new Set(spelled(date)).size > 1);
  const inPast = (order: DateOrder): boolean =>
    open.every((date) => !today || (dateOf(dayIn(date, order), today) ?? "") <= today);
  const likely = [...options].sort((a, b) => Number(b === "year-first") - Number(a === "year-first"));
  const answered = ORDERS.find((order) => order === answer);
  const guess = answered ?? likely.find(inPast) ?? at(likely, 0);
  return {
    dates: written.map((date) => date && dateOf(dayIn(date, guess), today)),
    question:
      example && !answered
        ? { kind: "date-order", id: "date-order", options, guess, written: example.text, dates: spelled(example) }
        : null,
  };
}
