import { ChevronDown } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { playerColour } from "@/components/scores/colours";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { Seat } from "@/lib/records";
import { AVERAGE_RATING, type RatedResult } from "@/lib/stats/league/career";
import { leagueText } from "./league-messages";
import { playerText } from "./player/player-messages";

/** More points than this add nothing that a phone can show. */
const MOST_POINTS = 150;
const DOT = "absolute size-[11px] -translate-1/2 rounded-full border-2 border-card forced-color-adjust-none";

function RatingTable({ results }: { results: readonly RatedResult[] }): ReactNode {
  const text = useText(playerText);
  const { columns } = useText(leagueText);
  const figures = useText(figureText);
  const { shown, more } = useFirstFew([...results].reverse(), 20);
  return (
    <div className="grid px-[14px] pb-2">
      <table aria-label={text.ratingOverTime} className="w-full table-fixed text-right text-sm tabular-nums">
        <thead className="text-xs text-muted">
          <tr>
            <th className="w-2/5 text-left">{text.date}</th>
            <th>{text.place}</th>
            <th>{columns.rating}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ gameId, night, place, rating }) => (
            <tr key={gameId} className="border-t border-line">
              <td className="py-1 text-left">{figures.date(night)}</td>
              <td>{figures.ordinal(place)}</td>
              <td>{rating}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

interface RatingChartProps {
  results: readonly RatedResult[];
  /** Later games between others tell how strong they were, and so move it a little. */
  now: number;
  person: Seat;
}

export function RatingChart({ results, now, person }: RatingChartProps): ReactNode {
  const text = useText(playerText);
  const league = useText(leagueText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const fade = useId();
  const [tableOpen, setTableOpen] = useState(false);
  const latest = at(results, results.length - 1);
  const ratings = [AVERAGE_RATING, ...results.map((result) => result.rating), ...(now === latest.rating ? [] : [now])];
  const steps = ratings.length - 1;
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const peak = ratings.indexOf(high);
  const every = Math.ceil(ratings.length / MOST_POINTS);
  const kept = [peak, ratings.indexOf(low), steps];
  const x = (step: number): number => (100 * step) / steps;
  const y = (rating: number): number => (100 * (high - rating)) / (high - low || 1);
  const line = ratings.flatMap((rating, step) =>
    step % every === 0 || kept.includes(step) ? `${x(step)},${y(rating)}` : [],
  );
  const ticks = [...new Set([high, low])];
  if (Math.abs(y(AVERAGE_RATING) - 50) < 38) ticks.push(AVERAGE_RATING);
  const colour = playerColour(person.colour);

  return (
    <Section title={text.ratingOverTime} aside={<span className="text-sm text-muted">{text.peak(high)}</span>}>
      <div className="card">
        <div
          role="img"
          aria-label={text.ratingChart(common.games(results.length), AVERAGE_RATING, now, high)}
          className="pt-[20px] pr-[18px] pb-[8px] pl-[46px] text-[11px] text-muted"
        >
          <div className="relative h-[128px]">
            <svg
              viewBox="0 0 100 100"
              preserveAspectRatio="none"
              className="absolute size-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
            >
              <linearGradient id={fade} x2="0" y2="1">
                <stop stopColor={colour} stopOpacity="0.3" />
                <stop offset="1" stopColor={colour} stopOpacity="0" />
              </linearGradient>
              {ticks.map((tick) => (
                <path key={tick} d={`M0 ${y(tick)}H100`} className="stroke-line" />
              ))}
              <polygon points={`0,104 ${line.join(" ")} 100,104`} fill={`url(#${fade})`} />
              <polyline
                points={line.join(" ")}
                stroke={colour}
                strokeWidth={2.5}
                strokeLinejoin="round"
                strokeLinecap="round"
              />
            </svg>
            {ticks.map((tick) => (
              <span key={tick} style={{ top: `${y(tick)}%` }} className="absolute right-full mr-[6px] -translate-y-1/2">
                {tick}
              </span>
            ))}
            <span className={`${DOT} top-0 bg-gold`} style={{ left: `${x(peak)}%` }} />
            <span className={`${DOT} left-full`} style={{ top: `${y(now)}%`, background: colour }} />
          </div>
          <div className="mt-[10px] flex justify-between">
            <span>{figures.date(at(results, 0).night)}</span>
            <span>{figures.date(latest.night)}</span>
          </div>
        </div>
        <details className="group border-t border-line" onToggle={(event) => setTableOpen(event.currentTarget.open)}>
          <summary className="flex min-h-[44px] list-none items-center justify-between px-[14px] text-sm font-semibold text-muted [&::-webkit-details-marker]:hidden">
            {text.asTable}
            <ChevronDown className="size-[18px] shrink-0 group-open:rotate-180" />
          </summary>
          {tableOpen && <RatingTable results={results} />}
        </details>
      </div>
      <p className="help text-xs">{league.ratingHelp(AVERAGE_RATING)}</p>
    </Section>
  );
}
