import clsx from "clsx";
import { Sun } from "lucide-react";
import type { ReactNode } from "react";
import type { Pass } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { useText } from "@/lib/i18n/use-text";

/** A filled crescent, or with `sun` a sun. The icon set's moon is too round to be known at the sheet's size. */
export function MoonIcon({ sun = false, className }: { sun?: boolean; className: string }): ReactNode {
  const classes = clsx("shrink-0 fill-current", className);
  return sun ? (
    <Sun className={classes} />
  ) : (
    <svg viewBox="0 0 24 24" aria-hidden className={classes}>
      <path d="M11 1.5A10.5 10.5 0 1 0 22.3 15 9.4 9.4 0 0 1 11 1.5Z" />
    </svg>
  );
}

const ARROWS: Record<Pass, string> = {
  left: "M14 8H2m4-4L2 8l4 4",
  right: "M2 8h12m-4-4 4 4-4 4",
  across: "M8 1v14M5 4l3-3 3 3M5 12l3 3 3-3",
  "second-left": "M15 8H6m4-4L6 8l4 4M5 4 1 8l4 4",
  "second-right": "M1 8h9M6 4l4 4-4 4m5-8 4 4-4 4",
  scatter: "M8 14V2M6 4l2-2 2 2M8 14 2 6m0 3V6h3M8 14l6-8m0 3V6h-3",
  "dealer-calls": "M5 5.5a3 3 0 1 1 4.5 2.6C8.5 8.7 8 9.2 8 10.5M8 13.5v.1",
  middle: "M1 8h5M4 5l2.5 3L4 11M15 8h-5m2-3L9.5 8l2.5 3",
  hold: "M8 7a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
};

export function PassArrow({ pass }: { pass: Pass }): ReactNode {
  const text = useText(cardText);
  return (
    <svg
      viewBox="0 0 16 16"
      role="img"
      aria-label={text.pass[pass]}
      className="size-[12px] shrink-0 fill-none stroke-current stroke-[1.6]"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={ARROWS[pass]} />
    </svg>
  );
}
