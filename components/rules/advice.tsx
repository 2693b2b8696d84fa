import type { ReactNode } from "react";
import { CardFan } from "@/components/scores/playing-card";
import type { Card } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { howToPlayText } from "./messages";

const TIPS: [keyof typeof howToPlayText.en.tips, Card[]][] = [
  ["spades", ["KS", "AS"]],
  ["hearts", ["2H", "3H"]],
  ["void", ["9C", "JC"]],
  ["smoke", ["4S", "QS"]],
  ["guard", ["5H", "AH"]],
];

export function Advice(): ReactNode {
  const { tips } = useText(howToPlayText);
  return (
    <ul className="divide-y divide-line card">
      {TIPS.map(([tip, cards]) => {
        const [title, why] = tips[tip];
        return (
          <li key={tip} className="flex flex-wrap items-start gap-[14px] p-[14px]">
            <span aria-hidden className="pt-1">
              <CardFan cards={cards} className="text-[12px]" />
            </span>
            <div className="min-w-0 flex-[1_1_9rem]">
              <h3 className="display leading-snug">{title}</h3>
              <p className="text-[0.9375rem]">{why}</p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
