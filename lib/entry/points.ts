import {
  type Card,
  cardEntries,
  cardValue,
  dealSum,
  type Position,
  type Rules,
  type Takers,
  takersOf,
  whoTook,
} from "../hearts";
import { at, getOrInsert, range, replaceAt, sum } from "../lists";
import { askedFor } from "./asked";
import { copiesWith, type Draft, movedOn, toCome } from "./draft";
import { readDraft } from "./draft-to-deal";

type Numbers = Draft["counts"];

/** One way in which the cards with a button of their own can have fallen. */
interface Spread {
  cards: Takers;
  /** What they give each roster place. */
  worth: number[];
}

/** One way in which the points that were called can have come about. Null where that is open. */
interface Account extends Spread {
  hearts: Numbers;
  points: Numbers;
  /** Hearts for those who have not called, to share in any way. */
  left: number;
  /** Whether the points are those that a moon gives, rather than those in each player's tricks. */
  afterMoon: boolean;
}

function heartValue(rules: Rules): number {
  return cardValue(rules, "AH");
}

function worthOf(
  { rules, totals }: Position,
  cards: Takers,
  counts: (value: number) => boolean = () => true,
): number[] {
  const values = cardEntries(cards).map(([card, taker]) => ({ taker, value: cardValue(rules, card) }));
  return totals.map((_, place) =>
    sum(values.map(({ taker, value }) => (taker === place && counts(value) ? value : 0))),
  );
}

const knownSpreads = new WeakMap<Position, Spread[]>();

/** The cards with a button of their own, once for each copy. */
function everyCopy(rules: Rules): Card[] {
  const { others, copies } = askedFor(rules);
  return others.flatMap((card) => range(copies).map(() => card));
}

function spreadsAt(position: Position): Spread[] {
  // Two copies of a card are alike, so their takers come in one order only.
  const given = (cards: Takers, card: Card): Takers[] =>
    position.seating
      .filter((place) => whoTook(cards, card).every((taker) => taker <= place))
      .map((place) => takersOf([...cardEntries(cards), [card, place]]));
  return getOrInsert(knownSpreads, position, () =>
    everyCopy(position.rules)
      .reduce<Takers[]>((spreads, card) => spreads.flatMap((cards) => given(cards, card)), [{}])
      .map((cards) => ({ cards, worth: worthOf(position, cards) })),
  );
}

/** Each player's points, or else their hearts. */
type Told = Pick<CalledDraft, "called" | "counts">;

/** The accounts in which each player has called what lies in their own tricks. */
function trickAccounts(position: Position, { called, counts }: Told): Account[] {
  const { rules, seating } = position;
  const value = heartValue(rules);
  const open = seating.filter((place) => called[place] === null && counts[place] === null);
  return spreadsAt(position).flatMap(({ cards, worth }) => {
    const counted = called.map((points, place) =>
      points === null ? (counts[place] ?? 0) : (points - at(worth, place)) / value,
    );
    const left = askedFor(rules).hearts.length - sum(counted);
    const possible = counted.every((count) => Number.isInteger(count) && count >= 0);
    if (!possible || left < 0 || (left > 0 && open.length === 0)) return [];
    const hearts = counted.map((count, place) =>
      !open.includes(place) ? count : left === 0 || open.length === 1 ? left : null,
    );
    const points = hearts.map((count, place) => (count === null ? null : count * value + at(worth, place)));
    return [{ cards, worth, hearts, points, left, afterMoon: false }];
  });
}

/** After a moon many tables call what goes in the sheet instead: 26, 0, 26, 26. */
function moonAccounts(position: Position, { called, counts }: Told): Account[] {
  const { rules, seating } = position;
  if (rules.moon === "off" || rules.moon === "subtract") return [];
  return spreadsAt(position).flatMap(({ cards, worth }) => {
    const takers = cardEntries(cards).flatMap(([card, taker]) =>
      rules.moonNeedsBonus || cardValue(rules, card) > 0 ? [taker] : [],
    );
    return seating
      .filter((shooter) => takers.every((taker) => taker === shooter))
      .flatMap((shooter) => {
        const points = worthOf(position, cards, (value) => value < 0).map(
          (bonus, place) => bonus + (place !== shooter && seating.includes(place) ? rules.moonValue : 0),
        );
        const hearts = points.map((_, place) => (place === shooter ? askedFor(rules).hearts.length : 0));
        const fits = called.every((own, place) =>
          own === null ? (counts[place] ?? hearts[place]) === hearts[place] : own === points[place],
        );
        return fits ? [{ cards, worth, hearts, points, left: 0, afterMoon: true }] : [];
      });
  });
}

