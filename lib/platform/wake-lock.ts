import { isInstalled, isIos } from "./device";

/** An installed app gets the lock before iOS 18.4 too, but the screen goes dark anyway (WebKit bug 254545). */
function isIgnoredByIos(): boolean {
  // An iPad that calls itself a Mac gives only Safari's version, which follows the system's.
  const version = /(?:CPU (?:iPhone )?OS |Version\/)(\d+)[_.](\d+)/.exec(navigator.userAgent);
  return version !== null && isIos() && isInstalled() && 100 * Number(version[1]) + Number(version[2]) < 1804;
}

/** Why the screen cannot be kept on, or null if it can. */
export function whyNotAwake(): "old-ios" | "unsupported" | null {
  if (isIgnoredByIos()) return "old-ios";
  return navigator.wakeLock === undefined ? "unsupported" : null;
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
