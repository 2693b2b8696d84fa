import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { listOf } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import type { RankBy, Season } from "@/lib/records";
import { personOf } from "@/lib/stats/people";
import type { SeasonRow } from "@/lib/stats/season";
import type { SeasonOverview } from "@/lib/workers/statistics-jobs";
import { ratingText } from "../league-messages";
import { seasonText } from "./messages";

export type Column = "games" | RankBy;

/** Points are left out unless the season has asked for them. */
export function columnsOf({ rankBy }: Season): Column[] {
  return ["games", "wins", "averagePlace", rankBy === "points" ? "points" : "rating"];
}

/** With as few decimals as it takes, and two at most. */
export function shortFigure(language: Language, figure: number): string {
  const hundredths = Math.round(figure * 100);
  return figureText[language].decimal(figure, hundredths % 100 === 0 ? 0 : hundredths % 10 === 0 ? 1 : 2);
}

export function cellText(language: Language, row: SeasonRow, column: Column): string {
  if (column === "rating") return ratingText(row);
  return column === "averagePlace" ? figureText[language].decimal(row[column], 2) : shortFigure(language, row[column]);
}

export function datesText(language: Language, { dates }: Season): string {
  return `${figureText[language].date(dates.from)} – ${figureText[language].date(dates.to)}`;
}

/** Who leads or won, and what the table rests on. */
export function summaryOf(
  language: Language,
  table: SeasonOverview,
  over: boolean,
): { verdict: string; facts: string } {
  const text = seasonText[language];
  const leaders = table.rows.filter(({ rank }) => rank === 1).map(({ id }) => personOf(table.people, id).name);
  const names = listOf(language, leaders);
  return {
    verdict: leaders.length === 0 ? text.nobodyRanked : over ? text.won(names) : text.leads(names, leaders.length > 1),
    facts: [
      text.ranking[table.rankedBy],
      commonText[language].games(table.games),
      figureText[language].evenings(table.evenings),
    ].join(" · "),
  };
}
