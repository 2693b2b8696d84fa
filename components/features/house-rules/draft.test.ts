import { expect, test } from "vitest";
import { checkRules, HEARTS, makeRules } from "@/lib/hearts";
import { atTable, changedGroups, draftOf, groupOfError, groupsReplaced, rulesOf, withPreset, withValue } from "./draft";

test("another variant brings its own cards, and the table's habits and target stay", () => {
  const habits = { moon: "choose", bonus: "TD", target: 50 };
  const draft = draftOf(makeRules("classic", 4, { ...habits, values: { QS: 5 }, passes: ["left"] }));
  const spot = withPreset(draft, "spot", 4);
  expect(rulesOf(spot)).toEqual(makeRules("spot", 4, habits));
  expect(groupsReplaced(draft, spot)).toEqual(["points", "pass"]);
});

test("a target that nobody chose follows the variant, and nothing is said to be replaced", () => {
  const draft = draftOf(makeRules("classic", 4));
  expect(rulesOf(withPreset(draft, "spot", 4)).target).toBe(500);
  expect(groupsReplaced(draft, withPreset(draft, "spot", 4))).toEqual([]);
});

test("the cards taken out stay for as long as the table keeps its size", () => {
  const draft = draftOf(makeRules("classic", 3, { removed: ["2C"] }));
  expect(rulesOf(withPreset(draft, "spot", 3)).removed).toEqual(["2C"]);
  expect(rulesOf(withPreset(draft, "huse", 3)).removed).toEqual([]);
});

test("a game of so many deals stays one under another variant", () => {
  const draft = draftOf(makeRules("classic", 4, { target: null, maxDeals: 8 }));
  expect(rulesOf(withPreset(draft, "huse", 4))).toEqual(makeRules("huse", 2, { target: null, maxDeals: 8 }));
});

test("saved rules keep their variant, at the nearest table that it seats", () => {
  expect(atTable(makeRules("spot", 4, { sun: true }), 5)).toEqual(makeRules("spot", 5, { sun: true }));
  expect(atTable(makeRules("spot", 4), 2)).toEqual(makeRules("spot", 3));
  expect(atTable(makeRules("huse", 2), 4)).toEqual(makeRules("huse", 2));
});

test("a target that is no number does not follow into the dialog", () => {
  expect(rulesOf(draftOf({ ...makeRules("spot", 4), target: NaN })).target).toBe(500);
});

test("a value set back to the usual one is no change", () => {
  const rules = makeRules("classic", 4, { bonus: "JD", values: { AS: 7, JD: -5 } });
  const after = (cards, value) => makeRules("classic", 4, { bonus: "JD", ...withValue(rules, cards, value) });
  expect(after(["AS"], 0)).toEqual(makeRules("classic", 4, { bonus: "JD", values: { JD: -5 } }));
  expect(after(["JD"], -10)).toEqual(makeRules("classic", 4, { bonus: "JD", values: { AS: 7 } }));
  expect(after(HEARTS, 2).moonValue).toBe(26 + 13 + 7);
});

test("a moon that only follows the cards is not marked as changed", () => {
  expect(changedGroups(makeRules("classic", 4, { values: { QS: 5 }, ties: "play-on" }))).toEqual(["points", "end"]);
});

test.each([
  [{ target: NaN }, "end"],
  [{ moonValue: -1 }, "moon"],
  [{ values: { QS: 1000 } }, "points"],
  [{ passes: [] }, "pass"],
  [{ removed: ["2C"] }, "play"],
])("%o is put right under %s", (options, group) => {
  expect(groupOfError(checkRules(makeRules("classic", 4, options)).error)).toBe(group);
});
