import { type Card, cardEntries, isCardDeal, isDeal, isHeart, renumberRow, type Row, whoTook } from "../../hearts";
import { sameJson } from "../../json";
import { at, sum } from "../../lists";
import type { Step } from "./entry-order";

// Whether two steps from different phones say the same thing, or things that cannot both hold.

export function isWithdrawal(step: Step): boolean {
  return step.type === "remove" || step.type === "undo";
}

export function isDealStep(step: Step): boolean {
  return "row" in step && isDeal(step.row);
}

/** Counted hearts are alike with any named hearts of the same numbers, and a penalty's note does not matter. */
export function sameRow(a: Row, b: Row, people: number): boolean {
  if ("adjust" in a && "adjust" in b) return sameJson(a.adjust, b.adjust);
  if (!isCardDeal(a) || !isCardDeal(b)) return sameJson(a, b);
  const [cards, others] = [cardEntries(a.cards ?? {}), cardEntries(b.cards ?? {})];
  const named = (entries: typeof cards, place: number): number =>
    entries.filter(([card, taker]) => isHeart(card) && taker === place).length;
  const takenBy = (deal: typeof a, card: Card): number[] => whoTook(deal.cards ?? {}, card).sort();
  const union = cardEntries({ ...a.cards, ...b.cards });
  const hearts = (deal: typeof a, entries: typeof cards, place: number): number =>
    (deal.hearts?.[place] ?? 0) + named(entries, place);
  return (
    a.moon === b.moon &&
    !a.sun === !b.sun &&
    union.every(([card, taker]) =>
      isHeart(card) ? [a.cards?.[card] ?? taker].flat().includes(taker) : sameJson(takenBy(a, card), takenBy(b, card)),
    ) &&
    Array.from({ length: people }).every((_, place) => {
      const taken = hearts(a, cards, place);
      return taken === hearts(b, others, place) && named(union, place) <= taken;
    })
  );
}

/** What a change at the table says, by key and so whatever the phone. */
function gistOf(step: Step): unknown {
  const { who } = step;
  switch (step.type) {
    case "seating":
      return step.seating.map((place) => who[place]);
    case "rules":
      return step.changed ? Object.fromEntries(step.changed.map((key) => [key, step.rules[key]])) : step.rules;
    case "turn":
      return [who[step.dealer], step.passStep];
    case "carry":
      return [
        who[step.dealer],
        step.deals,
        Object.fromEntries(who.map((key, place) => [key, step.totals[place] || undefined])),
      ];
    case "join":
      return [step.person.key, step.total];
    case "leave":
      return step.from;
    case "take-over":
      return [step.person.key, step.from];
    default:
      return step.id;
  }
}

export function alike(a: Step, b: Step): boolean {
  if (isWithdrawal(a) || isWithdrawal(b)) return isWithdrawal(a) && isWithdrawal(b);
  if (!("row" in a && "row" in b)) return a.type === b.type && sameJson(gistOf(a), gistOf(b));
  const row = renumberRow(b.row, b.who, a.who);
  return row !== null && sameRow(a.row, row, a.who.length);
}

/** The people whose place at the table a step changes. */
function movedBy(step: Step): string[] {
  return [...("person" in step ? [step.person.key] : []), ...("from" in step ? [step.from] : [])];
}

/** Whether two changes at the table that are not alike rule each other out. */
export function conflict(a: Step, b: Step): boolean {
  if (a.type === "rules" && b.type === "rules") {
    return (
      (a.changed ?? []).some((key) => (b.changed?.includes(key) ?? false) && !sameJson(a.rules[key], b.rules[key])) ||
      !a.changed ||
      !b.changed
    );
  }
  if (["seating", "turn", "carry"].includes(a.type)) return a.type === b.type;
  return movedBy(a).some((key) => movedBy(b).includes(key));
}

/** Of steps that are alike, the one that says the most: which hearts, or why the penalty. */
export function fullest(steps: readonly Step[]): Step {
  const detail = (step: Step): number => {
    const row = "row" in step ? step.row : {};
    return sum(["cards" in row ? cardEntries(row.cards ?? {}).length : 0, "note" in row ? (row.note?.length ?? 0) : 0]);
  };
  return steps.reduce((best, step) => (detail(step) > detail(best) ? step : best), at(steps, 0));
}
