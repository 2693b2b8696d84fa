import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "@/lib/protocol";
import { playerColour } from "./colours";

/** A player's initials on their colour. It stands beside the name, so screen readers skip it. */
export function PlayerDot({
  seat,
  className = "size-[28px] text-[12px]",
}: {
  seat: Pick<Seat, "initials" | "colour">;
  className?: string;
}): ReactNode {
  return (
    <span
      aria-hidden
      data-initials={seat.initials}
      style={{ background: playerColour(seat.colour) }}
      className={clsx(
        "inline-grid shrink-0 place-items-center rounded-full font-sans leading-none font-bold text-card before:content-[attr(data-initials)] print:[print-color-adjust:exact] forced-colors:border",
        className,
      )}
    />
  );
}
