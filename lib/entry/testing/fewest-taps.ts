import type { CardDeal, Position } from "../../hearts";
import { canonicalJson } from "../../json";
import { range } from "../../lists";
import { askedFor, emptyDraft, readDraft, type Tap, tapped } from "..";

/** Tries every run of taps up to `limit`, the save included, and gives the fewest that reach a deal. */
export function fewestTaps(position: Position, limit: number) {
  const taps: Tap[] = [
    ...range(14).map((hearts) => ({ type: "count" as const, hearts })),
    ...position.seating.flatMap((place) => [
      { type: "choose" as const, place },
      { type: "rest" as const, place },
      ...askedFor(position.rules).others.map((card) => ({ type: "card" as const, card, place })),
    ]),
  ];
  const fewest = new Map<string, number>();
  const seen = new Set<string>();
  let drafts = [emptyDraft(position)];
  for (let count = 2; count <= limit; count++) {
    drafts = drafts
      .flatMap((draft) => taps.map((tap) => tapped(position, draft, tap)))
      .filter((draft) => seen.size < seen.add(JSON.stringify(draft)).size);
    for (const draft of drafts) {
      const deal = canonicalJson(readDraft(position, draft).whole?.deal ?? null);
      if (!fewest.has(deal)) fewest.set(deal, count);
    }
  }
  return (deal: CardDeal) => fewest.get(canonicalJson(deal)) ?? Infinity;
}
