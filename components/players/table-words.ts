import { statisticsText } from "@/components/features/history/messages";
import type { TableWords } from "@/components/features/share/pictures/table";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { isolated } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { tonight } from "@/lib/platform/clock";
import type { RankBy } from "@/lib/records";
import { type People, personOf } from "@/lib/stats/people";
import { type Table, type TableRow, topOf } from "@/lib/stats/league/table";
import { ratingText } from "./league-messages";
import { seasonText } from "./seasons/messages";

// The league's table and a season's in words, the same on screen, in a picture and in a file.

export type Column = "games" | RankBy;

/** Whether a year's or a season's last night is past. */
export const hasEnded = (lastNight: string): boolean => lastNight < tonight();

/** With as few decimals as it takes, and two at most. */
export function shortFigure(language: Language, figure: number): string {
  return figureText[language].decimal(figure, 2).replace(/[.,]?0+$/, "");
}

export function cellText(language: Language, row: TableRow, column: Column): string {
  if (column === "rating") return ratingText(row);
  if (column === "averagePlace") return figureText[language].decimal(row[column], 2);
  return shortFigure(language, row[column] ?? 0);
}

/** A figure with its word: "3 wins", "Rating 1042". */
export function figureWords(language: Language, row: TableRow, column: RankBy): string {
  if (column === "wins") return figureText[language].wins(row.wins);
  return `${seasonText[language].columns[column]} ${cellText(language, row, column)}`;
}

/** A season's wins are weighed, so its order can differ from that of the whole wins. */
export function rankingText(language: Language, { rankedBy, rows }: Table): string {
  const weighed = rankedBy === "wins" && rows.some(({ wins, fairWins = wins }) => fairWins !== wins);
  return [statisticsText[language].rankedBy[rankedBy], weighed && seasonText[language].allowing]
    .filter(Boolean)
    .join(", ");
}

export function tableWords(
  language: Language,
  table: Table & { games: number; people: People },
  about: string,
  ended: boolean,
): TableWords {
  const [common, shared, text] = [commonText[language], statisticsText[language], seasonText[language]];
  const { rankedBy, rows, people } = table;
  const leaders = topOf(table).map(({ id }) => isolated(personOf(people, id).name));
  return {
    headline: leaders.length === 0 ? text.nobodyRanked : ended ? common.won(leaders) : shared.leads(leaders),
    day: about,
    facts: `${rankingText(language, table)} · ${common.games(table.games)}`,
    column: text.columns[rankedBy],
    standings: rows.map((row) => ({
      seat: personOf(people, row.id),
      rank: row.rank,
      total: cellText(language, row, rankedBy),
      told: figureWords(language, row, rankedBy),
      won: row.rank === 1,
      feat: [
        common.games(row.games),
        rankedBy !== "wins" && figureText[language].wins(row.wins),
        rankedBy !== "averagePlace" && shared.placeAverage(cellText(language, row, "averagePlace")),
      ]
        .filter(Boolean)
        .join(" · "),
    })),
  };
}

/** A cell as a number, rounded as the screen rounds it. `toFixed` takes 2.675 down, and the screen takes it up. */
export function shownNumber(row: TableRow, column: Column): number {
  return parseFloat(cellText("en", row, column).replace("−", "-"));
}
