import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { figureText } from "@/lib/i18n/figures";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { range } from "@/lib/lists";
import type { Season } from "@/lib/records";
import { personOf } from "@/lib/stats/people";
import { fairPoints } from "@/lib/stats/league/table-size";
import type { SeasonOverview } from "@/lib/workers/statistics-jobs";
import { leagueText } from "../league-messages";
import { shortFigure } from "../table-words";
import { seasonText } from "./messages";

const SIZES = [3, 4, 5];
const PLACES = range(Math.max(...SIZES));

/** What a club's points come to at each size of table. */
export function PointsByTable({ points }: { points: readonly number[] }): ReactNode {
  const text = useText(seasonText);
  const figures = useText(figureText);
  const language = useLanguage();
  return (
    <div data-scrolls className="relative overflow-x-auto card px-[10px] py-1">
      <table aria-label={text.pointsByTable} className="w-full text-right text-[0.8125rem] tabular-nums">
        <thead>
          <tr className="text-xs text-muted *:py-1 *:font-medium">
            <th scope="col" className="text-left">
              {text.columns.points}
            </th>
            {PLACES.map((place) => (
              <th key={place} scope="col">
                {figures.ordinal(place + 1)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SIZES.map((of) => (
            <tr key={of} className="border-t border-line *:py-1">
              <th scope="row" className="text-left font-medium">
                {text.atTableOf(of)}
              </th>
              {PLACES.map((ahead) => (
                <td key={ahead} className="pl-[4px]">
                  {ahead < of && shortFigure(language, fairPoints({ ahead, level: 1, of }, points))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The correction for table size, behind a tap. */
export function TableSize({ season, table }: { season: Season; table: SeasonOverview }): ReactNode {
  const text = useText(seasonText);
  const { player } = useText(leagueText);
  const language = useLanguage();
  const weighed = table.rows.filter(({ wins, fairWins }) => wins !== fairWins);
  return (
    <details className="group card print:hidden">
      <summary className="flex min-h-[44px] list-none items-center justify-between gap-2 px-[14px] text-sm font-semibold text-muted [&::-webkit-details-marker]:hidden">
        {text.tableSize}
        <ChevronDown className="size-[18px] shrink-0 group-open:rotate-180" />
      </summary>
      <div className="flex flex-col gap-3 px-[14px] pb-3 text-sm">
        <p>{text.fair}</p>
        {weighed.length > 0 && (
          <table aria-label={text.winsWeighed} className="w-full table-fixed text-right text-[0.8125rem] tabular-nums">
            <thead>
              <tr className="text-xs text-muted *:py-1 *:font-medium">
                <th scope="col" className="w-1/2 text-left">
                  {player}
                </th>
                <th scope="col">{text.columns.wins}</th>
                <th scope="col">{text.weight}</th>
              </tr>
            </thead>
            <tbody>
              {weighed.map(({ id, wins, fairWins }) => (
                <tr key={id} className="border-t border-line *:py-1">
                  <th scope="row" className="text-left font-medium">
                    {personOf(table.people, id).name}
                  </th>
                  <td>{wins}</td>
                  <td>{shortFigure(language, fairWins)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {season.rankBy === "points" && <PointsByTable points={season.points} />}
      </div>
    </details>
  );
}
