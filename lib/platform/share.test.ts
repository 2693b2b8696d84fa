import { afterEach, expect, test, vi } from "vitest";
import { giveFile } from "./share";

afterEach(() => vi.unstubAllGlobals());

const DEVICES = {
  "installed iPhone": { userAgent: "iPhone", standalone: true },
  "iPhone tab": { userAgent: "iPhone" },
  Android: { userAgent: "Android" },
};
const refusing = (name) => () => Promise.reject(new DOMException("", name));
const SHEETS = {
  works: { canShare: () => true, share: () => Promise.resolve() },
  "is closed": { canShare: () => true, share: refusing("AbortError") },
  refuses: { canShare: () => true, share: refusing("NotAllowedError") },
  "is too late": { canShare: () => true, share: refusing("NotAllowedError"), userActivation: { isActive: false } },
  "is missing": {},
};

test.each([
  ["installed iPhone", "download", "works", "shared", 0],
  ["installed iPhone", "download", "is closed", "cancelled", 0],
  ["installed iPhone", "download", "refuses", "needs-tap", 0],
  ["installed iPhone", "download", "is too late", "needs-tap", 0],
  ["installed iPhone", "share", "is missing", "unsure", 1],
  ["iPhone tab", "download", "works", "downloaded", 1],
  ["Android", "share", "works", "shared", 0],
  ["Android", "share", "is too late", "needs-tap", 0],
  ["Android", "share", "refuses", "downloaded", 1],
  ["Android", "share", "is missing", "downloaded", 1],
])("%s, asked to %s where the share sheet %s: %s", async (device, way, sheet, outcome, downloads) => {
  const click = vi.fn();
  vi.stubGlobal("navigator", { ...DEVICES[device], ...SHEETS[sheet] });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("document", { createElement: () => ({ click }) });
  expect(await giveFile(new File(["a"], "a.csv"), way)).toBe(outcome);
  expect(click).toHaveBeenCalledTimes(downloads);
});
