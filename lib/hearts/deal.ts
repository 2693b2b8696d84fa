import { at, range, sum } from "../lists";
import { fail, ok, type Result } from "../result";
import { type Card, cardEntries, HEARTS, isHeart, type Takers, takersOf } from "./cards";
import { cardValue, copiesOf, type Rules, scoringCards } from "./rules";

export const MOON_CHOICES = ["add", "subtract"] as const;
export type MoonChoice = (typeof MOON_CHOICES)[number];

/** `cards` says who took each named card; `hearts` counts, per player, the hearts not named there. */
export interface CardDeal {
  hearts?: number[];
  cards?: Takers;
  moon?: MoonChoice;
  sun?: boolean;
}

/** A deal whose cards are not known. It takes its turn, and no moon rule applies. */
export interface WrittenDeal {
  written: number[];
}

/** Points outside the play, such as a penalty for a revoke. It takes no turn. */
export interface Adjustment {
  adjust: number[];
  note?: string;
}

export type Deal = CardDeal | WrittenDeal;
export type Row = Deal | Adjustment;

export type DealError =
  | { kind: "bad-row" }
  | { kind: "player-count"; given: number; players: number }
  | { kind: "bad-number"; value: number }
  | { kind: "no-such-seat"; card: Card; seat: number }
  | { kind: "card-not-in-play"; card: Card }
  | { kind: "heart-count"; placed: number; expected: number }
  | { kind: "hearts-differ" }
  | { kind: "taker-count"; card: Card; given: number; expected: number }
  | { kind: "cards-missing"; cards: Card[] }
  | { kind: "moon-choice"; shooter: number }
  | { kind: "sun-not-played" }
  | { kind: "sun-without-moon" }
  | { kind: "sun-bonus-lost" }
  | { kind: "too-many-deals"; max: number };

/** What one player took in a deal. */
export interface Haul {
  hearts: number;
  penalty: number;
  bonus: number;
}

export function isCardDeal(row: Row): row is CardDeal {
  return !("written" in row) && !("adjust" in row);
}

export function isDeal(row: Row): row is Deal {
  return !("adjust" in row);
}

export function isSun(row: Row): boolean {
  return isCardDeal(row) && row.sun === true;
}

export function numbersError(rules: Rules, numbers: number[], limits: { min: number; max: number }): DealError | null {
  if (numbers.length !== rules.players) return { kind: "player-count", given: numbers.length, players: rules.players };
  const value = numbers.find((number) => !Number.isInteger(number) || number < limits.min || number > limits.max);
  return value === undefined ? null : { kind: "bad-number", value };
}

/** The hearts that a deal counts rather than names. Hearts worth nothing are not asked for. */
function countedHearts(rules: Rules, cards: Takers, counted: number): Card[] {
  const unnamed: Card[] = [];
  // Loops, since statistics come here for every deal ever played.
  for (const card of HEARTS.filter((heart) => cards[heart] === undefined)) {
    for (let copies = copiesOf(rules, card); copies > 0; copies--) unnamed.push(card);
  }
  const scoring = unnamed.filter((card) => cardValue(rules, card) !== 0);
  return scoring.length === 0 && counted === unnamed.length ? unnamed : scoring;
}

/** What each player took, named or counted. It also serves a deal that is only half entered. */
export function haulsOf(rules: Rules, hearts: readonly number[], cards: Takers, heartValue: number): Haul[] {
  const hauls = hearts.map((count) => ({
    hearts: count,
    penalty: count * Math.max(heartValue, 0),
    bonus: 0 + count * Math.min(heartValue, 0),
  }));
  for (const [card, seat] of cardEntries(cards)) {
    const haul = at(hauls, seat);
    const value = cardValue(rules, card);
    haul[value > 0 ? "penalty" : "bonus"] += value;
    if (isHeart(card)) haul.hearts += 1;
  }
  return hauls;
}

/** Each player's haul, or why the cards cannot have fallen that way. */
export function readDeal(rules: Rules, deal: CardDeal): Result<Haul[], DealError> {
  const seats = range(rules.players);
  const { hearts = seats.map(() => 0), cards = {} } = deal;
  const badCount = numbersError(rules, hearts, { min: 0, max: Infinity });
  if (badCount) return fail(badCount);
  for (const [card, seat] of cardEntries(cards)) {
    if (!seats.includes(seat)) return fail({ kind: "no-such-seat", card, seat });
    if (copiesOf(rules, card) === 0) return fail({ kind: "card-not-in-play", card });
  }
  for (const card of Object.keys(cards) as Card[]) {
    const [given, expected] = [[cards[card]].flat().length, copiesOf(rules, card)];
    if (given !== expected) return fail({ kind: "taker-count", card, given, expected });
  }

  const counted = countedHearts(rules, cards, sum(hearts));
  const [heartValue = 0, ...otherValues] = new Set(counted.map((card) => cardValue(rules, card)));
  if (sum(hearts) !== counted.length) {
    const named = cardEntries(cards).filter(([card]) => isHeart(card)).length;
    return fail({ kind: "heart-count", placed: named + sum(hearts), expected: named + counted.length });
  }
  if (otherValues.length > 0) return fail({ kind: "hearts-differ" });

  const missing = scoringCards(rules).filter((card) => !isHeart(card) && cards[card] === undefined);
  if (missing.length > 0) return fail({ kind: "cards-missing", cards: missing });
  return ok(haulsOf(rules, hearts, cards, heartValue));
}

/** A row whose numbers go by the people in `from`, with numbers by those in `to`. Null if one left out has a part in it. */
export function renumberRow<Person>(row: Row, from: readonly Person[], to: readonly Person[]): Row | null {
  if (from.length === to.length && from.every((person, place) => person === to[place])) return row;
  const fits = (numbers: number[]): boolean =>
    numbers.length === from.length && numbers.every((number, place) => number === 0 || to.includes(at(from, place)));
  const moved = (numbers: number[]): number[] => to.map((person) => numbers[from.indexOf(person)] ?? 0);
  if ("written" in row) return fits(row.written) ? { written: moved(row.written) } : null;
  if ("adjust" in row) return fits(row.adjust) ? { ...row, adjust: moved(row.adjust) } : null;
  const cards = cardEntries(row.cards ?? {}).map(([card, place]) => [card, to.indexOf(from[place] as Person)] as const);
  if (cards.some(([, place]) => place < 0) || (row.hearts && !fits(row.hearts))) return null;
  return { ...row, ...(row.hearts && { hearts: moved(row.hearts) }), cards: takersOf(cards) };
}
