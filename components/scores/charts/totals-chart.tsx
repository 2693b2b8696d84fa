import clsx from "clsx";
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameState } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { playerColour } from "../colours";
import { PlayerDot } from "../seats";
import { shortNames } from "../short-names";
import { scorersOf, totalsText } from "../sheet/line-text";
import { sheetText } from "../sheet/sheet-messages";
import { chartGeometry, type Point } from "./chart-geometry";

const LONGEST_LABEL = 11;
const LABEL_HEIGHT = 13;
const STRETCHED = {
  viewBox: "0 0 1 1",
  preserveAspectRatio: "none",
  strokeLinecap: "round",
  strokeLinejoin: "round",
  className: "absolute size-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]",
} as const;
const DOT = "size-[17px] text-[9px]";

/** In shares of the plot, never in pixels: paper has another size than the screen that was measured. */
function placed({ x, y }: Point): CSSProperties {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}

interface TotalsChartProps {
  state: GameState;
  seats: readonly Seat[];
  /** Sets its height. */
  className?: string;
}

/** The lines stretch with the box; the labels are page text, so they keep their size. */
export function TotalsChart({ state, seats: people, className = "min-h-[200px]" }: TotalsChartProps): ReactNode {
  const text = useText(sheetText);
  const plot = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(160);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.height && setHeight(entry.contentRect.height));
    if (plot.current) observer.observe(plot.current);
    return () => observer.disconnect();
  }, []);
  // A result without deals has no course to draw.
  if (state.deals === 0 && state.status !== "playing") return null;
  const { series, ticks } = chartGeometry(state, LABEL_HEIGHT / height);
  const { totals, rules } = state.position;
  const { seats } = scorersOf(state, people);
  const names = shortNames(seats, LONGEST_LABEL);
  const colourOf = (place: number): string => playerColour(at(seats, place).colour);
  const seated = series.flatMap(({ labelY, ...line }) => (labelY === null ? [] : { ...line, labelY }));
  const gone = series.filter(({ labelY }) => labelY === null);
  const places = seated.map(({ place }) => place);

  return (
    <div
      role="img"
      aria-label={text.chart(totalsText(seats, totals, places), rules.target)}
      className={clsx(
        "flex break-inside-avoid flex-col gap-[12px] card px-[10px] py-[16px] text-[11px] leading-none whitespace-nowrap",
        className,
      )}
    >
      <div style={{ minHeight: Math.max(seated.length, 7) * LABEL_HEIGHT }} className="flex flex-1 pl-[30px]">
        <div ref={plot} className="relative flex-1">
          <svg {...STRETCHED}>
            {ticks.map(({ value, y, isTarget }) => (
              <path
                key={value}
                d={`M0 ${y}H1`}
                className={isTarget ? "stroke-heart" : "stroke-line"}
                strokeDasharray={isTarget ? "4 4" : undefined}
              />
            ))}
            {[...gone, ...seated].flatMap(({ place, stretches }) =>
              stretches.map((stretch, index) => (
                <polyline
                  key={`${place} ${index}`}
                  points={stretch.map(({ x, y }) => `${x},${y}`).join(" ")}
                  strokeWidth={places.includes(place) ? 2.5 : 1.5}
                  stroke={colourOf(place)}
                />
              )),
            )}
          </svg>
          {ticks.map(({ value, y, isTarget }) => (
            <span
              key={value}
              style={{ top: `${y * 100}%` }}
              className={clsx(
                "absolute right-full mr-[6px] -translate-y-1/2",
                isTarget ? "font-semibold text-heart" : "text-muted",
              )}
            >
              {points(value)}
            </span>
          ))}
          {series.flatMap(({ place, breaks }) =>
            breaks.map((point, index) => (
              <span
                key={`${place} ${index}`}
                style={{ ...placed(point), color: colourOf(place) }}
                className="absolute size-[8px] -translate-1/2 rounded-full border-2 bg-card"
              />
            )),
          )}
          {gone.map(({ place, end }) => (
            <span key={place} style={placed(end)} className="absolute flex -translate-1/2">
              <PlayerDot seat={at(seats, place)} className={DOT} />
            </span>
          ))}
        </div>
        <div className="relative mr-[3px] w-[16px]">
          <svg {...STRETCHED} strokeDasharray="1 3" strokeWidth={1.25}>
            {seated.map(({ place, end, labelY }) => (
              <path key={place} d={`M0 ${end.y}L1 ${labelY}`} stroke={colourOf(place)} />
            ))}
          </svg>
        </div>
        <div className="grid items-start font-semibold">
          {seated.map(({ place, labelY }) => (
            <span
              key={place}
              style={{ ...placed({ x: 0, y: labelY }), color: colourOf(place) }}
              className="relative col-1 row-1 -translate-y-1/2"
            >
              {names[place]}
            </span>
          ))}
        </div>
      </div>
      {gone.length > 0 && (
        <p className="-mb-[8px] flex flex-wrap items-center justify-center gap-x-[8px] gap-y-[2px] text-muted">
          {text.haveLeft}
          {gone.map(({ place }) => (
            <span key={place} className="flex items-center gap-[3px]">
              <PlayerDot seat={at(seats, place)} className={DOT} /> {names[place]}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
