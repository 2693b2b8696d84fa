import clsx from "clsx";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { changeQuery } from "@/components/scores/history/navigation";
import { PlayerDot } from "@/components/scores/seats";
import { AppLink } from "@/components/ui/button";
import { Select } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { figureText } from "@/lib/i18n/figures";
import { useText } from "@/lib/i18n/use-text";
import { type Career, FIRST_RATING, goesByRating, isRated, rankIn, RATED_GAMES } from "@/lib/stats/career";
import { personOf } from "@/lib/stats/people";
import { leagueText, ratingText } from "./league-messages";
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

/** A longer name does not fit beside the figures on a phone, so it gets a line above them, in its own row only. */
const LONGEST_BESIDE = 11;
/** The margin takes back the width, so that the name widens no column. */
const ABOVE = "max-sm:-mr-[100cqw] max-sm:w-[100cqw] max-sm:pr-[10px] max-sm:pb-[calc(1.25rem+6px)]";
const CELL =
  "pl-[8px] text-right whitespace-nowrap last:pr-[10px] min-[380px]:pl-[11px] sm:pl-[20px] sm:last:pr-[14px]";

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
      <div data-scrolls className="@container relative overflow-x-auto card">
        <table aria-label={text.table} className="w-full text-[0.8125rem] tabular-nums sm:text-[0.9375rem]">
          <thead>
            <tr className="text-[0.6875rem] text-muted *:py-[8px] sm:text-xs">
              <th scope="col" className="w-full pl-[10px] text-left font-medium">
                {text.player}
              </th>
              {COLUMNS.map((column) => (
                <th
                  key={column}
                  scope="col"
                  aria-sort={column === sort ? (lowFirst ? "ascending" : "descending") : undefined}
                  className={clsx(CELL, column === sort ? "font-bold text-ink" : "font-medium")}
                >
                  <span aria-hidden className="sm:hidden">
                    {text.short[column]}
                  </span>
                  <span className="max-sm:sr-only">{text.columns[column]}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((career) => {
              const person = personOf(people, career.id);
              const above = person.name.length > LONGEST_BESIDE;
              return (
                <tr key={career.id} className="border-t border-line hover:bg-paper">
                  <th scope="row" className="p-0 text-left">
                    <AppLink
                      href={hrefOf(career.id)}
                      className={clsx(
                        "flex min-h-[46px] items-center gap-[6px] py-[8px] pl-[10px] -outline-offset-4 sm:gap-[10px]",
                        above && ABOVE,
                      )}
                    >
                      <span className="min-w-[12px] shrink-0 display text-muted">{rankIn(ranking, career)}</span>{" "}
                      <PlayerDot seat={person} className="size-[24px] text-[11px] max-[359px]:hidden" />
                      <span
                        className={clsx(
                          "min-w-[3.4rem] leading-tight min-[380px]:text-[0.9375rem]",
                          // The first column's heading is wider than its figures, which leaves the name that room.
                          above ? "wrap-anywhere" : "wrap-normal max-sm:-mr-[20px]",
                        )}
                      >
                        {person.name}
                      </span>
                    </AppLink>
                  </th>
                  {COLUMNS.map((column) => (
                    <td
                      key={column}
                      className={clsx(
                        CELL,
                        column === sort && "font-bold",
                        above && "max-sm:pb-[8px] max-sm:align-bottom",
                      )}
                    >
                      {columnText(career, column)}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {more}
      <p className="help text-xs">
        {usual === "wins" && text.byResults} {text.ratingHelp(FIRST_RATING)}{" "}
        {!ranking.every(isRated) && text.fewGames(RATED_GAMES)} {year && text.yearHelp}
      </p>
    </Section>
  );
}
