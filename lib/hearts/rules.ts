import { sum } from "../lists";
import { type ByCard, type Card, cardsOf, DECK } from "./cards";
import type { Pass } from "./passing";

export const PRESET_KEYS = ["classic", "black-maria", "spot", "huse", "cancellation"] as const;
export const MOON_RULES = ["add", "subtract", "choose", "safe", "off"] as const;
export const BONUS_CARDS = ["TD", "JD"] as const;
export const EXACT_TARGETS = ["off", "half", "zero"] as const;
export const TIE_RULES = ["shared", "play-on"] as const;
export const LEADS = ["lowest-club", "left-of-dealer"] as const;
export const PARTNERSHIPS = ["pooled", "separate"] as const;
export const KITTIES = ["first-trick", "first-penalty", "last-trick"] as const;

export const BONUS_VALUE = -10;
export const MAX_DEALS = 500;
export const MAX_STAKE_UNIT = 20;

export const RANGES = {
  players: { min: 2, max: 10 },
  values: { min: -999, max: 999 },
  // The default is the sum of the penalty cards, so it must reach two whole decks at the highest value.
  moonValue: { min: 0, max: 104 * 999 },
  target: { min: 1, max: 9999 },
  maxDeals: { min: 1, max: MAX_DEALS },
  passCount: { min: 1, max: 4 },
  /** In hundredths. */
  stake: { min: 1, max: 1_000_000 },
  /** What may be written by hand for one player. */
  points: { min: -999_999, max: 999_999 },
} as const;

export type PresetKey = (typeof PRESET_KEYS)[number];
export type Kitty = (typeof KITTIES)[number];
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
  // The rest are left out where they are not played, so that the usual rules are stored as they always were.
  decks?: 2;
  /** Those opposite each other are a side. */
  partners?: (typeof PARTNERSHIPS)[number] | null;
  moonNeedsBonus?: boolean;
  /** Who gets the cards that are left over. */
  kitty?: Kitty | null;
  /** The amount per point, and the table's own word for what it is counted in. */
  stake?: number | null;
  stakeUnit?: string | null;
}

/** The rules that may be left out, with what that means. */
export const UNPLAYED = { partners: null, moonNeedsBonus: false, kitty: null, stake: null, stakeUnit: null } as const;

export type RuleOptions = Partial<Omit<Rules, "preset" | "players" | "dummy" | "blind" | "decks">>;
type Valued = Pick<Rules, "values" | "bonus" | "decks">;

export function deckCount(rules: Pick<Rules, "decks">): number {
  return rules.decks ?? 1;
}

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
  return deckCount(rules) * valueOfCards(rules, penaltyCards(rules));
}

/** What the cards of a deal add up to, bonus cards included. */
export function dealSum(rules: Valued): number {
  return deckCount(rules) * valueOfCards(rules, scoringCards(rules));
}

export function handCount(rules: Rules): number {
  return rules.players + (rules.dummy ? 1 : 0);
}

function cardsInPlay(rules: Rules): number {
  return deckCount(rules) * DECK.length - rules.removed.length - rules.blind;
}

export function kittySize(rules: Rules): number {
  return rules.kitty ? cardsInPlay(rules) % handCount(rules) : 0;
}

export function cardsDealt(rules: Rules): number {
  return cardsInPlay(rules) - kittySize(rules);
}

/** How many of a card are in play. With two decks, `removed` names a card once for each that is taken out. */
export function copiesOf(rules: Rules, card: Card): number {
  return deckCount(rules) - rules.removed.filter((removed) => removed === card).length;
}

export function handSize(rules: Rules): number {
  return cardsDealt(rules) / handCount(rules);
}

/** The card that opens the play, or null when the player left of the dealer leads. */
export function leadCard(rules: Rules): Card | null {
  if (rules.lead !== "lowest-club") return null;
  return cardsOf("C").find((card) => copiesOf(rules, card) > 0) ?? null;
}
