import * as z from "zod/mini";
import { cardEntries, DECK, MOON_CHOICES, type Position } from "../hearts";
import { at, compareText } from "../lists";
import { type Draft, fitted } from "./draft";

// A half-entered deal that several phones tap at once. Each count and card is a field, and its last tap holds. Whose
// row the pad serves is each phone's own business.

const valueSchema = z.union([z.string(), z.int(), z.literal(true), z.null()]);
type Value = z.infer<typeof valueSchema>;

export const tapsSchema = z
  .record(z.string(), z.tuple([z.int().check(z.nonnegative()), z.string(), valueSchema]))
  .check(z.refine((taps) => Object.keys(taps).length <= 200));

/** For each field: a clock that only orders, the phone that tapped it, and its value. Null is a value taken back. */
export type Taps = z.infer<typeof tapsSchema>;
export type Fields = Record<string, Value>;

/** People go by their keys, since two phones may number them differently. */
export function fieldsOf({ counts, called = [], cards, rest, moon, sun }: Draft, keys: readonly string[]): Fields {
  const fields: [string, Value][] = [
    ...counts.map((count, place): [string, Value] => [`hearts ${keys[place]}`, count]),
    ...called.map((points, place): [string, Value] => [`points ${keys[place]}`, points]),
    ...cardEntries(cards).map(([card, place]): [string, Value] => [card, keys[place] ?? null]),
    ["rest", rest === null ? null : (keys[rest] ?? null)],
    ["moon", moon],
    ["sun", sun || null],
  ];
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}

/** The taps, with what one phone has just changed. The same object if that is nothing. */
export function withTaps(taps: Taps, before: Fields, after: Fields, phone: string): Taps {
  const changed = Object.keys({ ...before, ...after }).filter((field) => before[field] !== after[field]);
  if (changed.length === 0) return taps;
  const clock = 1 + Math.max(0, ...Object.values(taps).map(([tick]) => tick));
  return { ...taps, ...Object.fromEntries(changed.map((field) => [field, [clock, phone, after[field] ?? null]])) };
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

/** This phone's draft as the table has tapped it. The taps are outside data: what makes no sense here is left out. */
export function draftFrom(position: Position, own: Draft, taps: Taps, keys: readonly string[]): Draft {
  const valueOf = (field: string): Value => taps[field]?.[2] ?? null;
  const placeOf = (field: string): number | null =>
    position.seating.find((place) => keys[place] === valueOf(field)) ?? null;
  const numbers = (kind: string, least: number, most: number): Draft["counts"] =>
    position.totals.map((_, place) => {
      const value = valueOf(`${kind} ${at(keys, place)}`);
      const fits = typeof value === "number" && value >= least && value <= most;
      return fits && position.seating.includes(place) ? value : null;
    });
  const [counts, called] = [numbers("hearts", 0, 13), numbers("points", -1000, 1000)];
  // A deal is entered on one pad, and points were the later choice.
  const byPoints = called.some((points) => points !== null);
  const untouched = (place: number): boolean =>
    counts[place] === own.counts[place] && called[place] === (own.called?.[place] ?? null);
  return fitted(position, {
    active: own.active,
    naming: own.naming && !byPoints,
    earlier: own.earlier?.filter(untouched),
    counts: byPoints ? counts.map(() => null) : counts,
    ...(byPoints && { called }),
    cards: Object.fromEntries(DECK.flatMap((card) => (placeOf(card) === null ? [] : [[card, placeOf(card)]]))),
    rest: placeOf("rest"),
    moon: MOON_CHOICES.find((choice) => choice === valueOf("moon")) ?? null,
    sun: valueOf("sun") === true,
  });
}
