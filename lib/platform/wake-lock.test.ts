import { afterEach, expect, test, vi } from "vitest";
import { whyNotAwake } from "./wake-lock";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["iPhone; CPU iPhone OS 17_6_1 like Mac OS X", true, "old-ios"],
  ["iPhone; CPU iPhone OS 18_3 like Mac OS X", true, "old-ios"],
  ["iPhone; CPU iPhone OS 18_3 like Mac OS X", false, null],
  ["iPhone; CPU iPhone OS 18_4 like Mac OS X", true, null],
  ["iPad; CPU OS 16_7 like Mac OS X", true, "old-ios"],
  ["Macintosh; Intel Mac OS X 10_15_7) Version/18.2", true, "old-ios"],
  ["Macintosh; Intel Mac OS X 10_15_7) Version/26.0", true, null],
  ["Linux; Android 10; K) Version/4.0", true, null],
])("%s, installed: %s", (userAgent, installed, why) => {
  vi.stubGlobal("navigator", { userAgent, maxTouchPoints: 5, wakeLock: {} });
  vi.stubGlobal("matchMedia", () => ({ matches: installed }));
  expect(whyNotAwake()).toBe(why);
});
