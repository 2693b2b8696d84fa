import { localDateTime, nightOf, ONE_EVENING } from "../protocol";

/** As YYYY-MM-DD. */
export function today(): string {
  return localDateTime(Date.now()).date;
}

/** The date of this evening, which goes on past midnight. */
export function tonight(): string {
  return nightOf(localDateTime(Date.now()));
}

export function isThisEvening(moment: number): boolean {
  return Date.now() - moment < ONE_EVENING;
}
