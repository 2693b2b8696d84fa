import { figureText } from "@/lib/i18n/figures";
import type { Language } from "@/lib/i18n/language";
import type { Season } from "@/lib/records";
import type { Table } from "@/lib/stats/league/table";
import type { Column } from "../table-words";

/** Points and ratings are left out unless the table goes by them. */
export function columnsOf({ rankedBy }: Table): Column[] {
  return [...new Set<Column>(["games", "wins", "averagePlace", rankedBy])];
}

export function datesText(language: Language, { dates }: Season): string {
  return `${figureText[language].date(dates.from)} – ${figureText[language].date(dates.to)}`;
}
