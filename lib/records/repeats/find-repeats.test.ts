import fc from "fast-check";
import { expect, test } from "vitest";
import { findRepeats } from "./find-repeats";
import { IMPORT } from "./outline";

const DEALS = [
  [4, 17, 0, 5],
  [0, 3, 22, 1],
  [26, 26, 0, 26],
  [2, 0, 9, 15],
  [16, 5, 5, 0],
  [1, 19, 6, 0],
];
const NAMES = ["Anna", "Bo", "Cecilia", "David"];
const DAY = "2026-12-18";
const totalsOf = (rows) => rows[0].map((_, seat) => rows.reduce((total, row) => total + row[seat], 0));
const SLIP = DEALS.with(1, [0, 3, 23, 1]);
const RESULT = { rows: [totalsOf(DEALS)], carried: true };
const forTwo = (...points) => ({ names: NAMES.slice(0, 2), rows: points.map((own) => [own, 26 - own]) });

/** An imported game. `was` is what its spreadsheet said, if it has been corrected. */
function imported(id, { rows = DEALS, names = NAMES, date = DAY, was, batch = id, ...rest } = {}) {
  return {
    ...{ id, groupId: null, listed: true, deleted: false, date, night: date, status: "finished", carried: false },
    ...{ people: names.map((name) => ({ playerId: `${id}-${name}`, name })), rows, totals: totalsOf(rows) },
    ...{ scorer: IMPORT, span: null, answers: [], corrected: was !== undefined },
    source: { batch, at: 0, position: id, date, names, rows, ...was },
    ...rest,
  };
}
const played = (id, more) => imported(id, { source: undefined, scorer: id, span: [0, 9], ...more });

/** Which of two counts, the same whichever has which id. */
function verdict(make, one, other, makeOther = make) {
  const found = [
    ["a", "b"],
    ["b", "a"],
  ].map(([first, second]) => {
    const [[copy, repeat] = []] = findRepeats([make(first, one), makeOther(second, other)]);
    return repeat ? [copy === first ? "second" : "first", repeat.open ? "?" : ""] : ["both", ""];
  });
  return (found[0][0] === found[1][0] ? found[0][0] : "one") + [...new Set(found.map(([, open]) => open))].join("!");
}

test.each([
  ["the same people and rows", {}, {}, "one"],
  ["the same, with one undated", {}, { date: null }, "first"],
  ["the same, in other columns", {}, { names: NAMES.toReversed(), rows: DEALS.map((row) => row.toReversed()) }, "one"],
  ["one result twice", RESULT, RESULT, "one"],
  ["a game and its start", { rows: DEALS.slice(0, 3) }, {}, "second"],
  ["a game and its first deal", { rows: DEALS.slice(0, 1) }, {}, "second"],
  ["a game and its result", RESULT, {}, "second"],
  ["a game and its undated result", {}, { ...RESULT, date: null }, "first"],
  ["a slip and its correction", { rows: SLIP }, { was: { rows: SLIP } }, "second"],
  ["a row too many, taken out", { rows: [...DEALS, DEALS[5]] }, { was: { rows: [...DEALS, DEALS[5]] } }, "second"],
  ["a result and its correction", RESULT, { ...RESULT, rows: [[1, 2, 3, 4]], was: { rows: RESULT.rows } }, "second"],
  ["a game and its new date", {}, { date: "2020-01-01", was: { date: DAY } }, "second"],
  ["a cell mended in the sheet", { rows: SLIP }, {}, "second?"],
  ["a result mended in the sheet", RESULT, { ...RESULT, rows: [RESULT.rows[0].with(0, 7)] }, "one?"],
  [
    "two cells that have changed places in the sheet",
    { ...RESULT, was: { position: "2" } },
    { ...RESULT, rows: [RESULT.rows[0].toReversed()], was: { position: "2" } },
    "one?",
  ],
  ["other spellings", {}, { names: ["Ana", "Bosse", "Cissi", "David"] }, "one?"],
  ["two corrections", { was: { rows: SLIP } }, { rows: SLIP.with(1, [0, 2, 23, 1]), was: { rows: SLIP } }, "one?"],
  [
    "a corrected start and the whole",
    { rows: DEALS.slice(0, 4), was: { rows: SLIP.slice(0, 4) } },
    { rows: SLIP },
    "second?",
  ],
  ["the same deals on two dates", {}, { date: "2020-01-01" }, "one?"],
  ["the same result on two dates", RESULT, { ...RESULT, date: "2020-01-01" }, "both"],
  ["the same deals among other people", {}, { names: ["Ines", "Otto", "Petra", "Ruben"] }, "both"],
  ["the same totals at another table", RESULT, { ...RESULT, names: ["Ines", "Otto", "Petra", "Ruben"] }, "both"],
  ["the same totals the other way round", RESULT, { ...RESULT, names: NAMES.toReversed() }, "both"],
  ["two games that open alike", {}, { rows: [DEALS[0], ...DEALS.slice(1).map((row) => row.toReversed())] }, "both"],
  ["two games that were ticked in one file", { batch: "x" }, { batch: "x" }, "both"],
  ["a game in two groups", { groupId: "club" }, { groupId: "family" }, "both"],
  ["a game in a group and in none", { groupId: "club" }, {}, "first"],
  ["a result in a group and in none", { ...RESULT, groupId: "club" }, RESULT, "first"],
  ["a game in a group, and its result in none", { groupId: "club" }, RESULT, "first"],
  ["a result in a group, and its game in none", { ...RESULT, groupId: "club" }, {}, "both"],
  ["a game in a group, and one nearly like it in none", { groupId: "club" }, { rows: SLIP }, "both"],
  ["an undated result and a dated one", RESULT, { ...RESULT, date: null }, "first"],
  ["a result and its new date", RESULT, { ...RESULT, date: "2020-01-01", was: { date: DAY } }, "second"],
  ["a result under other spellings", RESULT, { ...RESULT, names: ["Ana", "Bosse", "Cissi", "David"] }, "one?"],
  [
    "two corrections of a result",
    { ...RESULT, rows: [RESULT.rows[0].with(0, 7)], was: { rows: RESULT.rows } },
    { ...RESULT, rows: [RESULT.rows[0].with(0, 8)], was: { rows: RESULT.rows } },
    "one?",
  ],
  ["two short games that open alike", { rows: DEALS.slice(2, 4) }, { rows: [DEALS[2], DEALS[5]] }, "both"],
  ["two games for two that share four deals", forTwo(17, 26, 21, 1, 24, 17), forTwo(21, 0, 24, 17, 18, 2, 26), "both"],
  ["two games for two that share three, in order", forTwo(23, 21, 15, 26, 19), forTwo(4, 21, 26, 9, 5, 19), "both"],
  ["a deal mended in a game for two", forTwo(23, 21, 15, 26, 19), forTwo(23, 21, 14, 26, 19), "one?"],
  ["a game and a deleted one", { listed: false }, {}, "both"],
])("%s", (_, one, other, counts) => expect(verdict(imported, one, other)).toBe(counts));

