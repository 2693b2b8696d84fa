import { cardValue, makeRules, type PresetKey, PRESETS, QUEEN, type Rules } from "../hearts";
import { defineMessages } from "./language";

type Line = (rules: Rules) => string;

/** A preset as it comes, at its usual table. */
export function usualRules(preset: PresetKey): Rules {
  return makeRules(preset, PRESETS[preset].players.usual);
}

/** One line on each preset. The figures are read from the rules that are passed in. */
export const variantText = defineMessages<Record<PresetKey, Line>>({
  en: {
    classic: (rules) => `Hearts cost ${cardValue(rules, "2H")} each, the queen of spades ${cardValue(rules, QUEEN)}.`,
    "black-maria": (rules) =>
      `Adds the king (${cardValue(rules, "KS")}) and ace (${cardValue(rules, "AS")}) of spades.`,
    spot: (rules) => `Each heart costs its rank. Played to ${rules.target}.`,
    huse: () => "For two, with a face-up dummy.",
  },
  sv: {
    classic: (rules) => `Varje hjärter ger ${cardValue(rules, "2H")}, spader dam ${cardValue(rules, QUEEN)}.`,
    "black-maria": (rules) =>
      `Även spader kung och ess kostar: ${cardValue(rules, "KS")} och ${cardValue(rules, "AS")}.`,
    spot: (rules) => `Varje hjärter ger sin valör. Spelas till ${rules.target}.`,
    huse: () => "För två, med en öppen träkarl.",
  },
});
