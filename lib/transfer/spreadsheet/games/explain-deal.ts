import {
  bonusCards,
  type Card,
  type CardDeal,
  cardValue,
  type Deal,
  deckCount,
  isHeart,
  MOON_CHOICES,
  moonValueOf,
  penaltyCards,
  penaltySum,
  type Rules,
  takersOf,
  valueOfCards,
} from "../../../hearts";
import { at, getOrInsert, range, sum } from "../../../lists";

/** Why points cannot be a deal. */
export type Slip =
  | { kind: "wrong-sum"; sum: number; expected: number }
  /** The sum is right, but the cards cannot be split that way. */
  | { kind: "no-such-cards" }
  | { kind: "moon-not-scored"; shooter: number; scored: number[] }
  /** One running total is wrong, which spoils the deal before it and the deal after. Each correction mends both. */
  | { kind: "mistyped-total"; corrections: { seat: number; total: number; points: number[] }[] }
  | { kind: "unclear"; cells: string[] };

interface Deck {
  bonuses: Card[];
  /** Highest first, without the hearts that are only counted. */
  penalties: Card[];
  /** How many hearts are counted rather than named, and what each is worth. */
  counted: { hearts: number; value: number };
  penaltySum: number;
  bonusSum: number;
}

/** Splitting cards into given sums is a hard problem. Odd enough values end the search, and the deal stands as written. */
const MAX_STEPS = 5000;
const decks = new WeakMap<Rules, Deck>();

function newDeck(rules: Rules): Deck {
  const everyCopy = (cards: Card[]): Card[] => cards.flatMap((card) => range(deckCount(rules)).map(() => card));
  const bonuses = everyCopy(bonusCards(rules));
  const penalties = everyCopy(penaltyCards(rules)).sort((a, b) => cardValue(rules, b) - cardValue(rules, a));
  const hearts = penalties.filter(isHeart);
  const [value, ...otherValues] = new Set(hearts.map((card) => cardValue(rules, card)));
  const alike = value !== undefined && otherValues.length === 0;
  return {
    bonuses,
    penalties: alike ? penalties.filter((card) => !isHeart(card)) : penalties,
    counted: alike ? { hearts: hearts.length, value } : { hearts: 0, value: 1 },
    penaltySum: penaltySum(rules),
    bonusSum: valueOfCards(rules, bonuses),
  };
}

/** Worked out once, since every row of a file asks. */
export function deckOf(rules: Rules): Deck {
  return getOrInsert(decks, rules, () => newDeck(rules));
}

/** Each way in which the points could be a moon, with what would then be left for the bonus cards. */
function moonsIn(rules: Rules, points: readonly number[]): { shooter: number; deal: CardDeal; rest: number[] }[] {
  const total = sum(points) - deckOf(rules).bonusSum;
  // Most rows of a long file are settled by their sum alone.
  const isMoonOf = (value: number): boolean => total === -value || total === value * (points.length - 1);
  if (rules.moon === "off" || !(isMoonOf(moonValueOf(rules)) || isMoonOf(moonValueOf(rules, true)))) return [];
  return (rules.sun ? [false, true] : [false]).flatMap((sun) =>
    MOON_CHOICES.flatMap((moon) => {
      const value = moonValueOf(rules, sun);
      const [own, others] = moon === "add" ? [0, value] : [-value, 0];
      if (total !== own + others * (points.length - 1)) return [];
      const deal = { ...(moon === rules.moon ? {} : { moon }), ...(sun ? { sun } : {}) };
      return points
        .map((_, shooter) => ({ shooter, deal, rest: points.map((p, seat) => p - (seat === shooter ? own : others)) }))
        .filter(({ shooter, rest }) =>
          rest.every((left, seat) => ((sun || rules.moonNeedsBonus) && seat !== shooter ? left === 0 : left <= 0)),
        );
    }),
  );
}

/** A quick test that forgives a deal whose sum is right. It tells layouts apart; `explainDeal` finds the slips. */
export function addsUp(rules: Rules, points: readonly number[]): boolean {
  const deck = deckOf(rules);
  return sum(points) === deck.penaltySum + deck.bonusSum || moonsIn(rules, points).length > 0;
}

