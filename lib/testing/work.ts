import type { Work } from "../stats/work";

/** Does all of a long calculation at once. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
