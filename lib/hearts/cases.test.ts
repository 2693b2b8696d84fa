import { expect, test } from "vitest";
import cases from "./testing/cases.json";
import { makeRules, scoreGame } from ".";

test.each(cases)("$name", ({ preset, players, options, deals, expect: wanted }) => {
  const result = scoreGame(makeRules(preset, players, options), deals);
  if (wanted === "refused") expect(result).toMatchObject({ ok: false, error: { kind: expect.any(String) } });
  else expect(result).toMatchObject({ ok: true, value: wanted });
});
