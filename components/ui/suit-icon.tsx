import clsx from "clsx";
import type { ReactNode } from "react";

/** On a 24 by 24 grid. Drawn, because phones turn the suit characters into emoji. */
export const SUIT_PATHS = {
  H: "M12 22C7 17.6 1.5 13.6 1.5 8.2A5.6 5.6 0 0 1 12 5.6a5.6 5.6 0 0 1 10.5 2.6C22.5 13.6 17 17.6 12 22Z",
  S: "M12 1c4.5 4.5 10 7.7 10 12.6a4.8 4.8 0 0 1-8.8 2.7c.2 2.8 1 4.8 2.8 6.7H8c1.8-1.9 2.6-3.9 2.8-6.7A4.8 4.8 0 0 1 2 13.6C2 8.7 7.5 5.5 12 1Z",
  D: "M12 1c2.6 4.1 5.5 7.8 9 11-3.5 3.2-6.4 6.9-9 11-2.6-4.1-5.5-7.8-9-11 3.5-3.2 6.4-6.9 9-11Z",
  C: "M12 1a5 5 0 0 1 4.1 7.9 5 5 0 1 1-2.9 7.6c.2 2.7 1 4.6 2.8 6.5H8c1.8-1.9 2.6-3.8 2.8-6.5a5 5 0 1 1-2.9-7.6A5 5 0 0 1 12 1Z",
};

export function SuitIcon({
  suit,
  className = "size-[0.85em]",
}: {
  suit: keyof typeof SUIT_PATHS;
  className?: string;
}): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden
      className={clsx("inline-block shrink-0 overflow-visible fill-current", className)}
    >
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}
