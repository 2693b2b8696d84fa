import { count } from "./format";
import { defineMessages } from "./language";

function decimalWith(mark: string): (number: number, digits?: number) => string {
  return (number, digits = 1) => {
    const text = Math.abs(number).toFixed(digits);
    return (number < 0 && Number(text) > 0 ? "−" : "") + text.replace(".", mark);
  };
}

const EN_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const SV_MONTHS = "jan feb mars apr maj juni juli aug sep okt nov dec".split(" ");

function shortDate(months: string[], date: string): string {
  return `${Number(date.slice(8))} ${months[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
}

/** Numbers in statistics, as each language writes them. */
export const figureText = defineMessages({
  en: {
    decimal: decimalWith("."),
    percent: (share: number) => `${Math.round(100 * share)}%`,
    ordinal: (place: number) =>
      `${place}${(Math.floor(place / 10) % 10 !== 1 && ["th", "st", "nd", "rd"][place % 10]) || "th"}`,
    date: (date: string) => shortDate(EN_MONTHS, date),
    wins: (wins: number) => count(wins, "win", "wins"),
    evenings: (evenings: number) => count(evenings, "evening", "evenings"),
  },
  sv: {
    decimal: decimalWith(","),
    percent: (share) => `${Math.round(100 * share)}\u00a0%`,
    ordinal: (place) => `${place}:${Math.floor(place / 10) % 10 !== 1 && [1, 2].includes(place % 10) ? "a" : "e"}`,
    date: (date) => shortDate(SV_MONTHS, date),
    wins: (wins) => count(wins, "vinst", "vinster"),
    evenings: (evenings) => count(evenings, "kväll", "kvällar"),
  },
});
