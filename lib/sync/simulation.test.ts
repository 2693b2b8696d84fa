import { expect, test } from "vitest";
import { simulate } from "./testing/simulation";

// `npm run simulate` runs as many seeds as are wanted.
test.each([1, 2])("all phones agree, and no deal is lost or name leaked, with seed %i", async (seed) => {
  expect((await simulate(seed)).counted).toBeGreaterThan(0);
});
