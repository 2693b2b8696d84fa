import * as z from "zod/mini";
import {
  type ByCard,
  type Card,
  type CardDeal,
  cardEntries,
  cardValue,
  DECK,
  isHeart,
  MOON_CHOICES,
  neighbour,
  type Position,
} from "../hearts";
import { range, replaceAt, sum } from "../lists";
import { askedFor } from "./asked";

const place = z.number();

export const draftSchema = z.object({
  /** Each player's hearts in all, where a number was tapped. */
  counts: z.array(z.nullable(z.number())),
  cards: z.partialRecord(z.enum(DECK), place),
  /** Who gets whatever is not placed. It is worked out again on every change. */
  rest: z.nullable(place),
  /** Whose row the pad serves. */
  active: place,
  /** Whether the pad shows the thirteen cards. */
  naming: z.boolean(),
  moon: z.nullable(z.enum(MOON_CHOICES)),
  sun: z.boolean(),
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

export function emptyDraft({ seating }: Position): Draft {
  return {
    counts: seating.map(() => null),
    cards: {},
    rest: null,
    active: seating[0] ?? 0,
    naming: false,
    moon: null,
    sun: false,
  };
}

export function isEmpty({ counts, cards, rest }: Draft): boolean {
  return rest === null && counts.every((count) => count === null) && Object.keys(cards).length === 0;
}

export function namedHearts(cards: ByCard, place: number): number {
  return cardEntries(cards).filter(([card, taker]) => taker === place && isHeart(card)).length;
}

/** The hearts that taps have tied to each player, by count or by name. */
export function tappedHearts({ counts, cards }: Draft): number[] {
  return counts.map((count, place) => Math.max(count ?? 0, namedHearts(cards, place)));
}

/** The highest pad key for the active row. Only the other players' taps limit it, so any count can be corrected. */
export function mostHearts({ rules }: Position, draft: Draft): number {
  return askedFor(rules).hearts.length - sum(tappedHearts(draft).filter((_, place) => place !== draft.active));
}

function keepCards(cards: ByCard, keep: (card: Card, place: number) => boolean): ByCard {
  return Object.fromEntries(cardEntries(cards).filter(([card, place]) => keep(card, place)));
}

/** A draft without what no longer applies, after a change of rules or from a damaged store. */
export function fitted(position: Position, draft: Draft): Draft {
  const { seating, rules } = position;
  const { hearts, others, countable } = askedFor(rules);
  const places = [draft.active, draft.rest ?? 0, ...Object.values(draft.cards)];
  if (draft.counts.length !== seating.length || !places.every((place) => seating.includes(place)))
    return emptyDraft(position);
  return {
    ...draft,
    counts: draft.counts.map((count) => (countable ? count : null)),
    cards: keepCards(draft.cards, (card) => hearts.includes(card) || others.includes(card)),
  };
}

/** A saved deal as if it had just been tapped, for correcting it. */
export function draftOf(position: Position, { hearts, cards = {}, moon, sun = false }: CardDeal): Draft {
  const empty = emptyDraft(position);
  const counted = hearts?.some((count) => count > 0) ? hearts : undefined;
  // The last seat keeps the remainder, as at the table. With every count fixed, none could be raised.
  const last = position.seating.at(-1);
  const counts =
    counted?.map((count, place) => (place === last ? null : count + namedHearts(cards, place))) ?? empty.counts;
  const naming = !counted && cardEntries(cards).some(([card]) => isHeart(card));
  return fitted(position, { ...empty, counts, cards, naming, moon: moon ?? null, sun });
}

/** On to the next player clockwise who has no count yet, if there is one. */
function movedOn({ seating }: Position, draft: Draft): Draft {
  const onward = range(seating.length).map((distance) => neighbour(seating, draft.active, distance));
  return {
    ...draft,
    active: onward.find((place) => draft.counts[place] === null && place !== draft.rest) ?? draft.active,
  };
}

function withCount(position: Position, draft: Draft, hearts: number): Draft {
  if (!askedFor(position.rules).countable || hearts > mostHearts(position, draft)) return draft;
  const { active } = draft;
  const tooManyNamed = namedHearts(draft.cards, active) > hearts;
  return movedOn(position, {
    ...draft,
    counts: replaceAt(draft.counts, active, hearts),
    cards: keepCards(draft.cards, (card, place) => !(tooManyNamed && place === active && isHeart(card))),
    rest: draft.rest === active ? null : draft.rest,
  });
}

function withCard(draft: Draft, card: Card, place: number): Draft {
  const cards =
    draft.cards[card] === place ? keepCards(draft.cards, (other) => other !== card) : { ...draft.cards, [card]: place };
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
      return { ...draft, active: tap.place };
    case "count":
      return withCount(position, replaced, tap.hearts);
    case "card":
      // A bonus card has no part in the moon.
      return withCard(cardValue(position.rules, tap.card) < 0 ? draft : replaced, tap.card, tap.place);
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
