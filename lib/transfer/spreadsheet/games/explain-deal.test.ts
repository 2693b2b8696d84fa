import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules, scoreGame } from "../../../hearts";
import { anyDeal, anyRules } from "../../../hearts/testing/arbitraries";
import { deal } from "../../../testing/games";
import { explainDeal } from "./explain-deal";

const classic = makeRules("classic", 4);

test.each([
  [[4, 17, 0, 5], deal("4 4Q 0 5")],
  [[13, 1, 8, 4], deal("0Q 1 8 4")],
  [[26, 26, 0, 26], deal("0 0 13Q 0")],
  [[0, -26, 0, 0], { ...deal("0 13Q 0 0"), moon: "subtract" }],
  [[13, 0, 0, 13], { written: [13, 0, 0, 13] }],
  [[0, 0, 0, 0], { written: [0, 0, 0, 0] }],
])("%j is a deal", (points, row) => {
  expect(explainDeal(classic, points)).toEqual({ row, slip: null });
});

test.each([
  [[0, 3, 23, 1], { kind: "wrong-sum", sum: 27, expected: 26 }],
  [[26, 26, 13, 13], { kind: "wrong-sum", sum: 78, expected: 26 }],
  [[52, 52, 52, 0], { kind: "wrong-sum", sum: 156, expected: 26 }],
  [[7, 7, 6, 6], { kind: "no-such-cards" }],
  [[27, -1, 0, 0], { kind: "no-such-cards" }],
  [[26, 0, 0, 0], { kind: "moon-not-scored", shooter: 0, scored: [0, 26, 26, 26] }],
])("%j is a slip, and stands as written", (points, slip) => {
  expect(explainDeal(classic, points)).toEqual({ row: { written: points }, slip });
});

test("the rules decide what can have happened", () => {
  const under = (options, points) => explainDeal(makeRules("classic", 4, options), points);
  expect(under({ moon: "off" }, [26, 0, 0, 0]).row).toEqual(deal("13Q 0 0 0"));
  expect(under({ moon: "off" }, [0, 26, 26, 26]).slip.kind).toBe("wrong-sum");
  expect(under({ sun: true }, [0, 52, 52, 52]).row).toEqual({ ...deal("13Q 0 0 0"), sun: true });
  expect(under({ bonus: "JD" }, [0, 16, 26, 26]).row).toEqual({ hearts: [13, 0, 0, 0], cards: { QS: 0, JD: 1 } });
  expect(under({ bonus: "JD" }, [16, 0, 0, 0])).toEqual({ row: { written: [16, 0, 0, 0] }, slip: null });
  expect(explainDeal(makeRules("spot", 4), [1, 100, 28, 0]).slip).toEqual({ kind: "no-such-cards" });
});

test("a real deal is never a slip, scores the same again, and is never given cards that it did not have @long", () => {
  fc.assert(
    fc.property(
      anyRules.chain((rules) => fc.tuple(fc.constant(rules), anyDeal(rules))),
      ([rules, played]) => {
        const [real] = scoreGame(rules, [played]).value.rows;
        const { row, slip } = explainDeal(rules, real.points);
        const [again] = scoreGame(rules, [row]).value.rows;
        expect([slip, again.points]).toEqual([null, real.points]);
        if (again.hauls) expect(again.hauls).toEqual(real.hauls);
      },
    ),
    { numRuns: 500 },
  );
});
