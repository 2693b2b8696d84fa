import { localDateTime, nightOf, ONE_EVENING } from "../dates";

/** As YYYY-MM-DD. */
export function today(): string {
  return localDateTime(Date.now()).date;
}

/** The date of this evening, which goes on past midnight. */
export function tonight(): string {
  return nightOf(localDateTime(Date.now()));
}

/** A moment far ahead comes from a clock that was wrong, and is not tonight. */
export function isThisEvening(moment: number): boolean {
  return Math.abs(Date.now() - moment) < ONE_EVENING;
}

export function isFuture(moment: number): boolean {
  return moment > Date.now();
}
