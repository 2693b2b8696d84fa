/** Longer than the pause between two taps of one deal. */
const RESTING = 600;
/** What arrives waits no longer than this, whatever the finger does. */
const PATIENCE = 3000;
const STEP = 40;

export interface Finger {
  /** Resolves once no finger is on the entry. */
  lifted: () => Promise<void>;
  /** Resolves once the entry has also been left alone for a moment. */
  resting: () => Promise<void>;
  stop: () => void;
}

/** Watches the finger that enters a deal, so that nothing from another phone moves under it. */
export function watchFinger(): Finger {
  const stopped = new AbortController();
  let down = false;
  let restsAt = 0;

  function touch(event: Event): void {
    const onEntry = event.target instanceof Element && event.target.closest("[data-takes-focus]") !== null;
    // The click follows the lift, and must still meet the button that was pressed.
    if (down || onEntry) restsAt = performance.now() + RESTING;
    if (event.type === "pointerdown") down = onEntry;
    else setTimeout(() => (down = false));
  }
  for (const type of ["pointerdown", "pointerup", "pointercancel", "keyup"]) {
    addEventListener(type, touch, { capture: true, passive: true, signal: stopped.signal });
  }

  async function until(calm: () => boolean): Promise<void> {
    for (let waited = 0; waited < PATIENCE && !calm(); waited += STEP) {
      await new Promise((resolve) => setTimeout(resolve, STEP));
    }
  }

  return {
    lifted: () => until(() => !down),
    resting: () => until(() => !down && performance.now() >= restsAt),
    stop: () => stopped.abort(),
  };
}
