import { expect, test } from "vitest";
import cases from "./testing/cases.json";
import moreCases from "./testing/more-cases.json";
import { makeRules, scoreGame } from ".";

const REFUSALS = {
  "refused: twelve hearts": { kind: "heart-count", placed: 12, expected: 13 },
  "refused: fourteen hearts": { kind: "heart-count", placed: 14, expected: 13 },
  "refused: nobody took the queen": { kind: "cards-missing", cards: ["QS"] },
  "refused: a negative count": { kind: "bad-number", value: -1 },
  "refused: a seat that is not at the table": { kind: "no-such-seat", card: "QS", seat: 4 },
  "refused: the bonus card is missing": { kind: "cards-missing", cards: ["TD"] },
  "refused: Spot hearts by count": { kind: "hearts-differ" },
  "refused: a moon without the choice": { kind: "moon-choice", shooter: 0 },
  "refused: one queen of two": { kind: "taker-count", card: "QS", given: 1, expected: 2 },
};

test.each([...cases, ...moreCases])("$name", ({ name, preset, players, options, deals, expect: wanted }) => {
  const result = scoreGame(makeRules(preset, players, options), deals);
  if (wanted === "refused") expect(result).toEqual({ ok: false, error: { ...REFUSALS[name], deal: 1, row: 1 } });
  else expect(result).toMatchObject({ ok: true, value: wanted });
});
