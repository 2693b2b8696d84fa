import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { changeQuery } from "@/components/features/history/navigation";
import { Select } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { figureText } from "@/lib/i18n/figures";
import { useText } from "@/lib/i18n/use-text";
import { type Career, FIRST_RATING, goesByRating, isRated, rankIn, RATED_GAMES } from "@/lib/stats/career";
import { personOf } from "@/lib/stats/people";
import { leagueText, ratingText } from "./league-messages";
import { RankingRow, RankingTable } from "./ranking-table";
import { useLeague, usePlayerAddress, useYear } from "./use-league";

export const COLUMNS = ["games", "wins", "winRate", "averagePlace", "rating"] as const;
type Column = (typeof COLUMNS)[number];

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
  const { people, ranking } = useLeague();
  const hrefOf = usePlayerAddress();
  const year = useYear();
  const wanted = useSearchParams().get("sort");
  const usual = goesByRating(ranking) ? "rating" : "wins";
  const sort = COLUMNS.find((column) => column === wanted) ?? usual;
  const lowFirst = sort === "averagePlace";
  const sorted = [...ranking].sort((a, b) => (lowFirst ? 1 : -1) * (figureOf(a, sort) - figureOf(b, sort)));
  const { shown, more } = useFirstFew(sorted, 30);

  return (
    <Section
      title={text.table}
      aside={
        <Select
          label={text.sortBy}
          hideLabel
          className="-mr-1"
          options={COLUMNS.map((value) => ({ value, label: text.by(text.columns[value]) }))}
          value={sort}
          onChange={(column) => changeQuery({ sort: column === usual ? "" : column })}
        />
      }
    >
      <RankingTable columns={COLUMNS} by={sort} words={text}>
        <tbody>
          {shown.map((career) => (
            <RankingRow
              key={career.id}
              columns={COLUMNS}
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
        {usual === "wins" && text.byResults} {text.ratingHelp(FIRST_RATING)}{" "}
        {!ranking.every(isRated) && text.fewGames(RATED_GAMES)} {year && text.yearHelp}
      </p>
    </Section>
  );
}
