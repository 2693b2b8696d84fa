import { HEALTH, parseJson } from "./messages";

export const PATIENCE = 8000;

/** The app's start page, with no slash at the end. */
export function siteAddress(): string {
  return `${location.origin}${process.env.BASE_PATH ?? ""}`;
}

/** Whether an answer is a fault that may pass. A server of files alone may answer a POST with 501. */
export function isPassing({ status }: Response): boolean {
  return (status >= 500 && status !== 501) || status === 429;
}

/** The relay is at `relay/` under the app's start page, or under `RELAY_URL` if the build was given one. */
export function relayAddress(): string {
  return `${process.env.RELAY_URL || siteAddress()}/relay/`;
}

/** `none` means that the host answers and is no relay, as on GitHub Pages. `unreachable` may pass. */
export async function findRelay(relay = relayAddress()): Promise<"found" | "none" | "unreachable"> {
  try {
    const response = await fetch(`${relay}health`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) });
    if (isPassing(response)) return "unreachable";
    const answer = parseJson(await response.text()) as Partial<typeof HEALTH> | null | undefined;
    return answer?.relay === HEALTH.relay ? "found" : "none";
  } catch {
    return "unreachable";
  }
}
