import { type Card, cardValue, deckCount, HEARTS, isHeart, rankOf, RANKS, type Rules, scoringCards } from "../hearts";
import { getOrInsert, range, sum } from "../lists";

/** What the entry asks for under some rules: exactly the cards that score. */
export interface Asked {
  /** With two decks, each is here twice. */
  hearts: Card[];
  /** Whether a count of hearts is enough. Otherwise each must be named. */
  countable: boolean;
  /** Whether hearts that can be counted can also be named. */
  nameable: boolean;
  /** The cards with a button of their own, penalty cards first. */
  others: Card[];
  /** How many there are of each. */
  copies: number;
  /** Whether the cards can be worked out from each player's points, with few enough keys to choose from. */
  callable: boolean;
}

/** The pad that takes points has two pages of this many keys. */
export const PAGE_OF_POINTS = 27;
const MOST_CARDS_TO_WORK_OUT = 4;

function workOut(rules: Rules): Asked {
  const cards = scoringCards(rules);
  const value = (card: Card): number => cardValue(rules, card);
  const order = (card: Card): number => RANKS.indexOf(rankOf(card)) + (value(card) < 0 ? RANKS.length : 0);
  const countable = new Set(HEARTS.map(value)).size === 1 && cards.some(isHeart);
  const others = cards.filter((card) => !isHeart(card)).sort((a, b) => order(a) - order(b));
  const copies = deckCount(rules);
  const span = copies * sum(cards.map((card) => Math.abs(value(card))));
  return {
    hearts: range(copies).flatMap(() => cards.filter(isHeart)),
    countable,
    nameable: countable && copies === 1,
    others,
    copies,
    callable:
      countable && value("AH") > 0 && copies * others.length <= MOST_CARDS_TO_WORK_OUT && span < 2 * PAGE_OF_POINTS,
  };
}

// Every tap asks several times, and the rules stay the same.
const known = new WeakMap<Rules, Asked>();

export function askedFor(rules: Rules): Asked {
  return getOrInsert(known, rules, () => workOut(rules));
}
