import { type ByCard, type Card, cardValue, type Rules } from "../hearts";
import { sum } from "../lists";
import { askedFor } from "./asked";
import { type Draft, namedHearts, tappedHearts } from "./draft";

/** Where the cards lie, as far as the taps say and as far as follows from them. */
export interface Placement {
  /** Each player's hearts in all; null while that is open. */
  hearts: (number | null)[];
  /** The named cards, with those that Rest gave. */
  cards: ByCard;
  /** Who gets the hearts that were not tapped: by Rest, or as the last player left. */
  receiver: number | null;
  /** Hearts that no tap has placed. Below zero when there are too many. */
  untapped: number;
  /** Hearts that nobody has, even by inference. */
  heartsMissing: number;
  cardsMissing: Card[];
}

export function placementOf(rules: Rules, draft: Draft): Placement {
  const asked = askedFor(rules);
  const tapped = tappedHearts(draft);
  const untapped = asked.hearts.length - sum(tapped);
  const open = draft.counts.flatMap((count, place) => (count === null ? [place] : []));
  const receiver = draft.rest ?? (open.length === 1 ? (open[0] ?? null) : null);

  const cards = { ...draft.cards };
  // Hearts go by name if they must, or if every one that was tapped has a name.
  const byName = !asked.countable || (untapped < asked.hearts.length && open.length === draft.counts.length);
  for (const card of [...asked.others, ...(byName ? asked.hearts : [])]) {
    if (draft.rest !== null && cardValue(rules, card) > 0) cards[card] ??= draft.rest;
  }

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
    cardsMissing: asked.others.filter((card) => cards[card] === undefined),
  };
}
