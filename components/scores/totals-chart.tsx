import clsx from "clsx";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameState, Seat } from "@/lib/protocol";
import { chartGeometry } from "./chart-geometry";
import { playerColour } from "./colours";
import { totalsText } from "./line-text";
import { sheetText } from "./sheet-messages";

const LONGEST_LABEL = 9;
const LABEL_HEIGHT = 13;
const LABEL = "absolute -translate-y-1/2 text-[11px] leading-none whitespace-nowrap";

interface TotalsChartProps {
  state: GameState;
  seats: readonly Seat[];
  /** Sets its height. */
  className?: string;
}

/** The lines stretch with the box; the labels are page text, so they keep their size. */
export function TotalsChart({ state, seats, className = "h-[200px]" }: TotalsChartProps): ReactNode {
  const text = useText(sheetText);
  const plot = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(160);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.height && setHeight(entry.contentRect.height));
    if (plot.current) observer.observe(plot.current);
    return () => observer.disconnect();
  }, []);
  const { series, ticks } = chartGeometry(state, LABEL_HEIGHT / height);
  const { totals, rules } = state.position;
  return (
    <div
      role="img"
      aria-label={text.chart(totalsText(seats, totals), rules.target)}
      className={clsx("flex break-inside-avoid card py-[16px] pr-[68px] pl-[40px]", className)}
    >
      <div ref={plot} className="relative flex-1">
        <svg
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
          className="absolute size-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          {ticks.map(({ value, y, isTarget }) => (
            <path
              key={value}
              d={`M0 ${y}H1`}
              className={isTarget ? "stroke-heart" : "stroke-line"}
              strokeDasharray={isTarget ? "4 4" : undefined}
            />
          ))}
          {series.map((line, place) => (
            <polyline
              key={place}
              points={line.points.map(({ x, y }) => `${x},${y}`).join(" ")}
              strokeWidth={2.5}
              stroke={playerColour(at(seats, place).colour)}
            />
          ))}
        </svg>
        {ticks.map(({ value, y, isTarget }) => (
          <span
            key={value}
            style={{ top: `${y * 100}%` }}
            className={clsx(LABEL, "right-full mr-[6px]", isTarget ? "font-semibold text-heart" : "text-muted")}
          >
            {points(value)}
          </span>
        ))}
        {seats.map(({ name, initials, colour }, place) => (
          <span
            key={place}
            style={{ transform: `translateY(${at(series, place).labelY * height}px)`, color: playerColour(colour) }}
            className={clsx(LABEL, "top-0 left-full ml-[6px] font-semibold")}
          >
            {name.length > LONGEST_LABEL ? initials : name}
          </span>
        ))}
      </div>
    </div>
  );
}
