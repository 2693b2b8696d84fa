import * as z from "zod/mini";
import {
  type Card,
  type CardDeal,
  cardEntries,
  cardValue,
  DECK,
  isHeart,
  MOON_CHOICES,
  neighbour,
  type Position,
  type Takers,
  takersOf,
  whoTook,
} from "../hearts";
import { at, range, replaceAt, sum } from "../lists";
import { askedFor } from "./asked";
import { asEntered, pooledDeal } from "./pooled";

const place = z.number();

export const draftSchema = z.object({
  /** Each player's hearts in all, where a number was tapped. */
  counts: z.array(z.nullable(z.number())),
  cards: z.partialRecord(z.enum(DECK), z.union([place, z.array(place)])),
  /** Who gets whatever is not placed. It is worked out again on every change. */
  rest: z.nullable(place),
  /** Whose row the pad serves. */
  active: place,
  /** Whether the pad shows the thirteen cards. */
  naming: z.boolean(),
  moon: z.nullable(z.enum(MOON_CHOICES)),
  sun: z.boolean(),
  /** Whose numbers date from before the pad went round again. They stand until typed over, and limit no key. */
  earlier: z.optional(z.array(place)),
  /**
   * Each player's points, on the pad that takes those. `cards` then holds only the answers to its questions, and
   * `counts` only the hearts of those whose points are still open.
   */
  called: z.optional(z.array(z.nullable(z.number()))),
});

/** What has been tapped for a deal, and nothing that follows from it. Numbers are by roster place. */
export type Draft = z.infer<typeof draftSchema>;

export type Tap =
  | { type: "choose"; place: number }
  | { type: "count"; hearts: number }
  | { type: "card"; card: Card; place: number }
  | { type: "rest"; place: number }
  | { type: "naming" }
  | { type: "moon"; moon: Draft["moon"] }
  | { type: "sun" }
  | { type: "clear" };

export function emptyDraft(position: Position): Draft {
  const { seating, totals } = asEntered(position);
  return {
    counts: totals.map(() => null),
    cards: {},
    rest: null,
    active: seating[0] ?? 0,
    naming: false,
    moon: null,
    sun: false,
  };
}

export function isEmpty({ counts, called = [], cards, rest }: Draft): boolean {
  return rest === null && [...counts, ...called].every((count) => count === null) && Object.keys(cards).length === 0;
}

export function namedHearts(cards: Takers, place: number): number {
  return cardEntries(cards).filter(([card, taker]) => taker === place && isHeart(card)).length;
}

/** How many copies of a card a player has. */
export function copiesWith(cards: Takers, card: Card, place: number): number {
  return whoTook(cards, card).filter((taker) => taker === place).length;
}

/** Those of `among` that a player has, once for each copy. */
export function cardsWith(cards: Takers, among: readonly Card[], place: number): Card[] {
  return among.flatMap((card) => range(copiesWith(cards, card, place)).map(() => card));
}

/** The hearts that taps have tied to each player, by count or by name. */
export function tappedHearts({ counts, cards }: Draft): number[] {
  return counts.map((count, place) => Math.max(count ?? 0, namedHearts(cards, place)));
}

/** The hearts that are left when those of the players in `except` are not counted. */
function heartsLeft({ rules }: Position, draft: Draft, except: readonly number[]): number {
  return askedFor(rules).hearts.length - sum(tappedHearts(draft).filter((_, place) => !except.includes(place)));
}

/** The highest pad key for the active row. */
export function mostHearts(position: Position, draft: Draft): number {
  return heartsLeft(position, draft, [draft.active, ...(draft.earlier ?? [])]);
}

function keepCards(cards: Takers, keep: (card: Card, place: number) => boolean): Takers {
  return takersOf(cardEntries(cards).filter(([card, place]) => keep(card, place)));
}

/** A draft without what no longer applies, after a change of rules or seats, or from a damaged store. */
export function fitted(position: Position, draft: Draft): Draft {
  const { seating, totals, rules } = asEntered(position);
  const { hearts, others, copies, countable, callable } = askedFor(rules);
  const { counts, called } = draft;
  if (called && !callable) return emptyDraft(position);
  const seated = (numbers: Draft["counts"]): Draft["counts"] =>
    totals.map((_, place) => (countable && seating.includes(place) ? (numbers[place] ?? null) : null));
  return {
    ...draft,
    active: seating.includes(draft.active) ? draft.active : at(seating, 0),
    counts: seated(counts),
    rest: seating.find((place) => place === draft.rest) ?? null,
    ...(called && { called: seated(called) }),
    naming: draft.naming && copies === 1,
    cards: keepCards(
      draft.cards,
      (card, taker) =>
        seating.includes(taker) &&
        whoTook(draft.cards, card).length <= copies &&
        (others.includes(card) || (copies === 1 && hearts.includes(card))),
    ),
  };
}

/** The keys that a draft stands for, once whoever has taken over a seat has taken over what was tapped for it. */
export function handedOver(
  keys: readonly string[],
  rowsThen: readonly string[],
  rowsNow: readonly string[],
): readonly string[] {
  const [gone, come] = [
    rowsThen.filter((key) => !rowsNow.includes(key)),
    rowsNow.filter((key) => !rowsThen.includes(key)),
  ];
  const isHeir = (key: string, index: number): boolean => rowsNow.indexOf(key) === rowsThen.indexOf(gone[index] ?? "");
  if (gone.length !== come.length || !come.every(isHeir)) return keys;
  return keys.map((key) => come[gone.indexOf(key)] ?? gone[come.indexOf(key)] ?? key);
}

