import { type ReactNode, useEffect, useState } from "react";
import { isSun } from "@/lib/hearts";
import { useLanguage } from "@/lib/i18n/use-text";
import { range } from "@/lib/lists";
import { countedDeals, type GameState, type Seat } from "@/lib/protocol";
import { MoonIcon } from "./icons";
import { moonText } from "./line-text";

const SHOWN_FOR = 2600;
const STARS = range(22).map((star) => ({
  left: `${(star * 37 + 5) % 97}%`,
  top: `${(star * 53 + 9) % 89}%`,
  animationDelay: `${-star * 170}ms`,
}));

/** Greets a moon that is saved while the screen is open. A tap ends it and goes through, so it never holds up the game. */
export function Celebration({ state, seats }: { state: GameState; seats: readonly Seat[] }): ReactNode {
  const language = useLanguage();
  const deals = countedDeals(state);
  const [greeted, setGreeted] = useState(() => deals.map((line) => line.id));
  const last = deals.at(-1);
  const id = last && last.shooter !== null && !greeted.includes(last.id) ? last.id : null;

  useEffect(() => {
    if (id === null) return;
    const done = (): void => setGreeted((ids) => [...ids, id]);
    const timer = setTimeout(done, SHOWN_FOR);
    addEventListener("pointerdown", done);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", done);
    };
  }, [id]);

  if (id === null || !last || last.shooter === null) return null;
  const sun = isSun(last.row);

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
        <p className="relative max-w-full display text-3xl leading-tight">{moonText(language, last, seats)}</p>
      </div>
    </div>
  );
}
