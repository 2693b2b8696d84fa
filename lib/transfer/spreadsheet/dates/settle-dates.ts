import { isDate } from "../../../dates";
import { at, groupBy, range } from "../../../lists";
import type { Answers, DateOrder, Question } from "../types";
import { type Day, iso, type WrittenDate } from "./dates";

const ORDERS: DateOrder[] = ["day-first", "month-first", "year-first"];
const LATE_IN_YEAR = /höst|autumn|\b(fall|ht|jul|julen|christmas|xmas)\b/i;

function dayIn({ days }: WrittenDate, order: DateOrder): Day {
  return days.find((day) => day.order === order) ?? at(days, 0);
}

/** How many new years have come by each of some months. A leap back of half a year is one, unless the newest are first. */
function newYearsBy(months: readonly number[]): number[] {
  const steps = months.map((month, index) => month - (months[index - 1] ?? month));
  const isNewestFirst =
    steps.filter((step) => step < 0 && step >= -6).length > steps.filter((step) => step > 0 && step <= 6).length;
  let turns = 0;
  return steps.map((step) => (turns += isNewestFirst ? -Number(step > 6) : Number(step < -6)));
}

/** Days as dates. The first of those without a year is in `year`. */
function datesFrom(days: readonly (Day | null)[], year: number | null): (string | null)[] {
  const turns = newYearsBy(days.flatMap((day) => (day?.year === null ? day.month : [])));
  let yearless = 0;
  return days.map((day) => {
    const own = day && (day.year ?? (year === null ? null : year + at(turns, yearless++)));
    return day && own && isDate(iso(own, day)) ? iso(own, day) : null;
  });
}

/** A title's year may not hold for all its days: January after December, or under "Autumn", is likely in the next. */
function pastNewYear(
  written: readonly (WrittenDate | null)[],
  order: DateOrder,
  answers: Answers,
): { days: (Day | null)[]; questions: Question[] } {
  const days = written.map((date) => date && dayIn(date, order));
  const lent = written.flatMap((date, index) => (date?.yearFrom ? { date, index, day: dayIn(date, order) } : []));
  const questions = [...groupBy(lent, ({ date }) => date.yearFrom ?? "")].flatMap(([title, under]): Question | [] => {
    const turns = newYearsBy(under.map(({ day }) => day.month));
    const later = under.filter(({ day }, place) => at(turns, place) > 0 || (day.month < 4 && LATE_IN_YEAR.test(title)));
    if (!later[0]) return [];
    const [own, next] = [String(later[0].day.year), String(Number(later[0].day.year) + 1)];
    const id = `year:${title}`;
    if (answers[id] !== own) for (const { index, day } of later) days[index] = { ...day, year: Number(next) };
    return { kind: "year", id, options: [next, own], guess: next, written: later[0].date.text };
  });
  return { days, questions };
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

  const { days, questions: turning } = pastNewYear(written, order, answers);
  const yearless = days.map((day) => (day?.year === null ? day : null));
  const named = written.find((date) => date?.days[0]?.year)?.days[0]?.year;
  const latest = today ? Number(today.slice(0, 4)) : named;
  const years = latest && yearless.some(Boolean) ? range(40).map((back) => String(latest - back)) : [];
  const past = years.filter((year) => !datesFrom(yearless, Number(year)).some(isLate));
  const year = answers.year ?? (guessesYear && today ? past[0] : undefined) ?? "none";
  const dates = datesFrom(days, /^\d{4}$/.test(year) ? Number(year) : null);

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
    ...turning,
    late && { kind: "future-date", id: "future-date", options: ["none", "keep"], guess: "none", written: late },
  ];
  return {
    dates: dates.map((date) => (isLate(date) && answers["future-date"] !== "keep" ? null : date)),
    questions: questions.filter((question) => !!question),
  };
}
