import { sum } from "../lists";
import { type ByCard, type Card, cardsOf, DECK } from "./cards";
import type { Pass } from "./passing";

export const PRESET_KEYS = ["classic", "black-maria", "spot", "huse"] as const;
export const MOON_RULES = ["add", "subtract", "choose", "safe", "off"] as const;
export const BONUS_CARDS = ["TD", "JD"] as const;
export const EXACT_TARGETS = ["off", "half", "zero"] as const;
export const TIE_RULES = ["shared", "play-on"] as const;
export const LEADS = ["lowest-club", "left-of-dealer"] as const;

export const BONUS_VALUE = -10;
export const MAX_DEALS = 500;

export const RANGES = {
  players: { min: 2, max: 6 },
  values: { min: -999, max: 999 },
  // The default is the sum of the penalty cards, so it must reach a whole deck at the highest value.
  moonValue: { min: 0, max: 52 * 999 },
  target: { min: 1, max: 9999 },
  maxDeals: { min: 1, max: MAX_DEALS },
  passCount: { min: 1, max: 4 },
  /** What may be written by hand for one player. */
  points: { min: -999_999, max: 999_999 },
} as const;

export type PresetKey = (typeof PRESET_KEYS)[number];
export type MoonRule = (typeof MOON_RULES)[number];

/** Everything that a table has agreed on. Scoring never looks at `preset`, which only names the variant. */
export interface Rules {
  preset: PresetKey;
  players: number;
  values: ByCard;
  bonus: (typeof BONUS_CARDS)[number] | null;
  moon: MoonRule;
  moonValue: number;
  sun: boolean;
  target: number | null;
  maxDeals: number | null;
  exactTarget: (typeof EXACT_TARGETS)[number];
  ties: (typeof TIE_RULES)[number];
  passes: Pass[];
  passCount: number;
  removed: Card[];
  lead: (typeof LEADS)[number];
  pointsOnFirstTrick: boolean;
  queenBreaksHearts: boolean;
  heartsMustBreak: boolean;
  /** Whether a face-up hand is dealt beside the players'. */
  dummy: boolean;
  /** How many cards are laid aside face down. */
  blind: number;
}

export type RuleOptions = Partial<Omit<Rules, "preset" | "players" | "dummy" | "blind">>;
type Valued = Pick<Rules, "values" | "bonus">;

export function cardValue(rules: Valued, card: Card): number {
  return rules.values[card] ?? (card === rules.bonus ? BONUS_VALUE : 0);
}

export function scoringCards(rules: Valued): Card[] {
  return DECK.filter((card) => cardValue(rules, card) !== 0);
}

export function penaltyCards(rules: Valued): Card[] {
  return DECK.filter((card) => cardValue(rules, card) > 0);
}

export function bonusCards(rules: Valued): Card[] {
  return DECK.filter((card) => cardValue(rules, card) < 0);
}

export function valueOfCards(rules: Valued, cards: readonly Card[]): number {
  return sum(cards.map((card) => cardValue(rules, card)));
}

export function penaltySum(rules: Valued): number {
  return valueOfCards(rules, penaltyCards(rules));
}

export function handCount(rules: Rules): number {
  return rules.players + (rules.dummy ? 1 : 0);
}

export function cardsDealt(rules: Rules): number {
  return DECK.length - rules.removed.length - rules.blind;
}

export function handSize(rules: Rules): number {
  return cardsDealt(rules) / handCount(rules);
}

/** The card that opens the play, or null when the player left of the dealer leads. */
export function leadCard(rules: Rules): Card | null {
  if (rules.lead !== "lowest-club") return null;
  return cardsOf("C").find((card) => !rules.removed.includes(card)) ?? null;
}
