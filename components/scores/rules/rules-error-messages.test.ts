import { expect, test } from "vitest";
import { cardsOf, checkRules, HEARTS, makeRules } from "@/lib/hearts";
import { rulesErrorText } from "./rules-error-messages";

const worthless = Object.fromEntries([...HEARTS, "QS"].map((card) => [card, 0]));

test.each([
  [{ target: NaN }, "The target must be a whole number.", "Poänggränsen måste vara ett heltal."],
  [{ constructor: 1 }, "“constructor” cannot be read", "”constructor” går inte att läsa"],
  [{ values: { QS: 1000 } }, "from −999 to 999", "från −999 till 999"],
  [{ values: worthless }, "No card costs anything", "Inget kort ger straffpoäng"],
  [{ target: null }, "would never end", "aldrig ta slut"],
  [{ values: { "2D": 1 } }, "The 2 of diamonds has a value", "Ruter 2 har ett värde"],
  [{ removed: [] }, "52 cards cannot be dealt evenly into 3 hands", "52 kort går inte att dela jämnt på 3 händer"],
  [{ removed: cardsOf("C") }, "every club is taken out", "alla klöver är borttagna"],
  [{ partners: "pooled" }, "a table of four, and this one has 3", "fyra vid bordet, och ni är 3"],
  [{ kitty: "first-trick", removed: ["2D"] }, "none can be taken out", "inga kort kan tas bort"],
  [{ moonNeedsBonus: true }, "there is none", "det finns inget"],
  [{ stake: NaN }, "such as 1 or 0.50", "till exempel 1 eller 0,50"],
  [{ stake: 0.001 }, "from 0.01 to 10,000", "från 0,01 till 10\u00a0000"],
  [{ stake: 1, stakeUnit: "x".repeat(21) }, "at most 20 characters", "högst 20 tecken"],
  [{ passes: [] }, "The pass cycle is empty", "Det står inte vart"],
  [{ passes: ["across"] }, "With 3 players nobody sits across", "Med 3 spelare sitter ingen mittemot"],
])("%o is explained in both languages", (options, en, sv) => {
  const { error } = checkRules(makeRules("classic", 3, options));
  expect(rulesErrorText.en.why(error)).toContain(en);
  expect(rulesErrorText.sv.why(error)).toContain(sv);
});
