export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"] as const;
export const SUITS = ["C", "D", "H", "S"] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;
export type ByCard = Partial<Record<Card, number>>;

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

export function cardEntries(byCard: ByCard): [Card, number][] {
  return Object.entries(byCard) as [Card, number][];
}
