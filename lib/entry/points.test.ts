import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeRules, openingPosition, playRow, PRESETS } from "../hearts";
import { range } from "../lists";
import { dealtBy } from "../testing/games";
import { agreesWith, askedFor, draftOf, emptyDraft, readDraft, tapped } from ".";
import { callable, pointKeys, pointsTapped, readPoints, withCalled } from "./points";

const table = (preset, players, options) => openingPosition(makeRules(preset, players, options));
const classic = table("classic", 4);

const tap = (position, draft, what) => pointsTapped(position, withCalled(position, draft), what);

function read(position, draft) {
  const points = readPoints(position, withCalled(position, draft));
  return { ...readDraft(position, points.asCards), ...points, draft };
}

/** "17" is a pad key, "@1" chooses a row, and "QS0" answers who took a card. */
function after(taps, position = classic, from = emptyDraft(position)) {
  const draft = taps.split(" ").reduce((draft, word) => {
    const place = Number(word.at(-1));
    if (/^-?\d+$/.test(word)) return tap(position, draft, { type: "call", points: Number(word) });
    return tap(
      position,
      draft,
      word[0] === "@" ? { type: "choose", place } : { type: "answer", card: word.slice(0, 2), place },
    );
  }, from);
  return read(position, draft);
}

/** Enters a deal as a table would: the points clockwise until all are known, and then the answers. Counts the save. */
function called(position, deal, from = emptyDraft(position)) {
  const { hauls } = playRow(position, deal).value.scored;
  let [draft, taps, asked] = [from, 1, 0];
  for (const place of position.seating) {
    if (taps > 1 && !draft.earlier.length && !read(position, draft).points.includes(null)) break;
    draft = tap(position, draft, { type: "call", points: hauls[place].penalty + hauls[place].bonus });
    taps++;
  }
  for (let open; (open = read(position, draft).questions.find(({ answer }) => answer === null)); asked++)
    draft = tap(position, draft, { type: "answer", card: open.card, place: deal.cards[open.card] });
  return { ...read(position, draft), taps: taps + asked, asked };
}

test.each([
  ["the last player and the queen are worked out", "17 4 0", [4, 4, 0, 5], 0],
  ["the last player can have the queen", "3 5 5", [3, 5, 5, 0], 3],
  ["13 is the queen when the hearts are elsewhere", "13 5 4", [0, 5, 4, 4], 0],
  ["once all points are called the others have 0", "9 17", [9, 4, 0, 0], 1],
  ["an answer outlasts the zeros", "13 13 QS1 0 0", [13, 0, 0, 0], 1],
  ["an answer can be changed", "13 13 QS1 QS0", [0, 13, 0, 0], 0],
  ["a moon is the shooter's 26", "0 26", [0, 13, 0, 0], 1],
  ["or what the others get", "26 0 26", [0, 13, 0, 0], 1],
  ["also when the last player shot it", "26 26 26", [0, 0, 0, 13], 3],
  ["a second round types over the first", "16 5 5 @0 1 2 3", [1, 2, 3, 7], 3],
  ["one number is put right", "16 5 5 @1 2", [3, 2, 5, 3], 0],
  ["a moon moves", "26 0 0 @1 26", [0, 13, 0, 0], 1],
])("%s", (_, taps, hearts, queen) => expect(after(taps).whole?.deal).toEqual({ hearts, cards: { QS: queen } }));

test.each(["17", "6 7", "13 13", "26 26", "16 5 5 @1 9", "13 13 QS0 @0 0 13 0"])("%s cannot be saved", (taps) => {
  expect(after(taps).whole).toBeNull();
});

test("only numbers that the cards can give are offered", () => {
  expect([...callable(classic, after("9").draft).keys].sort((a, b) => a - b)).toEqual([
    0, 1, 2, 3, 4, 13, 14, 15, 16, 17,
  ]);
  expect(callable(classic, after("9").draft).left).toEqual({ points: 17, hearts: 4, cards: ["QS"] });
  expect(after("9 9").draft.called).toEqual([9, null, null, null]);
  expect(pointKeys(makeRules("black-maria", 3, { bonus: "JD" }))).toEqual(range(54).map((points) => points - 10));
  expect(askedFor(makeRules("spot", 4)).callable).toBe(false);
});