/** Up to two ways for the cards to have fallen, or null if the search was given up. */
function dealsBehind(rules: Rules, points: readonly number[]): { deals: CardDeal[]; unscored: number[] | null } | null {
  const { bonuses, penalties, counted, penaltySum, bonusSum } = deckOf(rules);
  const deals: CardDeal[] = [];
  const given: [Card, number][] = [];
  const deadEnds = new Set<string>();
  let unscored: number[] | null = null;
  let steps = 0;

  function give(from: readonly Card[], index: number, left: number[], then: (left: number[]) => void): void {
    const card = from[index];
    if (deals.length > 1 || ++steps > MAX_STEPS) return;
    if (card === undefined) return then(left);
    const value = cardValue(rules, card);
    // Two copies of a card are alike, so their takers are tried in one order only.
    const [last, firstTaker = 0] = given.at(-1) ?? [];
    const isCopy = last === card;
    const state = from === penalties && index > 1 && !isCopy ? `${index} ${[...left].sort().join()}` : "";
    if (deadEnds.has(state)) return;
    const found = deals.length;
    for (const [seat, room] of left.entries()) {
      if ((value > 0 && room < value) || (isCopy && seat < firstTaker)) continue;
      given.push([card, seat]);
      left[seat] = room - value;
      give(from, index + 1, left, then);
      left[seat] = room;
      given.pop();
    }
    if (state && deals.length === found) deadEnds.add(state);
  }

  function found(hearts: number[], extra: CardDeal = {}, swept: typeof given = []): void {
    deals.push({ ...(counted.hearts > 0 ? { hearts } : {}), cards: takersOf([...given, ...swept]), ...extra });
  }

  for (const { shooter, deal, rest } of moonsIn(rules, points)) {
    give(bonuses, 0, rest, (left) => {
      if (left.some((over) => over !== 0)) return;
      found(
        left.map((_, seat) => (seat === shooter ? counted.hearts : 0)),
        deal,
        penalties.map((card) => [card, shooter]),
      );
    });
  }
  if (sum(points) === penaltySum + bonusSum) {
    give(bonuses, 0, [...points], (taken) => {
      if (taken.some((penalty) => penalty < 0)) return;
      const sweeper = taken.indexOf(penaltySum);
      const lacksBonus = rules.moonNeedsBonus && given.some(([, seat]) => seat !== sweeper);
      if (rules.moon !== "off" && sweeper >= 0 && !lacksBonus) unscored = [...taken];
      else {
        give(penalties, 0, taken, (left) => {
          if (left.every((over) => over % counted.value === 0)) found(left.map((over) => over / counted.value));
        });
      }
    });
  }
  return steps > MAX_STEPS ? null : { deals, unscored };
}

function slipOf(rules: Rules, points: readonly number[], unscored: number[] | null): Slip {
  const { penaltySum, bonusSum } = deckOf(rules);
  if (unscored) {
    const shooter = unscored.indexOf(penaltySum);
    const [own, others] = rules.moon === "subtract" ? [-rules.moonValue, 0] : [0, rules.moonValue];
    const scored = points.map((written, seat) => written - at(unscored, seat) + (seat === shooter ? own : others));
    return { kind: "moon-not-scored", shooter, scored };
  }
  const expected = penaltySum + bonusSum;
  return sum(points) === expected ? { kind: "no-such-cards" } : { kind: "wrong-sum", sum: sum(points), expected };
}

/** The deal that scores these very points: by its cards where only one fall of them does, else as written. */
export function explainDeal(rules: Rules, points: readonly number[]): { row: Deal; slip: Slip | null } {
  const written = { written: [...points] };
  const behind = points.every((point) => point === 0) ? null : dealsBehind(rules, points);
  if (!behind || behind.deals.length > 1) return { row: written, slip: null };
  const [deal] = behind.deals;
  return deal ? { row: deal, slip: null } : { row: written, slip: slipOf(rules, points, behind.unscored) };
}
