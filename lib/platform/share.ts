import { isInstalled, isIos } from "./device";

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

function download(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export type FileWay = "download" | "share";
/** With `needs-tap` nothing has happened yet. `unsure` is a download that may have saved nothing. */
export type FileOutcome = "shared" | "cancelled" | "downloaded" | "needs-tap" | "unsure";

/** Outside iOS the share sheet takes plain text, but no JSON. A restore goes by content, not by name. */
export function forSharing(file: File): File {
  return isIos() || file.type !== "application/json"
    ? file
    : new File([file], `${file.name}.txt`, { type: "text/plain" });
}

/** Hands a file to the person. An installed iOS app may download nothing, so there it always takes the share sheet. */
export async function giveFile(
  file: File,
  way: FileWay,
  justTapped = navigator.userActivation?.isActive ?? true,
): Promise<FileOutcome> {
  const mustShare = isIos() && isInstalled();
  const data = { files: [forSharing(file)] };
  if ((way === "share" || mustShare) && canShare(data)) {
    // The sheet opens only just after a tap, and making a long file outlasts that.
    const outcome = justTapped ? await share(data) : "needs-tap";
    if (outcome !== "unavailable") return outcome;
    if (mustShare) return "needs-tap";
  }
  download(file);
  return mustShare ? "unsure" : "downloaded";
}
