import { HEALTH } from "../lib/sync/transport/messages";

/** Paths are taken from the app's start page. */
export const RELAY_PATH = "/relay/";
export const HEALTH_PATH = `${RELAY_PATH}health`;
export const SECRET_PATH = `${RELAY_PATH}secret`;

export const HEALTHY = {
  body: JSON.stringify(HEALTH),
  // An app on a static host asks from another origin.
  headers: { "Content-Type": "application/json", "Cache-Control": "no-store", "Access-Control-Allow-Origin": "*" },
};

export function roomIn(path: string): string | undefined {
  return /^\/relay\/rooms\/([0-9a-f]{32})$/.exec(path)?.[1];
}
