import fc from "fast-check";
import { expect, test } from "vitest";
import { cardsOf, cardValue, scoringCards } from ".";
import { anyRules } from "./testing/arbitraries";
import { valueGroups } from "./value-groups";

function spelledOut(group, rules) {
  if (group.kind === "cards") return group.cards.map((card) => [card, group.value]);
  const suit = cardsOf(group.suit);
  if (group.kind === "pips") return suit.slice(0, 9).map((card, index) => [card, index + 2]);
  return suit.filter((card) => ![...group.except, ...rules.removed].includes(card)).map((card) => [card, group.value]);
}

test("the groups tell every scoring card once, at its value", () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      const told = valueGroups(rules).flatMap((group) => spelledOut(group, rules));
      const wanted = scoringCards(rules).map((card) => [card, cardValue(rules, card)]);
      expect(told.sort()).toEqual(wanted.sort());
    }),
  );
});
