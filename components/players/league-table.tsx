import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { statisticsText } from "@/components/features/history/messages";
import { changeQuery } from "@/components/features/history/navigation";
import { ShareButton } from "@/components/features/share/share-button";
import { Select } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { figureText } from "@/lib/i18n/figures";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { type Career, AVERAGE_RATING, goesByRating, isRated, rankIn, RATED_GAMES } from "@/lib/stats/league/career";
import { personOf } from "@/lib/stats/people";
import { leagueTable } from "@/lib/stats/league/table";
import { leagueText, ratingText } from "./league-messages";
import { RankingRow, RankingTable } from "./ranking-table";
import { hasEnded, tableWords } from "./table-words";
import { useAbout, useLeague, usePlayerAddress, useYear } from "./use-league";

export const COLUMNS = ["games", "wins", "winRate", "averagePlace", "rating"] as const;
type Column = (typeof COLUMNS)[number];

/** With fewer games than this there is nothing to sort. */
const SORTED_FROM = 3;

function figureOf(career: Career, column: Column): number {
  return column === "games" ? career.games : career[column];
}

export function useColumnText(): (career: Career, column: Column) => string {
  const figures = useText(figureText);
  return (career, column) => {
    const figure = figureOf(career, column);
    if (column === "rating") return ratingText(career);
    if (column === "winRate") return figures.percent(figure);
    return figures.decimal(figure, column === "averagePlace" ? 2 : 0);
  };
}

export function LeagueTable(): ReactNode {
  const text = useText(leagueText);
  const columnText = useColumnText();
  const shared = useText(statisticsText);
  const language = useLanguage();
  const { people, ranking, games, source } = useLeague();
  const hrefOf = usePlayerAddress();
  const year = useYear();
  const wanted = useSearchParams().get("sort");
  const table = leagueTable({ ranking });
  const rated = goesByRating(ranking);
  const usual = rated ? "rating" : "wins";
  const columns = COLUMNS.filter((column) => rated || column !== "rating");
  const sort = columns.find((column) => column === wanted) ?? usual;
  const about = useAbout([shared.league, year].join(" ").trim(), source.scope);
  const lowFirst = sort === "averagePlace";
  const sorted =
    sort === usual
      ? ranking
      : [...ranking].sort((a, b) => (lowFirst ? 1 : -1) * (figureOf(a, sort) - figureOf(b, sort)));
  const { shown, more } = useFirstFew(sorted, 30);

  return (
    <Section
      title={text.table}
      aside={
        games >= SORTED_FROM && (
          <Select
            label={text.sortBy}
            hideLabel
            className="-mr-1"
            options={columns.map((value) => ({ value, label: text.by(text.columns[value]) }))}
            value={sort}
            onChange={(column) => changeQuery({ sort: column === usual ? "" : column })}
          />
        )
      }
    >
      <RankingTable columns={columns} by={sort} words={text} caption={shared.rankedBy[usual]}>
        <tbody>
          {shown.map((career) => (
            <RankingRow
              key={career.id}
              columns={columns}
              by={sort}
              person={personOf(people, career.id)}
              rank={rankIn(ranking, career)}
              href={hrefOf(career.id)}
              figure={(column) => columnText(career, column)}
            />
          ))}
        </tbody>
      </RankingTable>
      {more}
      <p className="help text-xs">
        {rated ? text.ratingHelp(AVERAGE_RATING) : text.byResults}{" "}
        {rated && !ranking.every(isRated) && `${text.placedLast(RATED_GAMES)} ${text.fewGames(RATED_GAMES)}`}{" "}
        {year && text.yearHelp}
      </p>
      <ShareButton
        title={text.share}
        name={`league${year && `-${year}`}`}
        words={() => tableWords(language, { ...table, games, people }, about, hasEnded(`${year || "9999"}-12-31`))}
      />
    </Section>
  );
}
