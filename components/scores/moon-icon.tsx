import clsx from "clsx";
import { Sun } from "lucide-react";
import type { ReactNode } from "react";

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
