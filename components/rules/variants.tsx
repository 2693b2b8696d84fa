import { ChevronDown, Coins, Diamond, Handshake, Layers, Split } from "lucide-react";
import type { ReactNode } from "react";
import { CardFan } from "@/components/scores/art/cards";
import { RulesSummary } from "@/components/scores/rules/rules-in-words";
import { usualRules } from "@/components/scores/rules/rules-messages";
import {
  type Card,
  cardsOf,
  cardValue,
  penaltySum,
  PRESET_KEYS,
  type PresetKey,
  PRESETS,
  type Rules,
} from "@/lib/hearts";
import { valueGroups } from "@/lib/hearts/value-groups";
import { commonText } from "@/lib/i18n/common";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { howToPlayText } from "./messages";

/** The cards that score, with their price under them. A long run is shown by its two ends. */
function Prices({ rules }: { rules: Rules }): ReactNode {
  const text = useText(howToPlayText);
  const prices = valueGroups(rules).map((group): { cards: Card[]; price: string } => {
    if (group.kind === "cards") return { cards: group.cards, price: points(group.value) };
    if (group.kind === "suit") {
      return { cards: cardsOf(group.suit).slice(0, 3), price: `${points(group.value)} ${text.each}` };
    }
    const ends: Card[] = [`2${group.suit}`, `T${group.suit}`];
    return { cards: ends, price: ends.map((card) => cardValue(rules, card)).join("–") };
  });
  return (
    <ul className="flex flex-wrap gap-x-[7px] gap-y-2 py-1">
      {prices.map(({ cards, price }) => (
        <li key={cards[0]} className="flex flex-col items-center gap-1 display text-sm">
          <CardFan cards={cards} className="text-[14px]" /> {price}
        </li>
      ))}
    </ul>
  );
}

function Variant({ preset }: { preset: PresetKey }): ReactNode {
  const text = useText(howToPlayText);
  const name = useText(commonText).preset[preset];
  const rules = usualRules(preset);
  const { min, max } = PRESETS[preset].players;
  const facts = [text.seats(min, max), text.perDeal(penaltySum(rules)), rules.target && text.to(rules.target)];
  return (
    <article aria-label={name} className="card">
      <div className="flex flex-col gap-2 p-[14px] pb-2">
        <div>
          <h3 className="display text-lg leading-tight">{name}</h3>
          <p className="text-sm text-muted">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <p>{text.about[preset]}</p>
        <Prices rules={rules} />
      </div>
      <details className="group border-t border-line">
        <summary className="flex min-h-[48px] items-center gap-2 rounded-card px-[14px] py-2 text-sm leading-tight font-semibold [&::-webkit-details-marker]:hidden">
          <span className="min-w-0 flex-1">{text.fullRules(rules.players)}</span>
          <ChevronDown className="size-[20px] shrink-0 text-muted group-open:rotate-180" />
        </summary>
        <div className="*:rounded-t-none *:border-x-0 *:border-b-0">
          <RulesSummary rules={rules} />
        </div>
      </details>
    </article>
  );
}

export function Variants(): ReactNode {
  const text = useText(howToPlayText);
  return (
    <>
      {PRESET_KEYS.map((preset) => (
        <Variant key={preset} preset={preset} />
      ))}
      <p className="px-1">{text.houseRules}</p>
      <p className="help">{text.otherDam}</p>
    </>
  );
}

const WAYS = [
  ["partners", Handshake],
  ["omnibus", Diamond],
  ["kitty", Layers],
  ["scatter", Split],
  ["stakes", Coins],
] as const;

/** House rules that go with any variant. */
export function MoreWays(): ReactNode {
  const { ways } = useText(howToPlayText);
  return (
    <ul className="divide-y divide-line card">
      {WAYS.map(([way, Icon]) => (
        <li key={way} className="p-[14px]">
          <h3 className="flex items-center gap-[8px] display leading-snug">
            <Icon className="size-[18px] shrink-0 text-heart" />
            <span className="min-w-0">{ways[way][0]}</span>
          </h3>
          <p className="text-[0.9375rem]">{ways[way][1]}</p>
        </li>
      ))}
    </ul>
  );
}
