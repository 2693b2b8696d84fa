import { dayName } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { localDateTime } from "@/lib/protocol";

/** "Friday 18 December, 21:40", for the middle of a sentence: there Swedish writes the day in lower case. */
export function momentName(language: Language, moment: number): string {
  const { date, time } = localDateTime(moment);
  const day = dayName(language, date);
  return `${language === "sv" ? day.toLowerCase() : day}, ${time}`;
}
