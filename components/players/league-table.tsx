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
import { type Career, FIRST_RATING, rankIn } from "@/lib/stats/career";
import { personOf } from "@/lib/stats/people";
import { leagueText } from "./league-messages";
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
    if (column === "winRate") return figures.percent(figure);
    return figures.decimal(figure, column === "averagePlace" ? 2 : 0);
  };
}

/** A longer name does not fit beside the figures on a phone, so every name then gets a line above them. */
const LONGEST_BESIDE = 8;
const STACKED = "max-sm:grid max-sm:grid-cols-[repeat(5,minmax(2.75rem,1fr))] max-sm:items-center max-sm:pb-[8px]";
const CELL =
  "pl-[8px] text-right whitespace-nowrap last:pr-[10px] min-[380px]:pl-[11px] sm:pl-[20px] sm:last:pr-[14px]";

export function LeagueTable(): ReactNode {
  const text = useText(leagueText);
  const columnText = useColumnText();
  const { people, ranking } = useLeague();
  const hrefOf = usePlayerAddress();
  const year = useYear();
  const wanted = useSearchParams().get("sort");
  const sort = COLUMNS.find((column) => column === wanted) ?? "rating";
  const lowFirst = sort === "averagePlace";
  const sorted = [...ranking].sort((a, b) => (lowFirst ? 1 : -1) * (figureOf(a, sort) - figureOf(b, sort)));
  const { shown, more } = useFirstFew(sorted, 30);
  const stacked = shown.some(({ id }) => personOf(people, id).name.length > LONGEST_BESIDE);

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
          onChange={(column) => changeQuery({ sort: column === "rating" ? "" : column })}
        />
      }
    >
      <div data-scrolls className="relative overflow-x-auto card">
        <table aria-label={text.table} className="w-full text-[0.8125rem] tabular-nums sm:text-[0.9375rem]">
          <thead>
            <tr
              className={clsx(
                "text-[0.6875rem] text-muted *:pt-[8px] sm:text-xs",
                stacked ? [STACKED, "sm:*:pb-[8px]"] : "*:pb-[8px]",
              )}
            >
              <th scope="col" className={clsx("w-full pl-[10px] text-left font-medium", stacked && "max-sm:sr-only")}>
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
              return (
                <tr key={career.id} className={clsx("border-t border-line hover:bg-paper", stacked && STACKED)}>
                  <th
                    scope="row"
                    className={clsx("col-span-full p-0 text-left", stacked && "max-sm:-mb-[6px] max-sm:pr-[10px]")}
                  >
                    <AppLink
                      href={hrefOf(career.id)}
                      className="flex min-h-[46px] items-center gap-[6px] py-[8px] pl-[10px] -outline-offset-4 sm:gap-[10px]"
                    >
                      <span className="min-w-[12px] shrink-0 display text-muted">{rankIn(ranking, career)}</span>{" "}
                      <PlayerDot seat={person} className="size-[24px] text-[11px] max-[359px]:hidden" />
                      <span className="min-w-[3.4rem] leading-tight wrap-anywhere min-[380px]:text-[0.9375rem]">
                        {person.name}
                      </span>
                    </AppLink>
                  </th>
                  {COLUMNS.map((column) => (
                    <td key={column} className={clsx(CELL, column === sort && "font-bold")}>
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
        {text.ratingHelp(FIRST_RATING)} {year && text.yearHelp}
      </p>
    </Section>
  );
}
