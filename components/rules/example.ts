import { type ByCard, type Card, makeRules, penaltyCards, QUEEN, type ScoredRow, scoreGame } from "@/lib/hearts";

export const EXAMPLE_RULES = makeRules("classic", 4);
export const EXAMPLE_NAMES = ["Anna", "Bo", "Cecilia", "David"];

/** One trick of the first deal, by seat. The queen falls on the highest diamond. */
export const TRICK: { cards: Card[]; leader: number; taker: number } = {
  cards: ["7D", "KD", "4D", QUEEN],
  leader: 0,
  taker: 1,
};

/** The penalty cards that each seat took in the first deal. */
export const PILES: Card[][] = [
  ["2H", "6H", "9H", "KH"],
  ["4H", "7H", "JH", QUEEN],
  ["3H", "5H", "8H", "TH", "QH", "AH"],
  [],
];

export const SHOOTER = 2;

function takenBy(seat: number, cards: readonly Card[]): [Card, number][] {
  return cards.map((card) => [card, seat]);
}

/** The example's two deals, scored like any game. */
export function exampleRows(): ScoredRow[] {
  const first: ByCard = Object.fromEntries(PILES.flatMap((pile, seat) => takenBy(seat, pile)));
  const moon: ByCard = Object.fromEntries(takenBy(SHOOTER, penaltyCards(EXAMPLE_RULES)));
  const game = scoreGame(EXAMPLE_RULES, [{ cards: first }, { cards: moon }]);
  if (!game.ok) throw new Error(`The example cannot be scored: ${game.error.kind}`);
  return game.value.rows;
}
