import * as z from "zod/mini";
import {
  type Card,
  cardEntries,
  DECK,
  deckCount,
  HEARTS,
  isHeart,
  MOON_CHOICES,
  type Position,
  type Takers,
  takersOf,
  whoTook,
} from "../hearts";
import { sameJson } from "../json";
import { at, compareText, range } from "../lists";
import { askedFor } from "./asked";
import { copiesWith, type Draft, fitted, isEmpty } from "./draft";
import { type CalledDraft, readPoints, withCalled } from "./points";

// A half-entered deal that several phones tap at once. Each count and card is a field, and its last tap holds. Which
// pad is up, and whose row it serves, is each phone's own business.

const valueSchema = z.union([z.string(), z.int(), z.literal(true), z.null()]);
type Value = z.infer<typeof valueSchema>;

export const tapsSchema = z
  .record(z.string(), z.tuple([z.int().check(z.nonnegative()), z.string(), valueSchema]))
  .check(z.refine((taps) => Object.keys(taps).length <= 200));

/** For each field: a clock that only orders, the phone that tapped it, and its value. Null is a value taken back. */
export type Taps = z.infer<typeof tapsSchema>;
export type Fields = Record<string, Value>;

/**
 * People go by their keys, since two phones may number them differently. With two decks each player's number of a card
 * is a field, so that two who each tap a queen at once both keep theirs.
 */
export function fieldsOf(
  { counts, called = [], cards, rest, moon, sun }: Draft,
  keys: readonly string[],
  decks = 1,
): Fields {
  const fields: [string, Value][] = [
    ...counts.map((count, place): [string, Value] => [`hearts ${keys[place]}`, count]),
    ...called.map((points, place): [string, Value] => [`points ${keys[place]}`, points]),
    ...cardEntries(cards).map(([card, place]): [string, Value] =>
      decks > 1 ? [`${card} ${keys[place]}`, copiesWith(cards, card, place)] : [card, keys[place] ?? null],
    ),
    ["rest", rest === null ? null : (keys[rest] ?? null)],
    ["moon", moon],
    ["sun", sun || null],
  ];
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}

/** A draft that was begun before its phone listened. Any later tap overrules it. */
export function firstTaps(fields: Fields, phone: string): Taps {
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, [0, phone, value]]));
}

export function mergeTaps(own: Taps, other: Taps): Taps {
  const later = Object.entries(other).filter(([field, [clock, by, value]]) => {
    const old = Object.hasOwn(own, field) ? own[field] : undefined;
    return !old || (clock - old[0] || compareText(by, old[1]) || compareText(String(value), String(old[2]))) > 0;
  });
  return { ...own, ...Object.fromEntries(later) };
}

export function hasTapped(taps: Taps, phone: string): boolean {
  return Object.values(taps).some(([, by, value]) => by === phone && value !== null);
}

/** The taps as they stand, on both pads. They are outside data: what makes no sense here is left out. */
function tapsOnBoth(position: Position, own: Draft, taps: Taps, keys: readonly string[]): CalledDraft {
  const decks = deckCount(position.rules);
  const valueOf = (field: string): Value => taps[field]?.[2] ?? null;
  const placeOf = (field: string): number | null =>
    position.seating.find((place) => keys[place] === valueOf(field)) ?? null;
  const numbers = (kind: string, least: number, most: number): Draft["counts"] =>
    position.totals.map((_, place) => {
      const value = valueOf(`${kind} ${at(keys, place)}`);
      const fits = typeof value === "number" && value >= least && value <= most;
      return fits && position.seating.includes(place) ? value : null;
    });
  function takers(card: Card): number[] {
    if (decks === 1) return [placeOf(card) ?? []].flat();
    const clock = (place: number): number => taps[`${card} ${keys[place]}`]?.[0] ?? 0;
    const claims = numbers(card, 1, decks).flatMap((copies, place) => range(copies ?? 0).map(() => place));
    return claims.sort((a, b) => clock(a) - clock(b) || compareText(at(keys, a), at(keys, b))).slice(-decks);
  }
  const called = numbers("points", -1000, 1000).map((points) => (askedFor(position.rules).callable ? points : null));
  const counted = fitted(position, {
    active: own.active,
    naming: own.naming,
    // Points say more than a count that was tapped at the same moment.
    counts: numbers("hearts", 0, decks * HEARTS.length).map((count, place) => (called[place] === null ? count : null)),
    cards: takersOf(DECK.flatMap((card) => takers(card).map((place) => [card, place] as const))),
    rest: placeOf("rest"),
    moon: MOON_CHOICES.find((choice) => choice === valueOf("moon")) ?? null,
    sun: valueOf("sun") === true,
  });
  return { ...counted, called };
}

