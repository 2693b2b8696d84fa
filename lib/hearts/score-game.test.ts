import { describe, expect, test } from "vitest";
import { deal } from "../testing/games";
import { makeRules, placesOf, scoreGame } from ".";

function score(options, ...rows) {
  return scoreGame(
    makeRules("classic", 4, options),
    rows.map((row) => (typeof row === "string" ? deal(row) : row)),
  );
}

const MOON = deal("13Q 0 0 0");
const from = (...adjust) => ({ adjust });

describe("a row that cannot have happened is refused with its figures", () => {
  test.each([
    [{}, "3Q 5 4 0", { kind: "heart-count", placed: 12, expected: 13 }],
    [{}, { hearts: [3, 5, 5, 0], cards: { QS: 0, AH: 1 } }, { kind: "heart-count", placed: 14, expected: 13 }],
    [{}, "3Q 5 5", { kind: "player-count", given: 3, players: 4 }],
    [{}, { hearts: [2.5, 5.5, 5, 0], cards: { QS: 0 } }, { kind: "bad-number", value: 2.5 }],
    [{}, { hearts: [3, 5, 5, 0], cards: { QS: -1 } }, { kind: "no-such-seat", card: "QS", seat: -1 }],
    [{ bonus: "JD" }, { hearts: [3, 5, 5, 0] }, { kind: "cards-missing", cards: ["JD", "QS"] }],
    [{ values: { QH: 13 } }, "3Q 5 5 0", { kind: "hearts-differ" }],
    [{ removed: ["2C", "3C", "4C", "5C"] }, { ...MOON, cards: { QS: 0, "2C": 1 } }, { kind: "card-not-in-play" }],
    [{ moon: "choose" }, "0 13Q 0 0", { kind: "moon-choice", shooter: 1 }],
    [{}, { ...MOON, sun: true }, { kind: "sun-not-played" }],
    [{ sun: true }, { ...deal("12Q 1 0 0"), sun: true }, { kind: "sun-without-moon" }],
    [{ sun: true, bonus: "TD" }, { ...MOON, cards: { QS: 0, TD: 1 }, sun: true }, { kind: "sun-bonus-lost" }],
    [{}, { written: [26, 0, 0] }, { kind: "player-count" }],
    [{}, from(0, 0.5, 0, 0), { kind: "bad-number" }],
    [{}, { ...MOON, written: [26, 0, 0, 0] }, { kind: "bad-row" }],
    [{}, { ...MOON, moon: "safe" }, { kind: "bad-row" }],
    [{}, null, { kind: "bad-row" }],
  ])("%j, %j", (options, row, error) => {
    expect(score(options, row)).toMatchObject({ ok: false, error });
  });

  test("the refusal says which deal and which row", () => {
    expect(score({}, MOON, from(0, 10, 0, 0), "1Q 1 1 1").error).toMatchObject({ deal: 2, row: 3 });
  });

  test("the 501st deal", () => {
    const voids = Array(500).fill({ written: [0, 0, 0, 0] });
    expect(score({}, ...voids, from(1, 0, 0, 0)).ok).toBe(true);
    expect(score({}, ...voids, MOON).error).toMatchObject({ kind: "too-many-deals", max: 500, deal: 501 });
  });

  test("a first dealer who is not at the table, and rows that are no list", () => {
    const rules = makeRules("classic", 4);
    expect(scoreGame(rules, [], 4).error).toEqual({ kind: "bad-option", option: "firstDealer" });
    expect(scoreGame(rules, null).error).toEqual({ kind: "bad-option", option: "rows" });
  });
});

test.each([
  ["written points are never a moon", {}, [{ written: [26, 0, 0, 0] }], [26, 0, 0, 0], []],
  ["with no moon a deal cannot ask for one", { moon: "off" }, [{ ...MOON, moon: "add" }], [26, 0, 0, 0], []],
  ["a subtracted sun", { sun: true, moon: "subtract", moonValue: 30 }, [{ ...MOON, sun: true }], [-60, 0, 0, 0], []],
  ["a heart at 0 is not asked for", { values: { "2H": 0 } }, ["12Q 0 0 0"], [0, 25, 25, 25], []],
  ["an adjustment can end the game", {}, [from(100, 5, 4, 6)], [100, 5, 4, 6], [2]],
  ["an adjustment can land on the target", { exactTarget: "zero" }, [from(100, 5, 4, 6)], [0, 5, 4, 6], []],
  ["half an odd target rounds down", { exactTarget: "half", target: 75 }, [from(75, 0, 0, 0)], [37, 0, 0, 0], []],
  ["a dropped total can win", { exactTarget: "zero" }, [from(100, 101, 4, 6)], [0, 101, 4, 6], [0]],
  ["a void deal takes its turn", { maxDeals: 2 }, [MOON, { written: [0, 0, 0, 0] }], [0, 26, 26, 26], [0]],
  ["an adjustment takes none", { maxDeals: 2 }, [MOON, from(1, 0, 0, 0)], [1, 26, 26, 26], []],
  ["a tie in the last deal plays on", { maxDeals: 1, ties: "play-on" }, ["6Q 7 0 0"], [19, 7, 0, 0], []],
  [
    "playing on lasts until the end condition holds again",
    { ties: "play-on", moon: "subtract" },
    [from(100, 1, 1, 9), MOON, "0 1 0 12Q"],
    [74, 2, 1, 34],
    [],
  ],
  [
    "a safe moon minds the last deal",
    { moon: "safe", maxDeals: 1 },
    [from(40, 0, 0, 0), MOON],
    [14, 0, 0, 0],
    [1, 2, 3],
  ],
  ["a safe moon adds for a shared win", { moon: "safe" }, [from(26, 0, 80, 9), MOON], [26, 26, 106, 35], [0, 1]],
  [
    "a safe moon adds when the drop at the target saves the game",
    { moon: "safe", exactTarget: "half" },
    [from(60, 0, 74, 9), MOON],
    [60, 26, 50, 35],
    [],
  ],
])("%s", (_, options, rows, totals, winners) => {
  expect(score(options, ...rows)).toMatchObject({ ok: true, value: { totals, winners } });
});

test("a row tells who shot the moon, and who dropped at the target", () => {
  const { rows } = score({ exactTarget: "half" }, from(0, 74, 0, 0), MOON).value;
  expect(rows[1]).toMatchObject({ points: [0, 26, 26, 26], totals: [0, 50, 26, 26], shooter: 0, dropped: [1] });
});

test("equal totals share a place", () => {
  expect(placesOf([30, -5, 30, 101])).toEqual([2, 1, 2, 4]);
});
