/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/** Whether the app was opened from the home screen. */
export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && !!navigator.standalone);
}

/** False over plain HTTP, and in some private windows. */
export function canWorkOffline(): boolean {
  return isSecureContext && navigator.serviceWorker !== undefined;
}
