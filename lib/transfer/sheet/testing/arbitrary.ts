import fc from "fast-check";
import { EXACT_TARGETS, makeRules, MOON_RULES, PRESET_KEYS, presetSeats, rulesError } from "../../../hearts";
import { dealtBy } from "../../../testing/games";

export function anyRulesFor(players) {
  const options = fc.record(
    {
      moon: fc.constantFrom(...MOON_RULES),
      moonValue: fc.constantFrom(20, 50),
      bonus: fc.constantFrom("TD", "JD"),
      sun: fc.boolean(),
      values: fc.constantFrom({ QS: 0 }, { AH: 5 }, { "2H": 0 }, { "7C": 7, KD: -3 }),
      target: fc.constantFrom(26, 30, 50, 500),
      maxDeals: fc.constantFrom(3, 20),
      exactTarget: fc.constantFrom(...EXACT_TARGETS),
      ties: fc.constant("play-on"),
      passes: fc.constant(["hold", "left"]),
    },
    { requiredKeys: [] },
  );
  return fc
    .tuple(fc.constantFrom(...PRESET_KEYS.filter((preset) => presetSeats(preset, players))), options)
    .map(([preset, chosen]) => makeRules(preset, players, chosen))
    .filter((rules) => !rulesError(rules));
}

export const anyRules = fc.integer({ min: 2, max: 6 }).chain(anyRulesFor);

/** One in four is a moon. */
export function anyDeal(rules) {
  const seat = fc.nat(rules.players - 1);
  return fc.tuple(fc.nat(3), seat, fc.array(seat, { minLength: 20, maxLength: 20 })).map(([moon, shooter, picks]) => {
    let next = 0;
    return dealtBy(rules, () => (moon === 0 ? shooter : picks[next++]));
  });
}
