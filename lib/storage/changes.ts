import Dexie, { type ObservabilitySet } from "dexie";
import type { StoreName } from "./database";

/**
 * Tells of each commit to these stores, from any tab. Returns the way to stop. Where `watch` reads again at once, ahead
 * of the frame that shows a save, this leaves it to the listener whether and when to read.
 */
export function onCommit(stores: readonly StoreName[], listener: () => void): () => void {
  function hear(parts: ObservabilitySet): void {
    const changed = Object.keys(parts).some((part) => stores.some((store) => part.endsWith(`/${store}/`)));
    if (changed) Dexie.ignoreTransaction(listener);
  }
  Dexie.on("storagemutated", hear);
  return () => Dexie.on.storagemutated.unsubscribe(hear);
}
