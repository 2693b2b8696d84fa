import type { ReactNode } from "react";
import { PlayingCard } from "@/components/scores/playing-card";
import type { Card } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { homeText } from "./messages";

const HAND: [Card, string][] = [
  ["7H", "-rotate-20 translate-x-[8px] translate-y-[14px]"],
  ["QS", "z-1 scale-110"],
  ["AH", "rotate-20 -translate-x-[8px] translate-y-[14px]"],
];

/** What a first visit sees: what this is, in a line. */
export function Welcome(): ReactNode {
  const text = useText(homeText);
  return (
    <div className="flex flex-1 flex-col items-center justify-center gap-2 rounded-3xl felt px-[20px] py-6 text-center sm:py-14 short:py-4">
      <div aria-hidden className="mb-6 flex text-[27px] short:mb-3 short:scale-85">
        {HAND.map(([card, place]) => (
          <PlayingCard key={card} card={card} className={place} />
        ))}
      </div>
      <p className="max-w-sm display text-2xl leading-tight text-balance short:text-xl">{text.tagline}</p>
      <p className="max-w-xs text-sm text-balance text-on-felt/85">{text.promise}</p>
    </div>
  );
}
