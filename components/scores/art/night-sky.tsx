import type { ReactNode } from "react";
import { isSun } from "@/lib/hearts";
import { useLanguage } from "@/lib/i18n/use-text";
import { range } from "@/lib/lists";
import type { RowLine } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { moonText } from "../sheet/line-text";
import { MoonIcon } from "./icons";

const STARS = range(22).map((star) => ({
  left: `${(star * 37 + 5) % 97}%`,
  top: `${(star * 53 + 9) % 89}%`,
  animationDelay: `${-star * 170}ms`,
}));

export function NightSky({ line, seats }: { line: RowLine; seats: readonly Seat[] }): ReactNode {
  const words = moonText(useLanguage(), line, seats);
  return (
    <div
      aria-hidden
      className="pointer-events-none fixed inset-0 z-20 flex items-start justify-center bg-black/45 gutter pt-[22dvh]"
    >
      <div className="relative flex w-[88%] max-w-sm animate-rise flex-col items-center gap-3 overflow-hidden rounded-3xl border border-moonlight/50 bg-night px-5 py-8 text-center text-white shadow-2xl">
        {STARS.map((style, star) => (
          <span key={star} style={style} className="absolute size-[3px] animate-twinkle rounded-full bg-moonlight" />
        ))}
        <MoonIcon
          sun={isSun(line.row)}
          className="size-[84px] animate-moonrise text-moonlight drop-shadow-[0_0_24px]"
        />
        <p className="relative max-w-full display text-3xl leading-tight">{words}</p>
      </div>
    </div>
  );
}