const isBlank = (numbers: Draft["counts"]): boolean => numbers.every((number) => number === null);

/** All that these say of the cards. Where that is more copies than there are, the earlier ones hold. */
function placedBy({ rules }: Position, sayings: readonly Takers[]): Takers {
  let cards: Takers = {};
  for (const said of sayings) {
    for (const [card, place] of cardEntries(said)) {
      const news = copiesWith(cards, card, place) < copiesWith(said, card, place);
      if (news && whoTook(cards, card).length < deckCount(rules))
        cards = takersOf([...cardEntries(cards), [card, place]]);
    }
  }
  return cards;
}

/** Points that were called say more than what hearts have said of the same player. */
function withPoints(draft: CalledDraft, called: CalledDraft["called"]): CalledDraft {
  return {
    ...draft,
    counts: draft.counts.map((count, place) => (called[place] === null ? count : null)),
    called: draft.called.map((points, place) => called[place] ?? points),
  };
}

function inHearts(position: Position, { called, ...counted }: CalledDraft): Draft {
  if (isBlank(called)) return counted;
  const alone = readPoints(position, { ...counted, counts: called.map(() => null), called }).asCards;
  // Others' hearts settle whether 13 is the queen. They say nothing else of her, since her button may be next.
  const together = readPoints(position, withPoints(withCalled(position, counted), called)).asCards;
  const takenBy = (cards: Takers, callers: boolean): Takers =>
    takersOf(cardEntries(cards).filter(([, place]) => (called[place] !== null) === callers));
  return {
    ...alone,
    counts: counted.counts.map(
      (count, place) => count ?? alone.counts[place] ?? (called[place] === null ? null : at(together.counts, place)),
    ),
    cards: placedBy(position, [alone.cards, takenBy(together.cards, true), takenBy(counted.cards, false)]),
  };
}

function inPoints(position: Position, both: CalledDraft): Draft {
  if (isBlank(both.counts) && both.rest === null && !cardEntries(both.cards).some(([card]) => isHeart(card)))
    return both;
  return withPoints(withCalled(position, inHearts(position, both)), both.called);
}

/** This phone's draft as the table has tapped it. It stays on its own pad, whichever the others use. */
export function draftFrom(position: Position, own: Draft, taps: Taps, keys: readonly string[]): Draft {
  const next = (own.called ? inPoints : inHearts)(position, tapsOnBoth(position, own, taps, keys));
  const untouched = (place: number): boolean =>
    next.counts[place] === own.counts[place] && next.called?.[place] === own.called?.[place];
  return { ...next, earlier: own.earlier?.filter(untouched) };
}

/** The taps, with what one phone has just changed from `before`. The same object if that is nothing. */
export function withTaps(
  position: Position,
  keys: readonly string[],
  taps: Taps,
  { before, draft, phone }: { before: Fields; draft: Draft; phone: string },
): Taps {
  const { decks } = position.rules;
  const after = fieldsOf(draft, keys, decks);
  const changed = Object.keys({ ...before, ...after }).filter((field) => before[field] !== after[field]);
  if (changed.length === 0) return taps;
  const clock = 1 + Math.max(0, ...Object.values(taps).map(([tick]) => tick));
  const written = (fields: readonly string[]): Taps => {
    const news = fields.filter((field) => (taps[field]?.[2] ?? null) !== (after[field] ?? null));
    return { ...taps, ...Object.fromEntries(news.map((field) => [field, [clock, phone, after[field] ?? null]])) };
  };
  // As little as possible, since others are tapping too. A row's number replaces the one from the other pad.
  const least = written(
    changed.flatMap((field) => ["hearts ", "points "].map((pad) => field.replace(/^(hearts|points) /, pad))),
  );
  const isEnough = !isEmpty(draft) && sameJson(fieldsOf(draftFrom(position, draft, least, keys), keys, decks), after);
  return isEnough ? least : written(Object.keys({ ...taps, ...after }));
}
