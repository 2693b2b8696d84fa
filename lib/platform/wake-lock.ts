export function canStayAwake(): boolean {
  return navigator.wakeLock !== undefined;
}

/** Keeps the screen on until the returned function is called. */
export function stayAwake(): () => void {
  const listening = new AbortController();
  let lock: WakeLockSentinel | undefined;
  let asking = false;

  async function ask(): Promise<void> {
    if (asking || lock?.released === false || document.hidden) return;
    asking = true;
    try {
      lock = await navigator.wakeLock.request("screen");
      if (listening.signal.aborted) await lock.release();
    } catch {
      // Refused, as by WebKit before the first tap or by a battery saver. The next tap asks again.
    }
    asking = false;
  }

  // The browser takes the lock away whenever the page is hidden.
  for (const event of ["visibilitychange", "click"]) {
    document.addEventListener(event, () => void ask(), { capture: true, signal: listening.signal });
  }
  void ask();
  return () => {
    listening.abort();
    void lock?.release();
  };
}
