import type { ReactNode } from "react";
import { range } from "@/lib/lists";
import { MoonIcon } from "./icons";

const STARS = range(22).map((star) => ({
  left: `${(star * 37 + 5) % 97}%`,
  top: `${(star * 53 + 9) % 89}%`,
  animationDelay: `${-star * 170}ms`,
}));

export function NightSky({ sun, words }: { sun: boolean; words: ReactNode }): ReactNode {
  return (
    <div
      aria-hidden
      className="pointer-events-none fixed inset-0 z-20 flex items-start justify-center bg-black/45 gutter pt-[22dvh]"
    >
      <div className="relative flex w-[88%] max-w-sm animate-rise flex-col items-center gap-3 overflow-hidden rounded-3xl border border-moonlight/50 bg-night px-5 py-8 text-center text-white shadow-2xl">
        {STARS.map((style, star) => (
          <span key={star} style={style} className="absolute size-[3px] animate-twinkle rounded-full bg-moonlight" />
        ))}
        <MoonIcon sun={sun} className="size-[84px] animate-moonrise text-moonlight drop-shadow-[0_0_24px]" />
        <p className="relative max-w-full display text-3xl leading-tight">{words}</p>
      </div>
    </div>
  );
}
