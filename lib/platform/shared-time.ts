import * as z from "zod/mini";
import { localValue } from "./local-value";

/** How many milliseconds the relay's clock is ahead of this phone's. */
const offset = localValue("clock-offset", z.number(), 0);

/** An answer that took longer may have lain in a sleeping tab. */
const SLOWEST = 10_000;
/** A smaller difference is the network's, and would only make the seconds stumble. */
const JITTER = 250;

/** The time that all phones agree on: the relay's as last heard, and this phone's until then. */
export function sharedNow(): number {
  return Date.now() + offset.get();
}

/** Takes in the relay's answer to something that was sent at `askedAt`, by this phone's clock. */
export function noteRelayTime(relayNow: number, askedAt: number): void {
  const took = Date.now() - askedAt;
  const ahead = Math.round(relayNow - askedAt - took / 2);
  if (took >= 0 && took < SLOWEST && Math.abs(ahead - offset.get()) > JITTER) offset.set(ahead);
}
