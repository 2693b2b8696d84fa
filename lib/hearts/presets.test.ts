import { expect, test } from "vitest";
import { cardValue, checkRules, handSize, leadCard, makeRules, nearestTable, optionsOf, withPlayers } from ".";

const FOUR_WAYS = ["left", "right", "across", "hold"];
const THREE_WAYS = ["left", "right", "hold"];

test.each([
  ["classic", 3, 17, ["2D"], "2C", THREE_WAYS, 26, 100],
  ["classic", 4, 13, [], "2C", FOUR_WAYS, 26, 100],
  ["classic", 5, 10, ["2C", "2D"], "3C", THREE_WAYS, 26, 100],
  ["classic", 6, 8, ["2D", "3D", "3C", "4C"], "2C", FOUR_WAYS, 26, 100],
  ["black-maria", 3, 17, ["2C"], null, ["right"], 43, 100],
  ["black-maria", 5, 10, ["2C", "2D"], null, ["right"], 43, 100],
  ["spot", 4, 13, [], "2C", FOUR_WAYS, 129, 500],
  ["huse", 2, 16, [], null, ["across"], 26, 100],
])("%s for %i deals %i cards each", (preset, players, cards, removed, lead, passes, moonValue, target) => {
  const rules = makeRules(preset, players);
  expect(checkRules(rules).ok).toBe(true);
  expect(rules).toMatchObject({ removed, passes, moonValue, target });
  expect([handSize(rules), leadCard(rules)]).toEqual([cards, lead]);
});

test("the moon's value follows the penalty cards until the table sets it", () => {
  expect(makeRules("classic", 4, { values: { QH: 13 }, bonus: "JD" }).moonValue).toBe(38);
  expect(makeRules("classic", 4, { values: { QH: 13 }, moonValue: 30 }).moonValue).toBe(30);
});

test("a card's own value overrides the bonus", () => {
  const valueWith = (values) => cardValue(makeRules("classic", 4, { bonus: "JD", values }), "JD");
  expect([{}, { JD: -5 }, { JD: 0 }].map(valueWith)).toEqual([-10, -5, 0]);
});

test("an undefined option or card value is the preset's", () => {
  expect(makeRules("classic", 4, { target: undefined, values: { QS: undefined } })).toEqual(makeRules("classic", 4));
});

test("rules share nothing with the preset or with the options that they were made from", () => {
  const options = { passes: ["left"] };
  const rules = makeRules("classic", 3, options);
  rules.passes.push("hold");
  rules.removed.push("AS");
  rules.values.QS = 1;
  expect(options).toEqual({ passes: ["left"] });
  expect(makeRules("classic", 3)).toMatchObject({ removed: ["2D"], values: { QS: 13 } });
});

test("only what departs from the preset is an option", () => {
  expect(optionsOf(makeRules("spot", 5))).toEqual({});
  expect(optionsOf(makeRules("spot", 5, { target: 500, values: { QS: 0, "2H": 2 } }))).toEqual({ values: { QS: 0 } });
});

test("house rules follow to another size of table, but for what that table lacks", () => {
  const rules = makeRules("classic", 4, { moon: "safe", bonus: "TD", passes: ["across", "left"] });
  expect(withPlayers(rules, 5)).toEqual(makeRules("classic", 5, { moon: "safe", bonus: "TD", passes: ["left"] }));
  expect(withPlayers(makeRules("classic", 3, { removed: ["2C"] }), 4)).toEqual(makeRules("classic", 4));
  expect(withPlayers(makeRules("spot", 4, { sun: true }), 2)).toEqual(makeRules("huse", 2, { sun: true }));
  expect(withPlayers(makeRules("huse", 2), 3)).toEqual(makeRules("classic", 3));
});

test("the nearest table that a preset seats", () => {
  expect([nearestTable("huse", 5), nearestTable("spot", 2), nearestTable("spot", 5)]).toEqual([2, 3, 5]);
});
