import { getOrInsert } from "../lists";
import { count, NO_DATE } from "./format";
import { defineMessages, type Language } from "./language";

interface Formats {
  decimal: (number: number, digits?: number) => string;
  percent: (share: number) => string;
  ordinal: (place: number) => string;
  /** "5 Sep 2026", from YYYY-MM-DD. */
  date: (date: string | null) => string;
}

/** Each format is made when it is first used, as that takes a slow phone several milliseconds. */
function formatsOf(language: Language, suffixes: Partial<Record<Intl.LDMLPluralRule, string>>): Formats {
  const numbers = new Map<number, Intl.NumberFormat>();
  let percents: Intl.NumberFormat | undefined;
  let ordinals: Intl.PluralRules | undefined;
  let months: Intl.DateTimeFormat | undefined;
  return {
    decimal(number, digits = 1) {
      const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false };
      const text = getOrInsert(numbers, digits, () => new Intl.NumberFormat(language, options)).format(
        Math.abs(number),
      );
      return number < 0 && /[1-9]/.test(text) ? `−${text}` : text;
    },
    percent: (share) => (percents ??= new Intl.NumberFormat(language, { style: "percent" })).format(share),
    ordinal: (place) =>
      `${place}${suffixes[(ordinals ??= new Intl.PluralRules(language, { type: "ordinal" })).select(place)]}`,
    date(date) {
      if (date === null) return NO_DATE[language];
      months ??= new Intl.DateTimeFormat(language, { month: "short", timeZone: "UTC" });
      return `${Number(date.slice(8))} ${months.format(Date.parse(date)).replace(".", "")} ${date.slice(0, 4)}`;
    },
  };
}

/** Numbers in statistics, as each language writes them. */
export const figureText = defineMessages({
  en: {
    ...formatsOf("en", { one: "st", two: "nd", few: "rd", other: "th" }),
    wins: (wins: number) => count(wins, "win", "wins"),
    evenings: (evenings: number) => count(evenings, "evening", "evenings"),
  },
  sv: {
    ...formatsOf("sv", { one: ":a", other: ":e" }),
    wins: (wins) => count(wins, "vinst", "vinster"),
    evenings: (evenings) => count(evenings, "kväll", "kvällar"),
  },
});
