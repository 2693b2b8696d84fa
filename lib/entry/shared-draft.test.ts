import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules, openingPosition } from "../hearts";
import { deal } from "../testing/games";
import { emptyDraft, readDraft, tapped } from ".";
import { pointsTapped, readPoints, withCalled } from "./points";
import { draftFrom, fieldsOf, firstTaps, mergeTaps, withTaps } from "./shared-draft";

const position = openingPosition(makeRules("classic", 4), 0);
const KEYS = ["0", "1", "2", "3"];
const EMPTY = emptyDraft(position);
const shown = (taps, own = EMPTY) => draftFrom(position, own, taps, KEYS);

const ON_POINTS = withCalled(position, EMPTY);

function tap(taps, place, ...actions) {
  const byPoints = actions[0].type === "call";
  const before = shown(taps, { ...(byPoints ? ON_POINTS : EMPTY), active: place });
  const draft = actions.reduce((old, action) => (byPoints ? pointsTapped : tapped)(position, old, action), before);
  return withTaps(position, KEYS, taps, { before: fieldsOf(before, KEYS), draft, phone: `phone-${place}` });
}
const count = (hearts) => ({ type: "count", hearts });
const call = (points) => ({ type: "call", points });
const queenTo = (place) => ({ type: "card", card: "QS", place });

/** The deal that each pad would save. */
const onBothPads = (taps) =>
  [shown(taps), readPoints(position, shown(taps, ON_POINTS)).asCards].map(
    (draft) => readDraft(position, draft).whole?.deal,
  );

test("every deal comes out on both pads, whoever uses which, at once or in turn @long", () => {
  const takers = fc.array(fc.nat(3), { minLength: 14, maxLength: 14 });
  const pads = fc.array(fc.boolean(), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(takers, pads, fc.boolean(), ([queen, ...taken], byPoints, atOnce) => {
      const hearts = KEYS.map((_, place) => taken.filter((taker) => taker === place).length);
      const all = hearts.reduce((taps, own, place) => {
        const actions = byPoints[place]
          ? [call(own + (place === queen ? 13 : 0))]
          : [count(own), ...(place === queen && (atOnce || shown(taps).cards.QS !== place) ? [queenTo(place)] : [])];
        return mergeTaps(taps, tap(atOnce ? {} : taps, place, ...actions));
      }, {});
      expect(onBothPads(all)).toEqual(Array(2).fill({ hearts, cards: { QS: queen } }));
    }),
    { seed: 14, numRuns: 300 },
  );
});

test("what came from one pad is corrected and cleared on the other", () => {
  const mixed = [tap({}, 0, count(3)), tap({}, 1, call(18)), tap({}, 2, call(4))].reduce(mergeTaps);
  expect(onBothPads(mixed)).toEqual(Array(2).fill(deal("3 5Q 4 1")));
  expect(onBothPads(tap(mixed, 0, queenTo(0)))).toEqual(Array(2).fill(deal("3Q 5 4 1")));
  expect(onBothPads(tap(mixed, 0, call(2)))).toEqual(Array(2).fill(deal("2 5Q 4 2")));
  const cleared = tap(mixed, 0, { type: "clear" });
  expect([shown(cleared), shown(cleared, ON_POINTS)]).toEqual([EMPTY, ON_POINTS]);
});

test("13 points are the queen once someone has counted a heart", () => {
  expect(shown(tap({}, 1, call(13)))).toEqual(EMPTY);
  expect(shown(mergeTaps(tap({}, 1, call(13)), tap({}, 0, count(2))))).toMatchObject({
    counts: [2, 0, null, null],
    cards: { QS: 1 },
  });
});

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
    fc.nat(26).map(call),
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

test("with two decks, two who tap a queen at once both keep theirs, and a count goes to 26", () => {
  const eight = openingPosition(makeRules("cancellation", 8));
  const keys = eight.seating.map(String);
  const claim = (place, hearts) => {
    const draft = [count(hearts), { type: "card", card: "QS", place }].reduce(
      (before, action) => tapped(eight, before, action),
      { ...emptyDraft(eight), active: place },
    );
    return withTaps(eight, keys, {}, { before: {}, draft, phone: `phone-${place}` });
  };
  const draft = draftFrom(eight, emptyDraft(eight), mergeTaps(claim(5, 20), claim(2, 6)), keys);
  expect(readDraft(eight, draft).whole.scored.points).toEqual([0, 0, 19, 0, 0, 33, 0, 0]);
});
