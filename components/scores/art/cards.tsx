import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { SuitIcon } from "@/components/ui/suit-icon";
import { type Card, suitOf } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { useText } from "@/lib/i18n/use-text";

/** A card's face, white in either theme. It is sized by its font size: three em wide. */
export function PlayingCard({ card, className }: { card: Card; className?: string }): ReactNode {
  const text = useText(cardText);
  const suit = suitOf(card);
  return (
    <span
      role="img"
      aria-label={text.name(card)}
      className={clsx(
        "relative block h-[4.2em] w-[3em] shrink-0 rounded-[0.35em] border border-black/25 bg-white shadow-sm shadow-black/25",
        suit === "H" || suit === "D" ? "text-[#b91c2e]" : "text-black",
        className,
      )}
    >
      <span className="absolute top-[0.2em] left-[0.2em] grid justify-items-center gap-[0.05em] display leading-none tracking-tighter">
        {text.index(card)}
        <SuitIcon suit={suit} className="size-[0.7em]" />
      </span>
      <SuitIcon suit={suit} className="absolute right-[0.25em] bottom-[0.3em] size-[1.5em]" />
    </span>
  );
}

/** Cards held so that each corner shows. */
export function CardFan({ cards, className }: { cards: readonly Card[]; className?: string }): ReactNode {
  return (
    <span className={clsx("flex shrink-0 -space-x-[1.35em] [&>:not(:last-child)>svg]:hidden", className)}>
      {cards.map((card) => (
        <PlayingCard key={card} card={card} />
      ))}
    </span>
  );
}

/** A card as its corner shows it, read aloud by its name. `plain` leaves a red suit in the colour of the text. */
export const CardMark = memo(function CardMark({ card, plain = false }: { card: Card; plain?: boolean }): ReactNode {
  const text = useText(cardText);
  const suit = suitOf(card);
  const red = !plain && (suit === "H" || suit === "D");
  return (
    <span role="img" aria-label={text.name(card)} className="inline-flex items-center gap-px whitespace-nowrap">
      {text.index(card)}
      <SuitIcon suit={suit} className={clsx("size-[0.85em]", red && "text-heart")} />
    </span>
  );
});