/** A draft that was made with the roster `from`, for the roster `to`. What belonged to someone who is gone goes too. */
export function renumbered(draft: Draft, from: readonly string[], to: readonly string[]): Draft {
  if (from.every((key, place) => key === to[place])) return draft;
  const moved = (place: number): number => to.indexOf(from[place] ?? "");
  const reordered = (numbers: Draft["counts"]): Draft["counts"] => to.map((key) => numbers[from.indexOf(key)] ?? null);
  const cards = cardEntries(draft.cards).map(([card, place]) => [card, moved(place)] as const);
  return {
    ...draft,
    counts: reordered(draft.counts),
    called: draft.called && reordered(draft.called),
    cards: takersOf(cards.filter(([, place]) => place >= 0)),
    rest: draft.rest === null || moved(draft.rest) < 0 ? null : moved(draft.rest),
    active: moved(draft.active),
    earlier: draft.earlier?.map(moved),
  };
}

/** Once every heart is accounted for, the next number starts the pad on a new round of the table. */
function roundAgain(position: Position, draft: Draft): Draft {
  const open = position.seating.filter((place) => draft.counts[place] === null);
  const accounted = open.length <= 1 || heartsLeft(position, draft, []) <= 0;
  const hasHearts = (place: number): boolean => !open.includes(place) || namedHearts(draft.cards, place) > 0;
  return { ...draft, earlier: accounted ? position.seating.filter(hasHearts) : [] };
}

/** A saved deal as if it had just been tapped, for correcting it. */
export function draftOf(table: Position, deal: CardDeal): Draft {
  const position = asEntered(table);
  const { hearts, cards = {}, moon, sun = false } = pooledDeal(table, deal);
  const empty = emptyDraft(position);
  const counted = hearts?.some((count) => count > 0) ? hearts : undefined;
  // The last seat keeps the remainder, as at the table.
  const last = position.seating.at(-1);
  const counts =
    counted?.map((count, place) => (place === last ? null : count + namedHearts(cards, place))) ?? empty.counts;
  const naming = !counted && cardEntries(cards).some(([card]) => isHeart(card));
  return roundAgain(position, fitted(position, { ...empty, counts, cards, naming, moon: moon ?? null, sun }));
}

/** Whom the pad has still to serve, clockwise from the active row: they have no number, or an earlier one. */
export function toCome({ seating }: Position, { counts, called = counts, earlier, active }: Draft): number[] {
  return range(seating.length)
    .map((distance) => neighbour(seating, active, distance))
    .filter((place) => called[place] === null || earlier?.includes(place));
}

export function movedOn(position: Position, draft: Draft): Draft {
  return { ...draft, active: toCome(position, draft).find((place) => place !== draft.rest) ?? draft.active };
}

/** Without the names of hearts, for those players who have more of them named than `most` allows. */
function namedAtMost(cards: Takers, places: readonly number[], most: number): Takers {
  return keepCards(
    cards,
    (card, place) => !(isHeart(card) && places.includes(place) && namedHearts(cards, place) > most),
  );
}

function withCount(position: Position, draft: Draft, hearts: number): Draft {
  if (!askedFor(position.rules).countable || hearts > mostHearts(position, draft)) return draft;
  const { active } = draft;
  const earlier = draft.earlier?.filter((place) => place !== active) ?? [];
  const next = {
    ...draft,
    counts: replaceAt(draft.counts, active, hearts),
    cards: namedAtMost(draft.cards, [active], hearts),
    rest: draft.rest === active ? null : draft.rest,
    earlier,
  };
  const left = heartsLeft(position, next, earlier);
  if (left > 0 && toCome(position, next).length > 1) return movedOn(position, next);
  // The new counts settle the deal, so the earlier ones give way to what follows from them.
  return movedOn(position, {
    ...next,
    counts: next.counts.map((count, place) => (earlier.includes(place) ? null : count)),
    cards: namedAtMost(next.cards, earlier, left),
    earlier: [],
  });
}

/** A tap gives a copy that is free. With none free it takes the player's own back, or moves the one given first. */
function withCard({ rules }: Position, draft: Draft, card: Card, place: number): Draft {
  const { copies } = askedFor(rules);
  if (copies > 1 && isHeart(card)) return draft;
  const before = whoTook(draft.cards, card);
  const back = before.length >= copies && before.includes(place);
  const after = back ? before.filter((taker) => taker !== place) : [...before, place].slice(-copies);
  const cards = {
    ...keepCards(draft.cards, (other) => other !== card),
    ...takersOf(after.map((taker) => [card, taker])),
  };
  // Naming more hearts than were counted takes the count back.
  const counts = draft.counts.map((count, other) =>
    count !== null && namedHearts(cards, other) > count ? null : count,
  );
  return { ...draft, cards, counts };
}

export function tapped(position: Position, draft: Draft, tap: Tap): Draft {
  // A moon's choice and its sun belong to the cards as they lay when they were chosen.
  const replaced = { ...draft, moon: null, sun: false };
  switch (tap.type) {
    case "choose":
      return roundAgain(position, { ...draft, active: tap.place });
    case "count":
      return withCount(position, replaced, tap.hearts);
    case "card":
      // A bonus card has no part in the moon.
      return withCard(position, cardValue(position.rules, tap.card) < 0 ? draft : replaced, tap.card, tap.place);
    case "rest": {
      if (draft.rest === tap.place) return { ...replaced, rest: null };
      const rested = { ...replaced, rest: tap.place, counts: replaceAt(draft.counts, tap.place, null) };
      return draft.active === tap.place ? movedOn(position, rested) : rested;
    }
    case "naming":
      return { ...draft, naming: !draft.naming };
    case "moon":
      return { ...draft, moon: tap.moon };
    case "sun":
      return { ...draft, sun: !draft.sun };
    case "clear":
      return { ...emptyDraft(position), naming: draft.naming };
  }
}
