import type { ReactNode } from "react";
import { figureText } from "@/lib/i18n/figures";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { range } from "@/lib/lists";
import { fairPoints } from "@/lib/stats/table-size";
import { seasonText } from "./messages";
import { shortFigure } from "./season-words";

const SIZES = [3, 4, 5];
const PLACES = range(Math.max(...SIZES));

/** What a club's points come to at each size of table. */
export function PointsByTable({ points }: { points: readonly number[] }): ReactNode {
  const text = useText(seasonText);
  const figures = useText(figureText);
  const language = useLanguage();
  return (
    <div data-scrolls className="relative break-inside-avoid overflow-x-auto card px-[10px] py-1">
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
