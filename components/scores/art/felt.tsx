import clsx from "clsx";
import { Crown } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { SuitIcon } from "@/components/ui/suit-icon";
import type { Seat } from "@/lib/records";
import { solidColour } from "../colours";

/** The card table, under a lamp. */
export function Felt({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div
      className={clsx(
        "rounded-3xl felt bg-[radial-gradient(ellipse_at_50%_0%,#ffffff21,transparent_70%)] p-[16px] inset-ring-1 inset-ring-white/10 **:focus-visible:outline-on-felt print:[print-color-adjust:exact]",
        className,
      )}
    >
      {children}
    </div>
  );
}

interface PlayerCardProps {
  person: Seat;
  /** What stands in the corners. */
  index?: string;
  crowned?: boolean;
  /** In pixels. */
  width?: number;
  /** In degrees. */
  tilt?: number;
}

/** A player as a playing card, which is dealt on to the table. It stands beside the name, so screen readers skip it. */
export function PlayerCard({ person, index, crowned, width = 72, tilt = 0 }: PlayerCardProps): ReactNode {
  const corner = (
    <>
      <span data-text={index} className="before:content-[attr(data-text)]" />
      <SuitIcon suit="H" className="size-[0.8em] text-[#b91c2e]" />
    </>
  );
  const style = { fontSize: width / 5, color: solidColour(person.colour), "--tilt": `${tilt}deg` } as CSSProperties;
  return (
    <span
      aria-hidden
      style={style}
      className="relative grid h-[7em] w-[5em] shrink-0 rotate-(--tilt) place-items-center rounded-[0.55em] border border-transparent bg-on-felt display leading-none shadow-lg shadow-black/35 transition-[rotate,translate] duration-500 ease-out starting:translate-y-[1.5em] starting:rotate-0"
    >
      <span className="absolute top-[0.3em] left-[0.3em] grid justify-items-center">{corner}</span>
      <span className="absolute right-[0.3em] bottom-[0.3em] grid rotate-180 justify-items-center">{corner}</span>
      <span className="grid size-[3.1em] place-items-center rounded-full border-[0.12em] border-current/30 bg-current/10">
        <span
          data-text={person.initials}
          className={clsx(
            "whitespace-nowrap before:content-[attr(data-text)]",
            person.initials.length > 1 ? "text-[1.2em]" : "text-[1.55em]",
          )}
        />
      </span>
      {crowned && <Crown className="absolute top-[0.55em] size-[1.35em] fill-current text-[#c8961e]" />}
    </span>
  );
}
