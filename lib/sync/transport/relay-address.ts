import { HEALTH, parseJson } from "./messages";

const PATIENCE = 8000;

/** The relay is at `relay/` under the app's start page, or under `RELAY_URL` if the build was given one. */
export function relayAddress(): string {
  return `${process.env.RELAY_URL || `${location.origin}${process.env.BASE_PATH ?? ""}`}/relay/`;
}

/** `none` means that the host answers and is no relay, as on GitHub Pages. `unreachable` may pass. */
export async function findRelay(relay = relayAddress()): Promise<"found" | "none" | "unreachable"> {
  try {
    const response = await fetch(`${relay}health`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) });
    if (response.status >= 500 || response.status === 429) return "unreachable";
    const answer = parseJson(await response.text()) as Partial<typeof HEALTH> | null | undefined;
    return answer?.relay === HEALTH.relay ? "found" : "none";
  } catch {
    return "unreachable";
  }
}
