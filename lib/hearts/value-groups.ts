import { at, groupBy } from "../lists";
import { type Card, cardsOf, type Suit, suitOf } from "./cards";
import { cardValue, type Rules } from "./rules";

/** Cards whose value can be told in one breath. */
export type ValueGroup =
  /** Most of a suit. The exceptions that score follow in groups of their own. */
  | { kind: "suit"; suit: Suit; value: number; except: Card[] }
  /** The 2 to 10 of a suit, each worth its number. */
  | { kind: "pips"; suit: Suit }
  | { kind: "cards"; cards: Card[]; value: number };

const TELLING_ORDER: readonly Suit[] = ["H", "S", "D", "C"];
const PIP_CARDS = 9;

/** The group that covers most of a suit, if any, and the cards left to be named. */
function splitSuit(rules: Rules, suit: Suit): { groups: ValueGroup[]; named: Card[] } {
  const cards = cardsOf(suit);
  if (cards.slice(0, PIP_CARDS).every((card, index) => cardValue(rules, card) === index + 2)) {
    return { groups: [{ kind: "pips", suit }], named: cards.slice(PIP_CARDS) };
  }
  const inPlay = cards.filter((card) => !rules.removed.includes(card));
  for (const [value, alike] of groupBy(inPlay, (card) => cardValue(rules, card))) {
    if (value === 0 || alike.length <= cards.length / 2) continue;
    const except = inPlay.filter((card) => !alike.includes(card));
    return { groups: [{ kind: "suit", suit, value, except }], named: except };
  }
  return { groups: [], named: cards };
}

/** Every card that scores, in as few groups as a player would use: whole suits, then single cards, bonuses last. */
export function valueGroups(rules: Rules): ValueGroup[] {
  const suits = TELLING_ORDER.map((suit) => splitSuit(rules, suit));
  const named = suits.flatMap((suit) => suit.named).filter((card) => cardValue(rules, card) !== 0);
  const singles = [...groupBy(named, (card) => `${suitOf(card)} ${cardValue(rules, card)}`).values()]
    .map((cards) => ({ kind: "cards" as const, cards, value: cardValue(rules, at(cards, 0)) }))
    .sort((a, b) => Number(a.value < 0) - Number(b.value < 0));
  return [...suits.flatMap((suit) => suit.groups), ...singles];
}
