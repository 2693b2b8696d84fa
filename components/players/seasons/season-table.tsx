import clsx from "clsx";
import type { ReactNode } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { AppLink } from "@/components/ui/button";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { Season } from "@/lib/protocol";
import { personOf } from "@/lib/stats/people";
import type { SeasonRow } from "@/lib/stats/season";
import type { SeasonOverview } from "@/lib/workers/statistics-jobs";
import { leagueText } from "../league-messages";
import { seasonText } from "./messages";
import { cellText, columnsOf } from "./season-words";

const CELL =
  "pl-[8px] text-right whitespace-nowrap last:pr-[10px] min-[380px]:pl-[13px] sm:pl-[20px] sm:last:pr-[14px]";

export function SeasonTable({ season, table }: { season: Season; table: SeasonOverview }): ReactNode {
  const text = useText(seasonText);
  const { player } = useText(leagueText);
  const language = useLanguage();
  const columns = columnsOf(season);
  const unranked = table.rows.filter(({ rank }) => rank === null);

  function line(row: SeasonRow): ReactNode {
    const person = personOf(table.people, row.id);
    return (
      <tr key={row.id} className="break-inside-avoid border-t border-line hover:bg-paper">
        <th scope="row" className="p-0 text-left">
          <AppLink
            href={`/players/?id=${row.id}`}
            className="flex min-h-[46px] items-center gap-[6px] py-[6px] pl-[10px] -outline-offset-4 sm:gap-[10px] print:min-h-0"
          >
            <span className="min-w-[1.2em] shrink-0 display text-muted">{row.rank}</span>{" "}
            <PlayerDot seat={person} className="size-[24px] text-[11px] max-[359px]:hidden" />
            <span className="min-w-[3.4rem] leading-tight wrap-anywhere min-[380px]:text-[0.9375rem]">
              {person.name}
            </span>
          </AppLink>
        </th>
        {columns.map((column) => (
          <td key={column} className={clsx(CELL, column === table.rankedBy && "font-bold")}>
            {cellText(language, row, column)}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <div data-scrolls className="relative overflow-x-auto card print:overflow-visible">
      <table aria-label={text.table} className="w-full text-[0.8125rem] tabular-nums sm:text-[0.9375rem]">
        <thead>
          <tr className="text-[0.6875rem] whitespace-nowrap text-muted *:py-[8px] sm:text-xs">
            <th scope="col" className="w-full pl-[10px] text-left font-medium">
              {player}
            </th>
            {columns.map((column) => (
              <th
                key={column}
                scope="col"
                className={clsx(CELL, column === table.rankedBy ? "font-bold text-ink" : "font-medium")}
              >
                <span aria-hidden className="sm:hidden">
                  {text.short[column]}
                </span>
                <span className="max-sm:sr-only">{text.columns[column]}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{table.rows.filter(({ rank }) => rank !== null).map(line)}</tbody>
        {unranked.length > 0 && (
          <tbody>
            <tr className="border-t border-line bg-paper">
              <th scope="rowgroup" colSpan={columns.length + 1} className="px-[10px] py-1 text-left text-xs text-muted">
                {text.tooFew(season.minGames)}
              </th>
            </tr>
            {unranked.map(line)}
          </tbody>
        )}
      </table>
    </div>
  );
}
