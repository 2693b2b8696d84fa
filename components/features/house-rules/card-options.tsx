import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { CardMark } from "@/components/scores/art/cards";
import { rulesText } from "@/components/scores/rules/rules-messages";
import { Button } from "@/components/ui/button";
import { LABEL, Segmented, Switch } from "@/components/ui/choice";
import { NumberField } from "@/components/ui/fields";
import { SuitIcon } from "@/components/ui/suit-icon";
import {
  BONUS_CARDS,
  BONUS_VALUE,
  type Card,
  cardsOf,
  cardValue,
  DECK,
  deckCount,
  KITTIES,
  kittySize,
  LEADS,
  makeRules,
  PRESETS,
  QUEEN,
  rankOf,
  type Suit,
  suitOf,
  SUITS,
} from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { capitalised, points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { range } from "@/lib/lists";
import { type OptionsProps, withValue } from "./draft";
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
function CardPicker({ label, suit, onSuit, chosen, onPick, noteOf }: CardPickerProps): ReactNode {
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

export function PlayOptions({ rules, change }: OptionsProps): ReactNode {
  const text = useText(houseRulesText);
  const summary = useText(rulesText);
  const { removed } = rules;
  const [suit, setSuit] = useState<Suit>(suitOf(removed[0] ?? "2C"));

  const out = (card: Card): number => removed.filter((other) => other === card).length;

  /** With two decks, a second tap takes out the second copy. */
  function toggle(card: Card): void {
    // The usual cards come first and in their usual order, so that putting a card back is no change at all.
    const order = new Set([...makeRules(rules.preset, rules.players, { kitty: null }).removed, ...DECK]);
    const copies = (other: Card): number => (other === card ? (out(card) + 1) % (deckCount(rules) + 1) : out(other));
    change({ removed: [...order].flatMap((other) => range(copies(other)).map(() => other)) });
  }

  return (
    <>
      <p className="help">{text.reminderOnly}</p>
      <Segmented
        label={text.lead}
        options={LEADS.map((value) => ({ value, label: text.leads[value] }))}
        value={rules.lead}
        onChange={(lead) => change({ lead })}
      />
      <div className="grid grid-cols-1 gap-[6px]">
        <Switch
          label={text.pointsOnFirstTrick}
          checked={rules.pointsOnFirstTrick}
          onChange={(pointsOnFirstTrick) => change({ pointsOnFirstTrick })}
        />
        <Switch
          label={text.heartsMustBreak}
          hint={text.heartsMustBreakHint}
          checked={rules.heartsMustBreak}
          onChange={(heartsMustBreak) => change({ heartsMustBreak })}
        />
        {rules.heartsMustBreak && (
          <Switch
            label={text.queenBreaksHearts}
            checked={rules.queenBreaksHearts}
            onChange={(queenBreaksHearts) => change({ queenBreaksHearts })}
          />
        )}
      </div>
      <Switch
        label={text.kitty}
        hint={text.kittyHint}
        checked={!!rules.kitty}
        onChange={(on) =>
          change({ kitty: on ? (PRESETS[rules.preset].rules.kitty ?? "first-trick") : null, removed: undefined })
        }
      />
      {rules.kitty ? (
        <Segmented
          label={text.kittyGoes}
          options={KITTIES.map((value) => ({ value, label: text.kitties[value] }))}
          value={rules.kitty}
          onChange={(kitty) => change({ kitty })}
        />
      ) : (
        <CardPicker
          label={text.removed}
          suit={suit}
          onSuit={setSuit}
          chosen={removed}
          onPick={toggle}
          noteOf={rules.decks && ((card) => (out(card) > 0 ? `×${out(card)}` : ""))}
        />
      )}
      <p role="status" className="help">
        {rules.kitty
          ? kittySize(rules) > 0
            ? summary.kitty(kittySize(rules), rules.kitty)
            : text.emptyKitty
          : removed.length > 0
            ? summary.takeOut(removed)
            : rules.decks
              ? summary.twoDecks
              : summary.wholeDeck}
      </p>
    </>
  );
}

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
