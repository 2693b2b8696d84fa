import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Segmented } from "@/components/ui/choice";
import { NumberField } from "@/components/ui/fields";
import { CardMark } from "@/components/ui/suit";
import { BONUS_CARDS, BONUS_VALUE, type Card, cardsOf, cardValue, QUEEN, rankOf, suitOf } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { CardPicker } from "./card-picker";
import { type OptionsProps, withValue } from "./draft";
import { houseRulesText } from "./messages";

export function ValueOptions({ rules, change }: OptionsProps): ReactNode {
  const text = useText(houseRulesText);
  const cards = useText(cardText);
  const [card, setCard] = useState<Card>(QUEEN);
  const suit = suitOf(card);
  const value = cardValue(rules, card);
  const inPlay = cardsOf(suit).filter((other) => !rules.removed.includes(other));

  function choose(next: Card): void {
    // Text that is no number has no place to stay once its field is gone.
    if (Number.isNaN(value) && next !== card) change(withValue(rules, [card]));
    setCard(next);
  }

  function noteOf(other: Card): string {
    const worth = cardValue(rules, other);
    if (worth === 0) return "";
    return Math.abs(worth) < 10_000 ? points(worth) : "?";
  }

  return (
    <>
      <Segmented
        label={text.bonus(BONUS_VALUE)}
        options={[
          { value: null, label: text.noBonus },
          ...BONUS_CARDS.map((bonus) => ({ value: bonus, label: <CardMark card={bonus} /> })),
        ]}
        value={rules.bonus}
        onChange={(bonus) => change({ bonus, ...withValue(rules, [rules.bonus ?? [], bonus ?? []].flat()) })}
      />
      <CardPicker
        label={text.anyCard}
        suit={suit}
        onSuit={(next) => choose(`${rankOf(card)}${next}`)}
        chosen={[card]}
        onPick={choose}
        noteOf={noteOf}
      />
      <div className="flex flex-wrap items-end gap-2">
        <NumberField
          key={card}
          signed
          className="flex-[1_1_13rem]"
          label={text.valueOf(cards.name(card))}
          placeholder="0"
          value={value === 0 ? null : value}
          onChange={(typed) => change(withValue(rules, [card], typed ?? 0))}
        />
        <Button
          className="flex-auto"
          disabled={Number.isNaN(value) || inPlay.every((other) => cardValue(rules, other) === value)}
          onClick={() => change(withValue(rules, inPlay, value))}
        >
          {text.wholeSuit(suit)}
        </Button>
      </div>
      <p className="help">{text.valueHint}</p>
    </>
  );
}
