import { expect, test } from "vitest";
import { cardsOf, checkRules, HEARTS, makeRules } from ".";

const worthless = Object.fromEntries([...HEARTS, "QS"].map((card) => [card, 0]));
const range = (option, min, max) => ({ kind: "out-of-range", option, min, max });
const bad = (option) => ({ kind: "bad-option", option });

test.each([
  ["classic", 2, {}, range("players", 3, 6)],
  ["classic", 7, {}, range("players", 3, 6)],
  ["classic", 3.5, {}, range("players", 3, 6)],
  ["huse", 3, {}, range("players", 2, 2)],
  ["classic", "4", {}, bad("players")],
  ["whist", 4, {}, bad("preset")],
  ["constructor", 4, {}, bad("preset")],
  ["classic", 4, { target: 0 }, range("target", 1, 9999)],
  ["classic", 4, { target: 10_000 }, range("target", 1, 9999)],
  ["classic", 4, { target: 99.5 }, range("target", 1, 9999)],
  ["classic", 4, { target: NaN, maxDeals: 5 }, bad("target")],
  ["classic", 4, { maxDeals: Infinity }, bad("maxDeals")],
  ["classic", 4, { maxDeals: 0 }, range("maxDeals", 1, 500)],
  ["classic", 4, { maxDeals: 501 }, range("maxDeals", 1, 500)],
  ["classic", 4, { passCount: 0 }, range("passCount", 1, 4)],
  ["classic", 4, { passCount: 5 }, range("passCount", 1, 4)],
  ["classic", 4, { moonValue: -1 }, { kind: "out-of-range", option: "moonValue" }],
  ["classic", 4, { values: { QS: 1000 } }, range("values", -999, 999)],
  ["classic", 4, { values: { JD: -1000 } }, range("values", -999, 999)],
  ["classic", 4, { values: { QS: "13" } }, bad("values")],
  ["classic", 4, { values: { "1S": 5 } }, bad("values")],
  ["classic", 4, { values: 5 }, bad("values")],
  ["classic", 4, { moon: "double" }, bad("moon")],
  ["classic", 4, { bonus: "QD" }, bad("bonus")],
  ["classic", 4, { targit: 50 }, bad("targit")],
  ["classic", 4, { values: worthless }, { kind: "no-penalty-card" }],
  ["classic", 4, { values: worthless, bonus: "JD" }, { kind: "no-penalty-card" }],
  ["classic", 4, { target: null }, { kind: "no-end" }],
  ["classic", 3, { values: { "2D": 5 } }, { kind: "valued-card-removed", card: "2D" }],
  ["classic", 3, { removed: ["TD"], bonus: "TD" }, { kind: "valued-card-removed", card: "TD" }],
  ["classic", 3, { removed: ["2H"] }, { kind: "valued-card-removed", card: "2H" }],
  ["classic", 3, { removed: [] }, { kind: "uneven-deck", cards: 52, hands: 3 }],
  ["huse", 2, { removed: ["2D", "2C"] }, { kind: "uneven-deck", cards: 46, hands: 3 }],
  ["classic", 5, { removed: ["2D", "2D"] }, bad("removed")],
  ["classic", 3, { removed: cardsOf("C") }, { kind: "no-club" }],
  ["classic", 4, { passes: [] }, { kind: "no-passes" }],
  ["classic", 3, { passes: ["left", "across"] }, { kind: "no-such-direction", pass: "across", players: 3 }],
  ["spot", 5, { passes: ["across"] }, { kind: "no-such-direction", pass: "across", players: 5 }],
  ["huse", 2, { passes: ["second-left"] }, { kind: "no-such-direction", pass: "second-left" }],
])("%s for %s with %o is refused", (preset, players, options, error) => {
  expect(checkRules(makeRules(preset, players, options))).toMatchObject({ ok: false, error });
});

test.each([
  [4, { target: 1, maxDeals: 1, passCount: 1 }],
  [4, { target: 9999, maxDeals: 500, passCount: 4 }],
  [4, { target: null, maxDeals: 8 }],
  [4, { values: { QS: 999, JD: -999 } }],
  [3, { removed: ["2C"] }],
  [3, { removed: ["2H"], values: { "2H": 0 } }],
  [5, { passes: ["left", "right", "second-left", "second-right", "hold"] }],
])("classic for %i with %o can be played", (players, options) => {
  const rules = makeRules("classic", players, options);
  expect(checkRules(rules)).toEqual({ ok: true, value: rules });
});
