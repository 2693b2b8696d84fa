import { expect, test } from "vitest";
import { makeRules, passAt, type RuleOptions } from "../../hearts";
import { deal, opened } from "../../testing/games";
import { isNewDeck } from "../replay/replay";
import { isBegun } from "../replay/sheet-facts";
import { act, merged, onPhone, played, playOn, totalsOf, undo } from "../testing/play";
import { headStartActions } from "./head-start";
import { nextGame, nextSetup } from "./next-game";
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

const erik = { playerId: "erik", name: "Erik" };

test.each([
  ["highest", 16, 23],
  ["average", 7, 7],
  [16, 16, 16],
] as const)("a start on %s is %i, and %i once the deal before is corrected", (start, first, corrected) => {
  const four = played(["3Q 5 5 0"]);
  const five = act(four, joining(four.state, erik, 3, start));
  expect(totalsOf(five)[4]).toBe(first);
  const row = deal("10Q 1 1 1 0");
  expect(totalsOf(act(five, { type: "correct", target: five.state.lines[0].id, row }))[4]).toBe(corrected);
});

test("a start can be changed after the end, which may change the winner, and undone", () => {
  const four = played(["3Q 5 4 1"]);
  const over = act(act(four, joining(four.state, erik, 3, 0)), { type: "record", row: { written: [90, 0, 0, 0, 0] } });
  expect(over.state.winners).toEqual([4]);
  const changed = act(over, { type: "start", target: over.state.lines[1].id, total: "highest" });
  expect([totalsOf(changed)[4], changed.state.winners, changed.state.lines.length]).toEqual([16, [3], 3]);
  expect(undo(opened(changed.game)).state.winners).toEqual([4]);
});

test("leaving and coming back, or the other way round, moves neither the dealer nor the pass", () => {
  const turn = ({ state: { position } }) => [position.dealer, passAt(position)];
  const four = played(["3Q 5 5 0", "3Q 5 5 0"]);
  const three = act(four, leaving(four.state, 2));
  const five = act(four, joining(four.state, erik, 3, 0));
  expect([four, three, five].map(turn)).toEqual([
    [2, "across"],
    [3, "hold"],
    [2, "hold"],
  ]);
  expect(turn(act(three, joining(three.state, 2, 1, null)))).toEqual([2, "across"]);
  expect(turn(act(five, leaving(five.state, 4)))).toEqual([2, "across"]);
  // As an earlier release wrote it.
  expect(turn(act(three, { ...joining(three.state, 2, 1, null), resumes: undefined }))).toEqual([3, "hold"]);
});

test("Spot Hearts keeps its target with a seventh player, or only two", () => {
  const spot = (names) =>
    played([{ written: names.map(() => 200) }], { names, rules: makeRules("spot", names.length) });
  const [six, three] = [spot([..."ABCDEF"]), spot([..."ABC"])];
  const seven = act(six, joining(six.state, erik, 5, "highest"));
  const two = act(three, leaving(three.state, 0));
  for (const { state } of [seven, two]) expect([state.status, state.position.rules.target]).toEqual(["playing", 500]);
  expect(two.state.position.rules.values).toEqual(three.state.position.rules.values);
  // Two decks count one point a heart, so the next game is to 100.
  expect([seven, two].map((open) => nextSetup(open).rules.target)).toEqual([100, 500]);
});

test("Spot Hearts keeps its target when two phones each seat a sixth", () => {
  const names = [..."ABCDE"];
  const five = played([{ written: names.map(() => 200) }], { names, rules: makeRules("spot", 5) });
  const seating = (phone, comer) => onPhone(phone, five, joining(five.state, comer, 4, "highest"));
  const { state } = merged(seating("one", erik), seating("two", { playerId: "frida", name: "Frida" }));
  expect([state.position.seating.length, state.status, state.position.rules.target]).toEqual([7, "playing", 500]);
});

test("a head start is no play, and comes again in the next game", () => {
  const rules = makeRules("classic", 4);
  const begun = played(headStartActions(rules, [0, 20, 0, 0], 0));
  expect([totalsOf(begun), isBegun(begun.state)]).toEqual([[0, -20, 0, 0], false]);
  const moved = playOn(begun, "3Q 5 5 0", { type: "seating", seating: [1, 0, 2, 3] });
  const next = opened(nextGame(moved, { game: "next", entry: "first" }, { phone: "one", phoneName: "", now: 1 }));
  expect([next.state.roster[0].name, totalsOf(next)]).toEqual(["Bo", [-20, 0, 0, 0]]);
  expect(headStartActions({ ...rules, partners: "pooled" }, [0, 20, 0, 5], 0)).toMatchObject([
    { totals: [0, -20, 0, -20] },
  ]);
});
