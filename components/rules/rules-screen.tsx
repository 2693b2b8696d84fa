"use client";

import type { ReactNode } from "react";
import { PlayingCard } from "@/components/scores/playing-card";
import { Screen, Section } from "@/components/shell/screen";
import { buttonClass, LinkButton } from "@/components/ui/button";
import { type Card, cardValue, QUEEN } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { Advice } from "./advice";
import { DealSteps } from "./deal-steps";
import { EXAMPLE_RULES as RULES } from "./example";
import { howToPlayText } from "./messages";
import { TableSizes } from "./table-sizes";
import { Variants } from "./variants";
import { WorkedExample } from "./worked-example";

const PARTS = [
  ["play", DealSteps],
  ["example", WorkedExample],
  ["variants", Variants],
  ["tables", TableSizes],
  ["advice", Advice],
] as const;

const HAND: [Card, string][] = [
  ["3H", "-rotate-20 translate-y-[0.55em]"],
  ["8H", "-rotate-10 translate-y-[0.15em]"],
  ["KH", ""],
  ["AH", "rotate-10 translate-y-[0.15em]"],
  [QUEEN, "rotate-20 translate-y-[0.55em]"],
];

function Opening(): ReactNode {
  const text = useText(howToPlayText);
  return (
    <div className="flex flex-col gap-2 rounded-3xl felt p-[18px]">
      <div aria-hidden className="flex justify-center -space-x-[1.1em] pt-1 pb-[1.2em] text-[20px]">
        {HAND.map(([card, tilt]) => (
          <PlayingCard key={card} card={card} className={tilt} />
        ))}
      </div>
      <p className="display text-2xl leading-tight text-balance">{text.motto}</p>
      {RULES.target && <p>{text.intro(cardValue(RULES, "2H"), cardValue(RULES, QUEEN), RULES.target)}</p>}
    </div>
  );
}

export function RulesScreen(): ReactNode {
  const text = useText(howToPlayText);
  const common = useText(commonText);
  return (
    <Screen title={text.title} tab="rules">
      <Opening />
      <nav aria-label={text.contents} className="flex flex-wrap gap-[6px] print:hidden">
        {PARTS.map(([part]) => (
          <a key={part} href={`#${part}`} className={buttonClass({ className: "flex-auto" })}>
            {text.parts[part]}
          </a>
        ))}
      </nav>
      {PARTS.map(([part, Part]) => (
        <div key={part} id={part} className="pt-2">
          <Section title={text.parts[part]}>
            <Part />
          </Section>
        </div>
      ))}
      <LinkButton href="/new/" look="primary" size="large" className="print:hidden">
        {common.newGame}
      </LinkButton>
    </Screen>
  );
}
