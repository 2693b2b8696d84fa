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
