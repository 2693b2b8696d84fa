import clsx from "clsx";
import type { ReactNode } from "react";

export interface Bar {
  key: string;
  label: ReactNode;
  value: number;
  /** The value in words, with what it rests on. */
  figure: string;
  count?: string;
  /** Grey without one: a yardstick rather than the player's own. */
  colour?: string;
}

/** Bars from a common zero. Each has its label and figure as text, so the list is its own text equivalent. */
export function Bars({ label, bars, most = 0 }: { label: string; bars: readonly Bar[]; most?: number }): ReactNode {
  const low = Math.min(0, ...bars.map((bar) => bar.value));
  const span = Math.max(most, ...bars.map((bar) => bar.value)) - low || 1;
  return (
    <ul aria-label={label} className="flex flex-col gap-[10px]">
      {bars.map(({ key, label, value, figure, count, colour = "var(--color-edge)" }) => (
        <li key={key}>
          <div className="flex flex-wrap items-baseline gap-x-2 text-sm">
            <span className="flex min-w-0 flex-[1_1_4rem] items-center gap-[6px] self-center font-medium">{label}</span>{" "}
            {count && <span className="text-xs text-muted">{count}</span>}{" "}
            <span className="min-w-[2rem] text-right display text-base">{figure}</span>
          </div>
          <div className="mt-[3px] h-[10px] forced-color-adjust-none">
            <div
              className="h-full min-w-[3px] origin-left rounded-full transition-[scale] duration-500 starting:scale-x-0"
              style={{
                background: colour,
                width: `${(100 * Math.abs(value)) / span}%`,
                marginLeft: `${(100 * (Math.min(value, 0) - low)) / span}%`,
              }}
            />
          </div>
        </li>
      ))}
    </ul>
  );
}

export interface Tile {
  label: string;
  figure: string | number;
  picture?: ReactNode;
}

/** A few large figures side by side. */
export function Tiles({ tiles, className }: { tiles: readonly Tile[]; className: string }): ReactNode {
  return (
    <dl className={clsx("grid gap-2 text-center", className)}>
      {tiles.map(({ label, figure, picture }) => (
        <div key={label} className="flex min-w-0 flex-col">
          <dt className="order-1 text-xs leading-tight font-medium opacity-85">{label}</dt>
          <dd className="flex flex-wrap items-center justify-center gap-x-[6px] display text-2xl [&>svg]:size-[20px]">
            {picture}
            {figure}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A card within a section. */
export function Panel({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-3 card p-[14px]">
      {title && <h3 className="text-xs font-semibold tracking-wide text-muted uppercase">{title}</h3>}
      {children}
    </div>
  );
}
