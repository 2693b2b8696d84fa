import { beforeEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { newBrowser } from "../storage/testing/browser";
import { localValue } from "./local-value";

beforeEach(newBrowser);

test("a value is stored under the app's prefix, and can be forgotten", () => {
  const target = localValue("target", z.number(), 100);
  target.set(50);
  expect([target.get(), localStorage.getItem("svarta-maja:target")]).toEqual([50, "50"]);
  target.set(undefined);
  expect([target.get(), localStorage.length]).toEqual([100, 0]);
});

test.each(["{", '"fifty"'])("the stored text %s reads as the fallback", (text) => {
  localStorage.setItem("svarta-maja:target", text);
  expect(localValue("target", z.number(), 100).get()).toBe(100);
});

test("a value that the browser refuses to store holds until the page is closed", () => {
  vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  const deals = localValue("deals", z.number(), 0);
  deals.set(8);
  expect([deals.get(), localStorage.length]).toEqual([8, 0]);
});
