import { type Card, cardValue, HEARTS, isHeart, rankOf, RANKS, type Rules, scoringCards } from "../hearts";
import { getOrInsert } from "../lists";

/** What the entry asks for under some rules: exactly the cards that score. */
export interface Asked {
  hearts: Card[];
  /** Whether a count of hearts is enough. Otherwise each must be named. */
  countable: boolean;
  /** The cards with a button of their own, penalty cards first. */
  others: Card[];
}

function workOut(rules: Rules): Asked {
  const cards = scoringCards(rules);
  const value = (card: Card): number => cardValue(rules, card);
  const order = (card: Card): number => RANKS.indexOf(rankOf(card)) + (value(card) < 0 ? RANKS.length : 0);
  return {
    hearts: cards.filter(isHeart),
    countable: new Set(HEARTS.map(value)).size === 1 && cards.some(isHeart),
    others: cards.filter((card) => !isHeart(card)).sort((a, b) => order(a) - order(b)),
  };
}

// Every tap asks several times, and the rules stay the same.
const known = new WeakMap<Rules, Asked>();

export function askedFor(rules: Rules): Asked {
  return getOrInsert(known, rules, () => workOut(rules));
}
