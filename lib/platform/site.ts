/** The start page that links point to: the one named when the app was built, or else this one. */
export function siteAddress(): string {
  return process.env.SITE_URL || `${location.origin}${process.env.BASE_PATH ?? ""}`;
}

/** Whether an address means "this device" to whoever opens it. */
export function isLoopback(address: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(?=[:/]|$)/.test(address);
}
