import type { ReactNode } from "react";
import { MoonIcon } from "@/components/scores/moon-icon";
import { PassArrow } from "@/components/scores/pass-arrow";
import { handSize, leadCard, penaltySum } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { capitalised } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { EXAMPLE_RULES as RULES } from "./example";
import { howToPlayText } from "./messages";

function Step({ mark, title, children }: { mark: ReactNode; title: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex flex-col gap-2 p-[14px]">
      <h3 className="flex items-center gap-[10px] display text-lg leading-tight">
        <span
          aria-hidden
          className="grid size-7 shrink-0 place-items-center rounded-full bg-felt text-base text-on-felt"
        >
          {mark}
        </span>
        <span className="min-w-0">{title}</span>
      </h3>
      {children}
    </li>
  );
}

/** A deal of the classic game, from shuffle to count. */
export function DealSteps(): ReactNode {
  const text = useText(howToPlayText);
  const cards = useText(cardText);
  const lead = leadCard(RULES);
  return (
    <ol className="divide-y divide-line card">
      <Step mark={1} title={text.dealTitle}>
        <p>{text.deal(RULES.players, handSize(RULES))}</p>
      </Step>
      <Step mark={2} title={text.passTitle}>
        <p>{text.pass(RULES.passCount)}</p>
        <ol className="grid grid-cols-[repeat(auto-fit,minmax(3.75rem,1fr))] gap-[4px]">
          {RULES.passes.map((pass) => (
            <li
              key={pass}
              className="flex flex-col items-center gap-1 rounded-xl bg-well px-[2px] py-2 text-center text-xs leading-tight font-semibold"
            >
              <span aria-hidden className="*:size-[20px]">
                <PassArrow pass={pass} />
              </span>
              {capitalised(cards.pass[pass])}
            </li>
          ))}
        </ol>
      </Step>
      <Step mark={3} title={text.playTitle}>
        {lead && <p>{text.play(cards.name(lead))}</p>}
        <p>{text.limits}</p>
      </Step>
      <Step mark={4} title={text.countTitle}>
        <p>{text.count(penaltySum(RULES))}</p>
      </Step>
      <Step mark={<MoonIcon className="size-4" />} title={text.moonTitle}>
        <p>{text.moon(RULES.moonValue)}</p>
      </Step>
    </ol>
  );
}
