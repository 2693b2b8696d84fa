const NIGHT_ENDS = "05:00";
const DAY = 86_400_000;
/** For how long something still belongs to tonight. */
export const ONE_EVENING = DAY / 2;
/** Later than this, a date may not fit four digits in every time zone. */
export const LAST_MOMENT = Date.UTC(9999, 0);

function isoDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Whether the text is a day of the calendar, as YYYY-MM-DD. */
export function isDate(text: string): boolean {
  const time = /^[1-9]\d{3}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && isoDate(time) === text;
}

export function isTime(text: string): boolean {
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(text);
}

export function isMoment(moment: number): boolean {
  return moment >= 0 && moment <= LAST_MOMENT;
}

export function daysBefore(date: string, days: number): string {
  return isoDate(Date.parse(date) - days * DAY);
}

/** The date of a game's evening: the small hours belong to the night before. */
export function nightOf<Day extends string | null>({ date, time }: { date: Day; time: string | null }): Day | string {
  return date !== null && time !== null && time < NIGHT_ENDS ? daysBefore(date, 1) : date;
}

/** The date on which a game began: the inverse of `nightOf`. */
export function dateOf({ night, time }: { night: string | null; time: string | null }): string | null {
  return night !== null && time !== null && time < NIGHT_ENDS ? daysBefore(night, -1) : night;
}

/** A moment as this device's clock shows it. */
export function localDateTime(moment: number): { date: string; time: string } {
  const local = new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString();
  return { date: local.slice(0, 10), time: local.slice(11, 16) };
}