test("a shooter who may choose is asked, unless the others' points were called", () => {
  const choose = table("classic", 4, { moon: "choose" });
  expect(after("26", choose)).toMatchObject({ whole: null, moon: { shooter: 0 } });
  expect(after("0 26 26", choose).whole?.scored.points).toEqual([0, 26, 26, 26]);
});

test("people who are not at the table call nothing", () => {
  const changed = { ...classic, totals: [10, 20, 30, 40, 20], seating: [0, 4, 2, 3] };
  expect(after("3 18 1", changed).whole?.deal).toEqual({ hearts: [3, 0, 1, 4, 5], cards: { QS: 4 } });
  expect(after("26 0 26", changed).whole?.scored.points).toEqual([26, 0, 26, 26, 0]);
});

test("a change of pad keeps what is known", () => {
  const counted = tapped(classic, emptyDraft(classic), { type: "count", hearts: 3 });
  expect(after("17 1", classic, counted).whole?.deal).toEqual({ hearts: [3, 4, 1, 5], cards: { QS: 1 } });
  expect(after("17 4").asCards).toMatchObject({ counts: [4, 4, null, null], cards: { QS: 0 }, active: 2 });
});

test("every classic deal takes at most 4 taps with the save, and 5 with the one question @long", () => {
  const splits = range(14 ** 3)
    .map((number) => [number % 14, Math.floor(number / 14) % 14, Math.floor(number / 196)])
    .map(([a, b, c]) => [a, b, c, 13 - a - b - c])
    .filter((hearts) => hearts[3] >= 0);
  expect(splits).toHaveLength(560);
  for (const hearts of splits) {
    for (const queen of range(4)) {
      const deal = { hearts, cards: { QS: queen } };
      const { whole, taps, asked } = called(classic, deal);
      const doubt = hearts.includes(13) && hearts[queen] === 0;
      expect([whole?.deal, asked]).toEqual([deal, doubt ? 1 : 0]);
      expect(taps).toBeLessThanOrEqual(doubt ? 5 : 4);
    }
  }
});

describe("under any rules that have the pad", () => {
  const anyTable = fc
    .record({
      preset: fc.constantFrom("classic", "black-maria", "huse"),
      size: fc.nat(3),
      bonus: fc.constantFrom(null, "TD", "JD"),
      moon: fc.constantFrom("add", "subtract", "safe", "off"),
    })
    .map(({ preset, size, ...options }) =>
      table(preset, Math.min(PRESETS[preset].players.min + size, PRESETS[preset].players.max), options),
    );
  // Few takers make moons and doubts common.
  const takers = fc.nat(5).chain((most) => fc.infiniteStream(fc.nat(most)));
  const dealAt = ({ rules }, stream) => dealtBy(rules, () => stream.next().value % rules.players);

  test("it stores the same cards as counting hearts does @long", () => {
    fc.assert(
      fc.property(anyTable, takers, (position, stream) => {
        const deal = dealAt(position, stream);
        const { whole, draft } = called(position, deal);
        expect(whole?.deal).toEqual(deal);
        expect(whole?.deal).toEqual(readDraft(position, draftOf(position, deal)).whole?.deal);
        expect(agreesWith(position, draft, deal)).toBe(true);
      }),
    );
  });

  test("a saved deal opens as itself, and can be typed over @long", () => {
    fc.assert(
      fc.property(anyTable, takers, takers, (position, oldTakers, newTakers) => {
        const [old, now] = [dealAt(position, oldTakers), dealAt(position, newTakers)];
        const opened = draftOf(position, old);
        expect(read(position, opened).whole?.deal).toEqual(old);
        expect(called(position, now, opened).points).toEqual(called(position, now).points);
      }),
    );
  });
});
