import { pause } from "./pause";

const SLICE_MS = 20;

/** Awaited between steps of long work. `done` is the share of it that is over, where that is known. */
export type Breathe = (done?: number) => Promise<void>;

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
