export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"] as const;
export const SUITS = ["C", "D", "H", "S"] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;
export type ByCard = Partial<Record<Card, number>>;

/** Who took each named card. With two decks a card has two takers. */
export type Takers = Partial<Record<Card, number | number[]>>;

export function cardsOf(suit: Suit): Card[] {
  return RANKS.map((rank): Card => `${rank}${suit}`);
}

export const DECK: readonly Card[] = SUITS.flatMap(cardsOf);
export const HEARTS: readonly Card[] = cardsOf("H");
export const QUEEN: Card = "QS";

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export function isHeart(card: Card): boolean {
  return suitOf(card) === "H";
}

/** A card with two takers is listed twice. */
export function cardEntries(byCard: Takers): [Card, number][] {
  const entries: [Card, number][] = [];
  for (const [card, takers] of Object.entries(byCard) as [Card, number | number[]][]) {
    for (const taker of Array.isArray(takers) ? takers : [takers]) entries.push([card, taker]);
  }
  return entries;
}

/** The inverse of `cardEntries`. */
export function takersOf(entries: readonly (readonly [Card, number])[]): Takers {
  const takers: Takers = {};
  for (const [card, taker] of entries) takers[card] = card in takers ? [takers[card] ?? [], taker].flat() : taker;
  return takers;
}

/** The taker of each copy of a card that has been placed. */
export function whoTook(takers: Takers, card: Card): number[] {
  return [takers[card] ?? []].flat();
}
