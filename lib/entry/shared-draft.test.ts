import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules, openingPosition } from "../hearts";
import { deal } from "../testing/games";
import { emptyDraft, readDraft, tapped } from ".";
import { draftFrom, fieldsOf, firstTaps, mergeTaps, withTaps } from "./shared-draft";

const position = openingPosition(makeRules("classic", 4), 0);
const KEYS = ["0", "1", "2", "3"];
const EMPTY = emptyDraft(position);
const shown = (taps, own = EMPTY) => draftFrom(position, own, taps, KEYS);

function tap(taps, place, ...actions) {
  const before = shown(taps, { ...EMPTY, active: place });
  const after = actions.reduce((draft, action) => tapped(position, draft, action), before);
  return withTaps(taps, fieldsOf(before, KEYS), fieldsOf(after, KEYS), `phone-${place}`);
}
const count = (hearts) => ({ type: "count", hearts });

test("four people tap their own counts at once", () => {
  const queen = { type: "card", card: "QS", place: 0 };
  const all = [tap({}, 0, count(3), queen), tap({}, 1, count(5)), tap({}, 2, count(5)), tap({}, 3, count(0))];
  expect(readDraft(position, shown(all.reduce(mergeTaps))).whole.deal).toEqual(deal("3Q 5 5 0"));
});

test("a later tap holds, a cleared count stays cleared, and the pad stays on its row", () => {
  const first = tap({}, 1, count(5));
  expect(shown(mergeTaps(tap(first, 1, count(4)), first), { ...EMPTY, active: 2 })).toMatchObject({
    counts: [null, 4, null, null],
    active: 2,
  });
  const reloaded = firstTaps(fieldsOf(shown(first), KEYS), "phone-9");
  expect(shown(mergeTaps(reloaded, tap(first, 0, { type: "clear" }))).counts).toEqual(EMPTY.counts);
});

test("what makes no sense is left out", () => {
  const junk = { "hearts 0": 14, "hearts 1": "many", "hearts 9": 2, QS: "nobody", rest: 2, moon: "up", "hearts 2": 1 };
  expect(shown(firstTaps(junk, "phone"))).toEqual({ ...EMPTY, counts: [null, null, 1, null] });
});

test("taps give the same draft in any order, however often they come", () => {
  const action = fc.oneof(
    fc.nat(13).map(count),
    fc.nat(3).map((place) => ({ type: "card", card: "QS", place })),
    fc.nat(3).map((place) => ({ type: "rest", place })),
    fc.constant({ type: "clear" }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), action, fc.nat(3)), { maxLength: 20 }), (steps) => {
      const phones = KEYS.map(() => ({}));
      for (const [place, what, hearer] of steps) {
        phones[place] = tap(phones[place], place, what);
        phones[hearer] = mergeTaps(phones[hearer], phones[place]);
      }
      expect(shown([...phones, ...phones].reduceRight(mergeTaps))).toEqual(shown(phones.reduce(mergeTaps)));
    }),
    { seed: 14 },
  );
});
