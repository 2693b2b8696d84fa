import { type CardDeal, cardEntries, type Position, sidesOf, takersOf } from "../hearts";
import { at, getOrInsert, sum } from "../lists";

/** A side's cards are entered on its lowest roster place, which is the same however the partners change chairs. */
function keepersOf({ rules, seating, totals }: Position): number[] {
  const sides = sidesOf(rules, seating);
  return totals.map((_, place) => Math.min(...(sides.find((side) => side.includes(place)) ?? [place])));
}

// What is worked out from a position and its rules is kept by their identity.
const known = new WeakMap<Position, Position>();

/** The table as the entry sees it, with a seat for each row. Two pooled sides score just as two players would. */
export function asEntered(position: Position): Position {
  if (position.rules.partners !== "pooled") return position;
  return getOrInsert(known, position, () => {
    const keepers = keepersOf(position);
    return {
      ...position,
      rules: { ...position.rules, partners: null, players: 2 },
      seating: position.seating.slice(0, 2).map((place) => at(keepers, place)),
      dealer: at(keepers, position.dealer),
    };
  });
}

/** Numbers by roster place, with each pooled side's gathered on its row. */
export function pooledNumbers(position: Position, numbers: readonly number[]): number[] {
  if (position.rules.partners !== "pooled") return [...numbers];
  const keepers = keepersOf(position);
  return numbers.map((_, row) => sum(numbers.filter((_, place) => keepers[place] === row)));
}

/** The same deal, with each pooled side's cards gathered on its row. */
export function pooledDeal(position: Position, deal: CardDeal): CardDeal {
  if (position.rules.partners !== "pooled") return deal;
  const keepers = keepersOf(position);
  return {
    ...deal,
    ...(deal.hearts && { hearts: pooledNumbers(position, deal.hearts) }),
    cards: takersOf(cardEntries(deal.cards ?? {}).map(([card, place]) => [card, at(keepers, place)])),
  };
}
