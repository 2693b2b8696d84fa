import { isDate } from "../../../dates";
import { inRange } from "../../../hearts";
import { at, groupBy, range } from "../../../lists";
import type { Answers, DateOrder, Question } from "../types";
import { type Day, iso, type WrittenDate } from "./dates";

const ORDERS: DateOrder[] = ["day-first", "month-first", "year-first"];
const SOON = { min: 0, max: 120 * 86_400_000 };
const LATE_IN_YEAR = /höst|autumn|\b(sommar|sommaren|summer|fall|ht|jul|julen|christmas|xmas)\b/i;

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
  const latest = today ? Number(today.slice(0, 4)) : Math.max(0, ...new Set(days.map((day) => day?.year ?? 0)));
  const dates = datesFrom(days, null);
  let dated = -1;
  const lacking = days.flatMap((day, index) => {
    if (day?.year) dated = index;
    return day?.year === null ? { day, index, after: days[dated] } : [];
  });
  // Days that follow a whole date are asked about together, and are likely in its year if they come soon after it.
  const years = [...groupBy(lacking, ({ after }) => after && iso(after.year ?? 0, after))].map(
    ([since, own], place): Question => {
      const datesIn = (year: string): (string | null)[] =>
        datesFrom(
          own.map(({ day }) => day),
          /^\d{4}$/.test(year) ? Number(year) : null,
        );
      const past = (latest ? range(40) : [])
        .map((back) => String(latest - back))
        .filter((year) => !datesIn(year).some(isLate));
      const soon = past.find((year) => inRange(Date.parse(datesIn(year)[0] ?? "") - Date.parse(since ?? ""), SOON));
      const id = place === 0 ? "year" : `year:${since}`;
      const guess = answers[id] ?? soon ?? answers.year ?? (guessesYear && today ? past[0] : undefined) ?? "none";
      for (const [each, date] of datesIn(guess).entries()) dates[at(own, each).index] = date;
      return { kind: "year", id, options: [...past, "none"], guess, written: written[at(own, 0).index]?.text ?? "" };
    },
  );

  const late = dates.find(isLate);
  const questions: (Question | null | undefined | "")[] = [
    example && {
      kind: "date-order",
      id: "date-order",
      options,
      guess: order,
      written: example.text,
      dates: spelled(example),
    },
    ...years,
    ...turning,
    late && { kind: "future-date", id: "future-date", options: ["none", "keep"], guess: "none", written: late },
  ];
  return {
    dates: dates.map((date) => (isLate(date) && answers["future-date"] !== "keep" ? null : date)),
    questions: questions.filter((question) => !!question),
  };
}
