import clsx from "clsx";
import type { ReactNode } from "react";
import { SuitIcon } from "@/components/ui/suit";
import { type Card, suitOf } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { homeText } from "@/lib/i18n/home";
import { useText } from "@/lib/i18n/use-text";

const HAND: [Card, string][] = [
  ["7H", "-rotate-20 translate-x-[30px] translate-y-[14px]"],
  ["QS", "z-1 scale-110"],
  ["AH", "rotate-20 -translate-x-[30px] translate-y-[14px]"],
];

/** What a first visit sees: what this is, in a line. */
export function Welcome(): ReactNode {
  const text = useText(homeText);
  const cards = useText(cardText);
  return (
    <div className="flex flex-1 flex-col items-center justify-center gap-2 rounded-3xl border border-transparent bg-felt px-[20px] py-6 text-center text-on-felt sm:py-14 short:py-4">
      <div aria-hidden className="mb-6 flex short:mb-3 short:scale-85">
        {HAND.map(([card, place]) => (
          <span
            key={card}
            className={clsx(
              "relative grid h-[112px] w-[80px] place-items-center rounded-[10px] bg-on-felt shadow-lg shadow-black/40",
              suitOf(card) === "H" ? "text-[#b91c2e]" : "text-[#1d1a16]",
              place,
            )}
          >
            <span
              className={clsx("absolute top-[3px] display text-[18px]", card === "AH" ? "right-[8px]" : "left-[8px]")}
            >
              {cards.index(card)}
            </span>
            <SuitIcon suit={suitOf(card)} className="size-[38px]" />
          </span>
        ))}
      </div>
      <p className="max-w-sm display text-2xl leading-tight text-balance short:text-xl">{text.tagline}</p>
      <p className="max-w-xs text-sm text-balance text-on-felt/85">{text.promise}</p>
    </div>
  );
}
