import {
  type Card,
  cardValue,
  DECK,
  deckCount,
  penaltyCards,
  penaltySum,
  PRESET_KEYS,
  type PresetKey,
  PRESETS,
  type Rules,
} from "../hearts";
import { at, getOrInsert, highest } from "../lists";

/** One set of card values. Points are only ever averaged within one of these. */
export interface Scoring {
  key: string;
  /** The variant whose values are nearest, and the cards that differ from it. Together they name the scoring. */
  preset: PresetKey;
  changes: [Card, number][];
  penaltySum: number;
  penaltyCards: number;
}

const known = new Map<string, Scoring>();

/** Rules with equal card values give the very same object. */
export function scoringOf(rules: Rules): Scoring {
  const key = DECK.map((card) => cardValue(rules, card)).join() + (rules.decks ? " twice" : "");
  return getOrInsert(known, key, () => {
    const names = PRESET_KEYS.filter((preset) => PRESETS[preset].rules.decks === rules.decks).map((preset) => ({
      preset,
      changes: DECK.filter((card) => cardValue(rules, card) !== (PRESETS[preset].rules.values[card] ?? 0)).map(
        (card): [Card, number] => [card, cardValue(rules, card)],
      ),
    }));
    const nearest = highest(names, ({ changes }) => -changes.length);
    return {
      key,
      ...at(nearest, 0),
      penaltySum: penaltySum(rules),
      penaltyCards: deckCount(rules) * penaltyCards(rules).length,
    };
  });
}
