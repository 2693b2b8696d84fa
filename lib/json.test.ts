import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson, sameJson } from "./json";

test("two values are the same exactly when their canonical texts are", () => {
  // Few keys and values, so that equal and nearly equal pairs are common.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, "0", null),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("0", "a"), fc.option(tie("value"), { nil: undefined }), { maxKeys: 2 }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (a, b) => {
      expect(sameJson(a, b)).toBe(canonicalJson(a) === canonicalJson(b));
      expect(sameJson(a, JSON.parse(canonicalJson(a)))).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