function accountsOf(position: Position, told: Told): Account[] {
  const plain = trickAccounts(position, told);
  // Between two sides, 0 and 26 is a moon for either: one as the cards lie, and the other as it goes in the sheet.
  const eitherWay = position.seating.length === 2 && askedFor(position.rules).others.length > 0;
  return plain.length > 0 && !eitherWay ? plain : [...plain, ...moonAccounts(position, told)];
}

/** What all the accounts say, or null if they differ. */
function agreed(accounts: readonly Account[], says: (account: Account) => number | null | undefined): number | null {
  const [first = null, ...others] = new Set(accounts.map(says));
  return others.length === 0 ? first : null;
}

function agreedPoints({ totals }: Position, accounts: readonly Account[]): Numbers {
  return totals.map((_, place) => agreed(accounts, ({ points }) => points[place]));
}

function isSettled(position: Position, told: Told): boolean {
  return !agreedPoints(position, accountsOf(position, told)).includes(null);
}

export type CalledDraft = Draft & { called: Numbers };

/** A draft for the pad that takes points, with as much as hearts and cards have already said. */
export function withCalled(position: Position, draft: Draft): CalledDraft {
  if (draft.called) return { ...draft, called: draft.called };
  const { seating, rules } = position;
  const { hearts, cards: placed, heartsMissing, cardsMissing } = readDraft(position, draft);
  const cards = takersOf(cardEntries(placed).filter(([card]) => askedFor(rules).others.includes(card)));
  if (cardsMissing.length > 0) {
    // Any of them may yet have a card that is missing, so their hearts are not their points.
    const counts = draft.counts.map((count, place) => count ?? (draft.rest === null ? null : (hearts[place] ?? null)));
    return { ...draft, counts, rest: null, cards, called: counts.map(() => null) };
  }
  const points = worthOf(position, cards).map((worth, place) => worth + (hearts[place] ?? 0) * heartValue(rules));
  const placedAll = heartsMissing === 0;
  const known = placedAll ? seating.slice(0, -1) : seating.filter((place) => draft.counts[place] !== null);
  const called = points.map((own, place) => (known.includes(place) ? own : null));
  return {
    ...draft,
    counts: points.map(() => null),
    rest: null,
    cards,
    called,
    earlier: placedAll ? known : draft.earlier,
  };
}

/** A card that the points leave in doubt. */
export interface Question {
  card: Card;
  /** With two decks: who is known to have the other copy. */
  known: number[];
  /** Who can have taken it. */
  places: number[];
  /** Whether its taker shot the moon, whoever that is. */
  moon: boolean;
  answer: number | null;
}

export interface PointsReading {
  /** Each player's points, called or worked out; null while that is open. */
  points: Numbers;
  /** False if the cards cannot give these points. */
  possible: boolean;
  /** Asked once all the points are known. Only the last can be without an answer. */
  questions: Question[];
  /** The same deal in hearts and cards, as far as it is certain. */
  asCards: Draft;
}

/** Those who have a card in every one of the accounts, once for each copy. */
function certainTakers({ seating }: Position, accounts: readonly Account[], card: Card): number[] {
  const fewest = (place: number): number => Math.min(...accounts.map(({ cards }) => copiesWith(cards, card, place)));
  return accounts.length === 0 ? [] : seating.flatMap((place) => range(fewest(place)).map(() => place));
}

export function readPoints(position: Position, { called, ...draft }: CalledDraft): PointsReading {
  const { rules, seating } = position;
  const { others } = askedFor(rules);
  const { counts } = draft;
  let accounts = accountsOf(position, { called, counts });
  const pointsNow = (): Numbers => agreedPoints(position, accounts).map((own, place) => called[place] ?? own);
  const counted = counts.some((count) => count !== null);
  const allTold = !pointsNow().includes(null) || (counted && accounts.every(({ hearts }) => !hearts.includes(null)));

  const questions: Question[] = [];
  for (const card of accounts.length > 0 && allTold ? everyCopy(rules) : []) {
    const known = certainTakers(position, accounts, card);
    const hasMore = (cards: Takers, place: number): boolean =>
      copiesWith(cards, card, place) > known.filter((taker) => taker === place).length;
    const places = seating.filter((place) => accounts.some(({ cards }) => hasMore(cards, place)));
    if (places.length < 2) continue;
    const answer =
      whoTook(draft.cards, card).find((place) => places.includes(place) && hasMore(draft.cards, place)) ?? null;
    const moon =
      accounts.some(({ afterMoon }) => afterMoon) &&
      accounts.every(({ cards, hearts }) => hearts[whoTook(cards, card)[0] ?? -1] === askedFor(rules).hearts.length);
    questions.push({ card, known, places, moon, answer });
    if (answer === null) break;
    accounts = accounts.filter(({ cards }) => hasMore(cards, answer));
  }

  const afterMoon = accounts.length > 0 && accounts.every((account) => account.afterMoon);
  const takers = others.flatMap((card) =>
    certainTakers(position, accounts, card).map((place) => [card, place] as const),
  );
  const onlyCounted = counted && called.every((own) => own === null);
  return {
    points: pointsNow(),
    possible: accounts.length > 0,
    questions,
    asCards: {
      ...draft,
      counts: called.map((own, place) =>
        seating.includes(place) && (own !== null || afterMoon)
          ? agreed(accounts, ({ hearts }) => hearts[place])
          : (counts[place] ?? null),
      ),
      cards: { ...(onlyCounted && draft.cards), ...takersOf(takers) },
      moon: draft.moon ?? (afterMoon && rules.moon === "choose" ? "add" : null),
    },
  };
}

