import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules } from "@/lib/hearts";
import { anyRules } from "@/lib/hearts/testing/arbitraries";
import { LANGUAGES } from "@/lib/i18n/language";
import { rulesInWords } from "./rules-in-words";
import { rulesText, TOPICS } from "./rules-messages";

test.each([
  ["classic", 4, {}, "deal", "Use the whole deck. The 4 players get 13 cards each."],
  ["classic", 5, {}, "deal", "Take out the 2 of clubs and the 2 of diamonds. The 5 players get 10 cards each."],
  ["classic", 5, {}, "play", "Whoever holds the 3 of clubs leads it."],
  ["classic", 3, {}, "pass", "Pass 3 cards: left, then right, then one deal without passing."],
  ["classic", 4, { passes: ["hold", "hold"] }, "pass", "No cards are passed."],
  ["classic", 4, { queenBreaksHearts: true }, "play", "until a heart or the queen of spades has fallen"],
  ["black-maria", 3, { passCount: 1 }, "pass", "Before every deal, pass 1 card right."],
  ["black-maria", 3, {}, "play", "Penalty cards may fall on the first trick."],
  ["huse", 2, {}, "play", "In each trick, the player who did not lead to that trick plays a card from the dummy"],
  ["black-maria", 3, {}, "play", "Hearts may be led from the start."],
  ["black-maria", 3, {}, "points", "The ace of spades is 7 points. That makes 43 penalty points a deal."],
  ["spot", 4, {}, "points", "The 2 to 10 of hearts are worth their number. The jack of hearts is 11 points."],
  [
    "spot",
    4,
    { values: { JH: 10, QH: 10 } },
    "points",
    "The jack of hearts and the queen of hearts are 10 points each.",
  ],
  ["huse", 2, {}, "deal", "Deal 16 more face up: the dummy."],
  ["huse", 2, {}, "deal", "Lay 4 cards aside face down: the blind."],
  ["huse", 2, {}, "pass", "pass 3 cards to each other."],
  ["huse", 2, {}, "play", "The player who did not deal leads any card."],
  ["classic", 4, { values: { QH: 13 } }, "points", "Each heart is 1 point, except the queen of hearts."],
  ["classic", 4, { bonus: "TD" }, "points", "26 penalty points a deal. The 10 of diamonds is −10 points."],
  [
    "classic",
    4,
    { sun: true, moonValue: 30 },
    "moon",
    "gets 30. That is shooting the moon. Taking every trick is the sun, which doubles it to 60.",
  ],
  ["classic", 4, { target: 75, exactTarget: "half" }, "end", "Land on exactly 75, and you drop to 37."],
  ["classic", 4, { target: null, maxDeals: 8 }, "end", "The game ends after 8 deals. The lowest"],
  ["classic", 4, { maxDeals: 8 }, "end", "after 8 deals, or sooner if someone reaches 100."],
])("%s for %i with %j, on the %s", (preset, players, options, topic, sentence) => {
  expect(rulesInWords(makeRules(preset, players, options), topic, rulesText.en)).toContain(sentence);
});

test("any rules can be told in whole sentences, and the variant's name plays no part", () => {
  fc.assert(
    fc.property(anyRules, fc.constantFrom(...LANGUAGES), (rules, language) => {
      for (const topic of TOPICS) {
        const told = rulesInWords(rules, topic, rulesText[language]);
        expect(told).toMatch(/^\p{Lu}.*\.$/u);
        expect(told).not.toMatch(/undefined|null|NaN|false| {2}/);
        expect(rulesInWords({ ...rules, preset: "spot" }, topic, rulesText[language])).toBe(told);
      }
    }),
  );
});
