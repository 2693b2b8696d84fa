import clsx from "clsx";
import type { ReactNode } from "react";
import { LABEL, Segmented } from "@/components/ui/choice";
import { CardMark, SuitIcon } from "@/components/ui/suit";
import { type Card, cardsOf, type Suit, SUITS } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { capitalised } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { houseRulesText } from "./messages";

interface CardPickerProps {
  label: string;
  suit: Suit;
  onSuit: (suit: Suit) => void;
  chosen: readonly Card[];
  onPick: (card: Card) => void;
  /** A figure to show under a card. */
  noteOf?: (card: Card) => string;
}

/** The deck, one suit at a time. */
export function CardPicker({ label, suit, onSuit, chosen, onPick, noteOf }: CardPickerProps): ReactNode {
  const text = useText(houseRulesText);
  const cards = useText(cardText);
  const suits = SUITS.map((value) => ({
    value,
    label: (
      <>
        <SuitIcon
          suit={value}
          className={clsx("size-[20px]", value === "H" || value === "D" ? "text-heart" : "text-ink")}
        />
        <span className="sr-only">{capitalised(cards.suit[value])}</span>
      </>
    ),
  }));
  return (
    <fieldset className="min-w-0">
      <legend className={LABEL}>{label}</legend>
      <Segmented label={text.suit} hideLabel options={suits} value={suit} onChange={onSuit} />
      <div className="mt-2 grid grid-cols-[repeat(auto-fill,minmax(max(44px,2.75rem),1fr))] gap-[4px]">
        {cardsOf(suit).map((card) => (
          <button
            key={card}
            type="button"
            aria-pressed={chosen.includes(card)}
            onClick={() => onPick(card)}
            className="flex min-h-[52px] flex-col items-center justify-center rounded-lg border border-line bg-card leading-tight font-semibold hover:border-edge aria-pressed:bg-ink aria-pressed:text-paper"
          >
            <CardMark card={card} plain={chosen.includes(card)} />
            {noteOf && <span className="min-h-4 text-xs font-medium tabular-nums"> {noteOf(card)}</span>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
