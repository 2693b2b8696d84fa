import { expect, test } from "vitest";
import { makeRules, openingPosition } from "../hearts";
import { emptyDraft, handedOver, readDraft, renumbered, saysSomething, takenBack, tapped, withoutLast } from ".";
import { pointsTapped, readPoints, withCalled } from "./points";
import { asEntered } from "./pooled";

const four = openingPosition(makeRules("classic", 4));
const count = (hearts) => ({ type: "count", hearts });
const queenTo = (place) => ({ type: "card", card: "QS", place });
const after = (position, ...taps) => taps.reduce((draft, tap) => tapped(position, draft, tap), emptyDraft(position));
const onPoints = (position, draft, ...taps) =>
  taps.reduce(
    (draft, tap) =>
      withCalled(
        position,
        pointsTapped(position, draft, typeof tap === "number" ? { type: "call", points: tap } : tap),
      ),
    withCalled(position, draft),
  );
const scored = (position, draft) => readDraft(position, readPoints(position, draft).asCards).whole?.scored.points;
const answer = (place) => ({ type: "answer", card: "QS", place });

test.each([[count(5)], [queenTo(2)], [{ type: "rest", place: 1 }], [{ type: "clear" }]])("%j is taken back", (tap) => {
  const before = after(four, count(3), queenTo(0));
  const now = tapped(four, before, tap);
  expect(saysSomething({ before, after: now })).toBe(true);
  expect(takenBack(now, { before, after: now })).toEqual(before);
});

test("choosing a row is nothing to take back", () => {
  expect(saysSomething({ before: after(four), after: after(four, { type: "choose", place: 2 }) })).toBe(false);
});

test("taking a tap back leaves what another phone has tapped since", () => {
  const now = after(four, count(3), count(5), queenTo(2));
  expect(takenBack(now, { before: after(four), after: after(four, count(3)) })).toMatchObject({
    counts: [null, 5, null, null],
    cards: { QS: 2 },
    active: 0,
  });
});

test("after a reload the taps go one at a time", () => {
  const once = withoutLast(four, after(four, count(3), count(5), queenTo(0)));
  expect(once).toMatchObject({ counts: [3, 5, null, null], cards: {} });
  expect(withoutLast(four, once)).toMatchObject({ counts: [3, null, null, null], active: 1 });
});

test("whoever takes over a seat takes over its taps", () => {
  const keys = [..."abcd"];
  const draft = after(four, count(3), count(5), queenTo(1));
  expect(renumbered(draft, handedOver(keys, keys, [..."aecd"]), [..."abcde"])).toMatchObject({
    counts: [3, null, null, null, 5],
    cards: { QS: 4 },
  });
  expect(handedOver(keys, keys, [..."acde"])).toEqual(keys);
});

test("hearts that were counted never place the queen on the points pad", () => {
  const counted = after(four, count(3), count(5), count(5));
  const draft = onPoints(four, counted);
  expect(scored(four, draft)).toBeUndefined();
  expect(readPoints(four, draft).questions).toMatchObject([{ card: "QS", places: [0, 1, 2, 3], answer: null }]);
  expect(readPoints(four, draft).asCards.counts).toEqual(counted.counts);
  expect(scored(four, onPoints(four, draft, answer(1)))).toEqual([3, 18, 5, 0]);

  const mixed = onPoints(four, after(four, count(3), count(5)), 4);
  expect(readPoints(four, mixed).questions).toMatchObject([{ places: [0, 1, 3] }]);
  expect(scored(four, onPoints(four, after(four, count(3), count(5)), 17))).toEqual([3, 5, 17, 1]);
});

test.each([
  ["pooled partners", makeRules("classic", 4, { partners: "pooled" })],
  ["two players", makeRules("huse", 2)],
])("with %s, 0 and 26 asks who shot the moon", (_, rules) => {
  const position = asEntered(openingPosition(rules));
  const draft = onPoints(position, emptyDraft(position), 0, 26);
  expect(scored(position, draft)).toBeUndefined();
  expect(readPoints(position, draft).questions).toMatchObject([{ moon: true, places: [0, 1] }]);
  expect(scored(position, onPoints(position, draft, answer(0))).slice(0, 2)).toEqual([0, 26]);
  expect(scored(position, onPoints(position, draft, answer(1))).slice(0, 2)).toEqual([26, 0]);
});