test.each([
  ["on two phones at once", {}, {}, "one"],
  ["on one phone", { scorer: "x" }, { scorer: "x" }, "both"],
  ["still, on two phones", { status: "playing" }, { status: "playing" }, "both"],
  ["for a single deal", { rows: [DEALS[0]] }, {}, "both"],
])("two games played %s", (_, one, other, counts) => expect(verdict(played, one, other)).toBe(counts));

test("a played game counts before its import, and a new game is never taken for the start of an old one", () => {
  expect(verdict(played, {}, {}, imported)).toBe("first");
  expect(verdict(played, { status: "playing", rows: DEALS.slice(0, 2) }, {}, imported)).toBe("both");
});

test("two games that are known to be two stay two, whatever copies join them", () => {
  const twice = (batch, ids) => ids.map((id) => imported(id, { batch }));
  expect(findRepeats([...twice("x", ["a", "c"]), ...twice("y", ["b", "d"])]).size).toBe(2);
  expect(findRepeats([imported("a"), ...twice("y", ["b", "c"])]).size).toBe(1);
});

test("a group's game counts for one game in no group, with all its copies, unless they are said to be two", () => {
  const club = imported("club", { groupId: "club" });
  expect([...findRepeats([club, imported("a"), imported("b")]).values()]).toEqual(
    Array(2).fill({ of: "club", open: false }),
  );
  expect(findRepeats([club, imported("a", { batch: "x" }), imported("b", { batch: "x" })]).size).toBe(1);
  expect(
    findRepeats([club, imported("a", { answers: [{ other: "club", says: "two", clock: 1, by: "x" }] })]).size,
  ).toBe(0);
});

test("the later of two opposite answers holds", () => {
  const says = (other, word, clock) => ({ answers: [{ other, says: word, clock, by: "phone" }] });
  const after = (one, other) => [...findRepeats([imported("a", one), imported("b", { rows: SLIP, ...other })])];
  expect(after(says("b", "other", 2), says("a", "other", 1))).toEqual([["a", { of: "b", open: false }]]);
  expect(after(says("b", "other", 1), says("a", "two", 2))).toEqual([]);
});

test("the order in which games came does not matter", () => {
  const kinds = [{}, RESULT, { rows: SLIP }, { date: null }, { was: { rows: SLIP } }, { rows: DEALS.slice(0, 4) }];
  const games = [...kinds, ...kinds].map((kind, index) =>
    imported(`game-${index}`, { ...kind, batch: `${index % 5}` }),
  );
  const shuffled = fc
    .shuffledSubarray(games)
    .chain((some) => fc.tuple(fc.constant(some), fc.shuffledSubarray(some, { minLength: some.length })));
  fc.assert(fc.property(shuffled, ([one, other]) => void expect(findRepeats(one)).toEqual(findRepeats(other))));
});
