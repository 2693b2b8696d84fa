import { pause } from "@/lib/platform/pause";
import type { Breathe } from "@/lib/transfer/sheet/types";

const SLICE_MS = 20;

/** Lets long work hand the screen back now and then. Work that is over within one slice reports nothing. */
export function breather(report: (done: number) => void): Breathe {
  let since = performance.now();
  let latest = 0;
  return async (done = latest) => {
    latest = done;
    if (performance.now() - since < SLICE_MS) return;
    report(done);
    await pause();
    since = performance.now();
  };
}
