import { type Card, cardEntries, type Position, takersOf, whoTook } from "../hearts";
import { sameJson } from "../json";
import { replaceAt } from "../lists";
import type { Draft } from "./draft";
import { asEntered } from "./pooled";

/** One tap, as the draft on either side of it. */
export interface Tapped {
  before: Draft;
  after: Draft;
}

/** Whether a tap said anything of the deal, rather than only choosing a row or a pad. */
export function saysSomething({ before, after }: Tapped): boolean {
  const said = ({ counts, called, cards, rest, moon, sun }: Draft): unknown[] => [
    counts,
    called ?? counts.map(() => null),
    cards,
    rest,
    moon,
    sun,
  ];
  return !sameJson(said(before), said(after));
}

/** The draft without one tap. What another phone has tapped since stays. */
export function takenBack(now: Draft, { before, after }: Tapped): Draft {
  const back = <T>(part: (draft: Draft) => T): T => part(sameJson(part(now), part(after)) ? before : now);
  const named = Object.keys({ ...before.cards, ...now.cards }) as Card[];
  const called = now.counts.map((_, place) => back(({ called }) => called?.[place] ?? null));
  return {
    ...before,
    counts: now.counts.map((_, place) => back(({ counts }) => counts[place] ?? null)),
    called: called.some((points) => points !== null) ? called : undefined,
    cards: takersOf(named.flatMap((card) => back(({ cards }) => whoTook(cards, card)).map((taker) => [card, taker]))),
    rest: back(({ rest }) => rest),
    moon: back(({ moon }) => moon),
    sun: back(({ sun }) => sun),
  };
}

/** For when the order of the taps is not known, as after a reload: the draft without what is usually tapped last. */
export function withoutLast(position: Position, draft: Draft): Draft {
  const { counts, called, cards, rest, moon, sun } = draft;
  if (moon !== null || sun) return { ...draft, moon: null, sun: false };
  if (rest !== null) return { ...draft, rest: null };
  if (cardEntries(cards).length > 0) return { ...draft, cards: takersOf(cardEntries(cards).slice(0, -1)) };
  const active =
    asEntered(position).seating.findLast((place) => (called?.[place] ?? counts[place]) !== null) ?? draft.active;
  return {
    ...draft,
    active,
    counts: replaceAt(counts, active, null),
    called: called && replaceAt(called, active, null),
  };
}