function without(called: Numbers, places: readonly number[]): Numbers {
  return called.map((points, place) => (places.includes(place) ? null : points));
}

/** What the active player can call, after those before them in this round. */
export interface Callable {
  keys: Set<number>;
  /** The points that those before them have not taken, and the cards that this means, if that is certain. */
  left: { points: number; hearts: number | null; cards: Card[] };
}

export function callable(position: Position, { called, counts, active, earlier = [] }: CalledDraft): Callable {
  const { rules } = position;
  const standing = without(called, [active, ...earlier]);
  const told = { called: standing, counts: without(counts, [active, ...earlier]) };
  const accounts = trickAccounts(position, told);
  const keys = new Set<number>();
  for (const { points, worth, left } of [...accounts, ...moonAccounts(position, told)]) {
    const own = points[active] ?? null;
    if (own !== null) keys.add(own);
    else for (const count of range(left + 1)) keys.add(at(worth, active) + count * heartValue(rules));
  }
  const untaken = ({ cards }: Account): Card[] =>
    cardEntries(cards).flatMap(([card, taker]) => (standing[taker] === null ? [card] : []));
  const certain = new Set(accounts.map((account) => untaken(account).join())).size === 1 ? accounts[0] : undefined;
  return {
    keys,
    left: {
      points: dealSum(rules) - sum(standing.map((points) => points ?? 0)),
      hearts: certain?.left ?? null,
      cards: certain ? untaken(certain) : [],
    },
  };
}

/** Every number that one player can take in a deal, lowest first. */
export function pointKeys(rules: Rules): number[] {
  const { hearts } = askedFor(rules);
  const sums = everyCopy(rules).reduce(
    (sums, card) => sums.flatMap((points) => [points, points + cardValue(rules, card)]),
    range(hearts.length + 1).map((count) => count * heartValue(rules)),
  );
  return [...new Set(sums)].sort((a, b) => a - b);
}

export type PointsTap =
  | { type: "choose"; place: number }
  | { type: "call"; points: number }
  | { type: "answer"; card: Card; place: number; known?: number[] };

function withCall(position: Position, draft: CalledDraft, points: number): Draft {
  if (!callable(position, draft).keys.has(points)) return draft;
  const earlier = draft.earlier?.filter((place) => place !== draft.active) ?? [];
  const typed = replaceAt(draft.called, draft.active, points);
  const counts = replaceAt(draft.counts, draft.active, null);
  const fresh = { called: without(typed, earlier), counts: without(counts, earlier) };
  // Once the new points settle the deal, the earlier ones give way to what follows from them.
  const settled = toCome(position, { ...draft, called: typed, earlier }).length <= 1 || isSettled(position, fresh);
  const next = { ...draft, ...(settled ? { ...fresh, earlier: [] } : { called: typed, counts, earlier }) };
  // Answers belong to the points that they were given for. Calling a number that already shows keeps them.
  const [before, after] = [readPoints(position, draft).points, readPoints(position, next).points];
  const same = before.every((own, place) => own === after[place]);
  return movedOn(position, same ? next : { ...next, cards: {}, moon: null, sun: false });
}

export function pointsTapped(position: Position, draft: CalledDraft, tap: PointsTap): Draft {
  switch (tap.type) {
    case "choose": {
      const { points, possible } = readPoints(position, draft);
      const again = !possible || !points.includes(null);
      const earlier = position.seating.filter(
        (place) => again && (draft.called[place] ?? draft.counts[place]) !== null,
      );
      return { ...draft, active: tap.place, earlier };
    }
    case "call":
      return withCall(position, draft, tap.points);
    case "answer": {
      const answered = takersOf([...(tap.known ?? []), tap.place].map((place) => [tap.card, place]));
      return { ...draft, cards: { ...draft.cards, ...answered }, moon: null, sun: false };
    }
  }
}
