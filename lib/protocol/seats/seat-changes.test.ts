import { expect, test } from "vitest";
import { makeRules, type RuleOptions } from "../../hearts";
import { isNewDeck } from "../replay/replay";
import { act, played } from "../testing/play";
import { joining, leaving, takingOver } from "./seat-changes";

test("someone who is added and removed before the first deal is not mistaken for a later namesake", () => {
  let open = played([]);
  open = act(open, joining(open.state, { playerId: "one", name: "Erik" }, 3, 0));
  open = act(open, leaving(open.state, 4));
  open = act(open, joining(open.state, { playerId: "another", name: "Erik" }, 3, 0));
  expect(open.state.roster.slice(4)).toEqual([{ playerId: "another", name: "Erik" }]);
});

test("the deck is to be prepared for the first deal, and whenever it has changed since the last", () => {
  const four = played(["3Q 5 5 0"]);
  const erik = { playerId: "erik", name: "Erik" };
  const five = act(four, joining(four.state, erik, 3, 0));
  const rules = makeRules("classic", 5, { removed: [], kitty: "first-trick" });
  const dealt = act(five, { type: "record", row: { written: [1, 2, 3, 4, 16] } });
  const changed = [played([]), five, act(dealt, { type: "rules", rules })];
  const same = [four, dealt, act(five, leaving(five.state, 0)), act(four, takingOver(four.state, erik, 0))];
  expect(changed.map(({ state }) => isNewDeck(state))).toEqual([true, true, true]);
  expect(same.map(({ state }) => isNewDeck(state))).toEqual([false, false, false, false]);
});

test("a table that returns to its size gets back its variant and the card that it took out", () => {
  const rules = makeRules("black-maria", 3, { removed: ["2D"], target: 50 });
  const three = played([{ written: [20, 13, 10] }], { names: ["Anna", "Bo", "Cecilia"], rules });
  const two = act(three, leaving(three.state, 0));
  expect(two.state.position.rules).toMatchObject({ preset: "huse", target: 50 });
  expect(act(two, joining(two.state, 0, 2, null)).state.position.rules).toEqual(rules);
});

test("whoever comes or goes, the table gets the very rules that were offered", () => {
  for (const preset of ["classic", "black-maria", "spot"] as const) {
    for (const options of [{}, { lead: "left-of-dealer" }, { passes: ["across"] }, { moon: "subtract" }] as const) {
      let open = played([], { rules: makeRules(preset, 4, options as RuleOptions) });
      open = act(open, { type: "record", row: { written: [1, 2, 3, 4] } });
      const start = open.state.position.rules;
      for (const place of [0, 1]) open = act(open, leaving(open.state, place));
      for (const place of [1, 0]) {
        const change = joining(open.state, place, 2, null);
        open = act(open, change);
        expect(change).toMatchObject({ rules: open.state.position.rules });
      }
      expect(open.state.position.rules).toEqual(start);
    }
  }
});
