import { Fragment, type ReactNode } from "react";
import { entryText } from "@/components/game/entry/messages";
import { CardMark } from "@/components/ui/suit";
import { handSize, leadCard, neighbour, type Position, type Rules } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";

/** "Take out 2♦ · 17 cards each". */
export function DeckLine({ rules }: { rules: Rules }): ReactNode {
  const text = useText(entryText);
  const hand = handSize(rules);
  const piles = [text.cardsEach(hand), rules.dummy && text.dummy(hand), rules.blind > 0 && text.blind(rules.blind)];
  return (
    <>
      {rules.removed.length > 0 && (
        <>
          {text.takeOut}{" "}
          {rules.removed.map((card) => (
            <Fragment key={card}>
              <CardMark card={card} plain />{" "}
            </Fragment>
          ))}
          ·{" "}
        </>
      )}
      {piles.filter(Boolean).join(", ")}
    </>
  );
}

/** "Anna deals · 2♣ leads". */
export function DealerLine({
  position,
  names,
}: {
  position: Pick<Position, "rules" | "seating" | "dealer">;
  names: readonly string[];
}): ReactNode {
  const text = useText(entryText);
  const card = leadCard(position.rules);
  return (
    <>
      {text.deals(at(names, position.dealer))} ·{" "}
      <span className="inline-block">
        {card ? <CardMark card={card} plain /> : at(names, neighbour(position.seating, position.dealer))} {text.leads}
      </span>
    </>
  );
}
