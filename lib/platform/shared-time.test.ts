import { afterEach, expect, test, vi } from "vitest";
import { noteRelayTime, sharedNow } from "./shared-time";

afterEach(() => vi.useRealTimers());

test("a phone that is an hour slow goes by the relay, but not by an answer that was long on its way", () => {
  vi.useFakeTimers({ now: 1_000_000 });
  expect(sharedNow()).toBe(1_000_000);
  noteRelayTime(4_599_900, 999_800);
  expect(sharedNow()).toBe(4_600_000);
  noteRelayTime(2_000_000, 900_000);
  expect(sharedNow()).toBe(4_600_000);
});
