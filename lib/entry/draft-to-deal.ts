import {
  type Card,
  type CardDeal,
  cardEntries,
  cardValue,
  couldBeSun,
  type Deal,
  haulsOf,
  isCardDeal,
  MAX_DEALS,
  MOON_CHOICES,
  type MoonChoice,
  playRow,
  type Position,
  type ScoredRow,
  shooterOf,
  type Takers,
  takersOf,
  whoTook,
} from "../hearts";
import { at, range, sum } from "../lists";
import { askedFor } from "./asked";
import { copiesWith, type Draft, namedHearts, tappedHearts } from "./draft";
import { asEntered, pooledDeal } from "./pooled";

/** Where the cards lie, as far as the taps say and as far as follows from them. */
interface Placement {
  /** Each player's hearts in all; null while that is open. */
  hearts: (number | null)[];
  /** The named cards, with those that Rest gave. */
  cards: Takers;
  /** Who gets the hearts that were not tapped: by Rest, or as the last player left. */
  receiver: number | null;
  /** Hearts that no tap has placed. Below zero when there are too many. */
  untapped: number;
  /** Hearts that nobody has, even by inference. */
  heartsMissing: number;
  /** A card is here once for each copy. */
  cardsMissing: Card[];
}

function placementOf({ rules, seating }: Position, draft: Draft): Placement {
  const asked = askedFor(rules);
  const tapped = tappedHearts(draft);
  const untapped = asked.hearts.length - sum(tapped);
  const open = seating.filter((place) => draft.counts[place] === null);
  const receiver = draft.rest ?? (open.length === 1 ? (open[0] ?? null) : null);

  const unplaced = (among: readonly Card[], placed: Takers): Card[] =>
    among.flatMap((card) => range(asked.copies - whoTook(placed, card).length).map(() => card));
  // Hearts go by name if they must, or if every one that was tapped has a name.
  const byName = !asked.countable || (untapped < asked.hearts.length && open.length === seating.length);
  const rested = unplaced([...asked.others, ...(byName ? asked.hearts : [])], draft.cards).flatMap((card) =>
    draft.rest !== null && cardValue(rules, card) > 0 ? [[card, draft.rest] as const] : [],
  );
  const cards = takersOf([...cardEntries(draft.cards), ...rested]);

  const hearts = tapped.map((count, place) =>
    asked.countable ? count + (place === receiver ? Math.max(untapped, 0) : 0) : namedHearts(cards, place),
  );
  const heartsMissing = asked.hearts.length - sum(hearts);
  return {
    hearts: hearts.map((count, place) => (heartsMissing <= 0 || count > 0 || !open.includes(place) ? count : null)),
    cards,
    receiver,
    untapped,
    heartsMissing,
    cardsMissing: unplaced(asked.others, cards),
  };
}

export interface Moon {
  shooter: number;
  /** The deal scored each way. */
  outcomes: { moon: MoonChoice; scored: ScoredRow }[];
  mayBeSun: boolean;
}

/** All that follows from a draft. This is the one place where a draft becomes a deal. */
export interface Reading extends Placement {
  /** What each player stands to get: after the moon rule once the deal is whole, and as the cards lie until then. */
  points: number[];
  moon: Moon | null;
  /** Null until the deal could have happened, and any choice is made. */
  whole: { deal: CardDeal; scored: ScoredRow } | null;
}

function scoreOf(position: Position, deal: CardDeal): ScoredRow | null {
  // The limit on deals is for the save to report, in its own words.
  const played = playRow({ ...position, over: false, deals: Math.min(position.deals, MAX_DEALS - 1) }, deal);
  return played.ok ? played.value.scored : null;
}

export function readDraft(position: Position, draft: Draft): Reading {
  const { rules } = position;
  const placement = placementOf(position, draft);
  const { cards, heartsMissing, cardsMissing } = placement;
  const hearts = placement.hearts.map((count, place) => (count ?? 0) - namedHearts(cards, place));
  const [heart] = askedFor(rules).hearts;
  const hauls = haulsOf(rules, hearts, cards, heart ? cardValue(rules, heart) : 0);
  const asTheyLie = hauls.map((haul) => haul.penalty + haul.bonus);
  if (heartsMissing !== 0 || cardsMissing.length > 0)
    return { ...placement, points: asTheyLie, moon: null, whole: null };

  const shooter = shooterOf(rules, hauls);
  const mayBeSun = shooter !== null && rules.sun && couldBeSun(hauls, shooter);
  const plain: CardDeal = { hearts, cards, ...(mayBeSun && draft.sun && { sun: true }) };
  const outcomes = MOON_CHOICES.flatMap((moon) => {
    const scored = shooter === null ? null : scoreOf(position, { ...plain, moon });
    return scored ? [{ moon, scored }] : [];
  });
  const deal = shooter !== null && draft.moon ? { ...plain, moon: draft.moon } : plain;
  const scored = scoreOf(position, deal);
  return {
    ...placement,
    points: scored?.points ?? asTheyLie.map(() => 0),
    moon: shooter === null ? null : { shooter, outcomes, mayBeSun },
    whole: scored && { deal, scored },
  };
}

/** Whether a deal that was saved elsewhere says everything that this draft says. */
export function agreesWith(table: Position, draft: Draft, rival: Deal): boolean {
  if (!isCardDeal(rival)) return false;
  const [position, deal] = [asEntered(table), pooledDeal(table, rival)];
  const { hearts, cards } = placementOf(position, draft);
  const saved = deal.cards ?? {};
  const savedHearts = (place: number): number => (deal.hearts ? at(deal.hearts, place) : 0) + namedHearts(saved, place);
  const { called } = draft;
  const played = called && scoreOf(position, deal);
  const savedPoints = [played?.hauls?.map((haul) => haul.penalty + haul.bonus), played?.points];
  return (
    (called
      ? savedPoints.some((points) => called.every((own, place) => own === null || own === points?.[place]))
      : hearts.every((count, place) => count === null || count === savedHearts(place))) &&
    cardEntries(cards).every(([card, place]) => copiesWith(saved, card, place) >= copiesWith(cards, card, place)) &&
    (draft.moon === null || draft.moon === deal.moon) &&
    (!draft.sun || deal.sun === true)
  );
}

/** Each player's points as far as they are known, to go on from when a deal is saved as written. */
export function pointsSoFar(position: Position, draft: Draft): number[] {
  return (
    draft.called?.map((points, place) => points ?? draft.counts[place] ?? 0) ??
    readDraft(asEntered(position), draft).points
  );
}
