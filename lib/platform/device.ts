/** Asks the browser not to evict the games. Firefox prompts, so call it from a tap. */
export async function protectStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Undefined where the browser has no such protection, as over plain HTTP. */
export async function isStorageProtected(): Promise<boolean | undefined> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return undefined;
  }
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/** Whether the app was opened from the home screen. */
export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && !!navigator.standalone);
}

/** Safari, on a Mac too, erases a site's storage after a week without a visit. An installed app is spared. */
export function erasesAfterAWeek(): boolean {
  const { userAgent } = navigator;
  const isSafari = /Macintosh.*Version\/.*Safari/.test(userAgent);
  return (isIos() || isSafari) && !isInstalled();
}

/** False over plain HTTP, and in some private windows. */
export function canWorkOffline(): boolean {
  return isSecureContext && navigator.serviceWorker !== undefined;
}
