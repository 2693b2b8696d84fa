import { useSyncExternalStore } from "react";

function onNewFragment(listener: () => void): () => void {
  function changed(): void {
    // Next ignores Back to an entry in the history that it did not make itself, so this one is handed over to it.
    if (history.state === null) history.replaceState(null, "");
    listener();
  }
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

/** The address's fragment, with its #. */
export function useFragment(): string {
  return useSyncExternalStore(onNewFragment, () => location.hash);
}
