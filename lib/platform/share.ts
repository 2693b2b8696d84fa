/** The way from before the Clipboard API, which is missing over plain HTTP. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position:fixed;top:0;left:0;opacity:0;font-size:16px";
  // Outside a modal dialog nothing can be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  try {
    return document.execCommand("copy");
  } catch {
    return false;
  } finally {
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
  }
}

/** Whether the text reached the clipboard. Call it from a tap. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** The start page that links point to: the one named when the app was built, or else this one. */
export function siteAddress(): string {
  return process.env.SITE_URL || `${location.origin}${process.env.BASE_PATH ?? ""}`;
}

/** Whether an address means "this device" to whoever opens it. */
export function isLoopback(address: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(?=[:/]|$)/.test(address);
}

export type ShareOutcome = "shared" | "cancelled" | "unavailable";

export function canShare(data: ShareData): boolean {
  return typeof navigator.canShare === "function" && navigator.canShare(data);
}

/** Opens the share sheet. Call it from a tap, with the data ready: Safari refuses it after a wait. */
export async function share(data: ShareData): Promise<ShareOutcome> {
  if (!canShare(data)) return "unavailable";
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : "unavailable";
  }
}

export function download(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export async function shareOrDownload(file: File): Promise<"shared" | "cancelled" | "downloaded"> {
  const outcome = await share({ files: [file] });
  if (outcome !== "unavailable") return outcome;
  download(file);
  return "downloaded";
}
