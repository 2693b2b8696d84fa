import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardEntries, makeRules, openingPosition, playRow, whoTook } from "../hearts";
import { anyRulesAtAll } from "../hearts/testing/arbitraries";
import { deal, dealtBy } from "../testing/games";
import { agreesWith, asEntered, askedFor, draftOf, emptyDraft, fitted, outlookOf, readDraft, tapped } from ".";
import { pointKeys, pointsTapped, readPoints, withCalled } from "./points";

const table = (preset, players, options?) => openingPosition(makeRules(preset, players, options));
const eight = table("cancellation", 8);
const queen = (place) => ({ type: "card", card: "QS", place });
const count = (hearts) => ({ type: "count", hearts });
const tapAll = (position, ...taps) => taps.reduce((draft, tap) => tapped(position, draft, tap), emptyDraft(position));

describe("two decks", () => {
  test.each([
    [[1], [1]],
    [
      [1, 4],
      [1, 4],
    ],
    [
      [1, 1],
      [1, 1],
    ],
    [[1, 1, 1], []],
    [[1, 4, 1], [4]],
    [
      [1, 4, 6],
      [4, 6],
    ],
    [
      [1, 1, 4],
      [1, 4],
    ],
  ])("the queen tapped for %j lies with %j", (taps, takers) => {
    expect(whoTook(tapAll(eight, ...taps.map(queen)).cards, "QS")).toEqual(takers);
  });

  test("a deal waits for the second queen, which Rest can give", () => {
    const taps = [count(20), count(6), queen(1)];
    expect(readDraft(eight, tapAll(eight, ...taps))).toMatchObject({ cardsMissing: ["QS"], whole: null });
    const rested = tapAll(eight, ...taps, { type: "rest", place: 7 });
    expect(readDraft(eight, rested).points).toEqual([20, 19, 0, 0, 0, 0, 0, 13]);
  });

  test("a draft for two decks loses its pair of queens at a table with one", () => {
    const draft = tapAll(table("cancellation", 6), queen(0), queen(1));
    expect(fitted(table("classic", 6), draft).cards).toEqual({});
  });

  test("points run to 52, and ask for one queen at a time", () => {
    expect(pointKeys(eight.rules)).toHaveLength(53);
    const tap = (draft, what) => pointsTapped(eight, withCalled(eight, draft), what);
    const read = (draft) => readPoints(eight, withCalled(eight, draft));
    let draft = [14, 13, 15, 10].reduce((before, points) => tap(before, { type: "call", points }), emptyDraft(eight));
    expect(read(draft).questions).toEqual([{ card: "QS", known: [], moon: false, places: [0, 1, 2], answer: null }]);
    draft = tap(draft, { type: "answer", card: "QS", place: 2, known: [] });
    expect(read(draft).questions[1]).toEqual({ card: "QS", known: [2], moon: false, places: [0, 1], answer: null });
    draft = tap(draft, { type: "answer", card: "QS", place: 0, known: [2] });
    expect(readDraft(eight, read(draft).asCards).whole.deal).toEqual(deal("1Q 13 2Q 10 0 0 0 0"));
  });
});

describe("pooled partners", () => {
  const pooled = table("classic", 4, { partners: "pooled" });

  test("one number and the queen make a deal for both sides", () => {
    const sides = asEntered(pooled);
    const { whole } = readDraft(sides, tapAll(sides, count(9), queen(1)));
    expect(playRow(pooled, whole.deal).value.scored.points).toEqual([9, 17, 9, 17]);
  });

  test("a side keeps its row when the partners swap seats", () => {
    expect(asEntered({ ...pooled, seating: [2, 3, 0, 1] }).seating).toEqual([0, 1]);
  });

  test("two partners on one total are no tie", () => {
    const position = { ...table("classic", 4, { partners: "pooled", ties: "play-on" }), totals: [80, 40, 80, 40] };
    expect(outlookOf(asEntered(position))).toEqual({ kind: "near-target", places: [0] });
  });
});

test("a moon that lacks the bonus card is no moon on the pad", () => {
  const omnibus = table("classic", 4, { bonus: "JD", moonNeedsBonus: true });
  const withJack = (place) =>
    readDraft(omnibus, tapAll(omnibus, { type: "rest", place: 0 }, { type: "card", card: "JD", place }));
  expect(withJack(1)).toMatchObject({ moon: null, points: [26, -10, 0, 0] });
  expect(withJack(0)).toMatchObject({ moon: { shooter: 0 }, points: [-10, 26, 26, 26] });
});

describe("in any mix of rules", () => {
  // Few takers make moons and doubts common.
  const takers = fc.nat(9).chain((most) => fc.infiniteStream(fc.nat(most)));
  const pointsOf = (position, row) => playRow(position, row).value.scored.points;

  test("a saved deal opens for correction with the same points", () => {
    fc.assert(
      fc.property(anyRulesAtAll, takers, (rules, stream) => {
        const position = openingPosition(rules);
        const saved = dealtBy(rules, () => stream.next().value % rules.players);
        const draft = draftOf(position, saved);
        expect(pointsOf(position, readDraft(asEntered(position), draft).whole.deal)).toEqual(pointsOf(position, saved));
        expect(agreesWith(position, draft, saved)).toBe(true);
      }),
    );
  });

  test("calling the points and answering the questions gives the deal @long", () => {
    const callable = anyRulesAtAll.filter((rules) => askedFor(rules).callable && rules.moon !== "choose");
    fc.assert(
      fc.property(callable, takers, (rules, stream) => {
        const table = openingPosition(rules);
        const position = asEntered(table);
        const saved = dealtBy(rules, () => stream.next().value % rules.players);
        const { whole } = readDraft(position, draftOf(table, saved));
        const tap = (draft, what) => pointsTapped(position, withCalled(position, draft), what);
        let draft = emptyDraft(position);
        for (const { penalty, bonus } of position.seating.slice(0, -1).map((place) => whole.scored.hauls[place]))
          draft = tap(draft, { type: "call", points: penalty + bonus });
        const read = () => readPoints(position, withCalled(position, draft));
        for (let turn = 0; turn < cardEntries(whole.deal.cards).length; turn++) {
          const { card, known } = read().questions.find(({ answer }) => answer === null) ?? {};
          if (!card) break;
          const others = whoTook(whole.deal.cards, card).filter((_, copy, all) => copy !== all.indexOf(known[0]));
          draft = tap(draft, { type: "answer", card, known, place: others[0] });
        }
        expect(pointsOf(table, readDraft(position, read().asCards).whole.deal)).toEqual(pointsOf(table, saved));
      }),
    );
  });
});
