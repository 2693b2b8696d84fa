"use client";

import { type ReactNode, useMemo, useSyncExternalStore } from "react";
import { readLink } from "@/lib/transfer/link/link";
import { OpenLinkScreen } from "./open-link-screen";
import { SharedGameScreen } from "./shared-game-screen";

function onNewFragment(listener: () => void): () => void {
  function changed(): void {
    // Next ignores Back to an entry in the history that it did not make itself, so this one is handed over to it.
    if (history.state === null) history.replaceState(null, "");
    listener();
  }
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

/** The game in the address's fragment, or else the place to paste one. */
export function SharedScreen(): ReactNode {
  const fragment = useSyncExternalStore(onNewFragment, () => location.hash);
  const shared = useMemo(() => (fragment === "" ? null : readLink(location.pathname + fragment)), [fragment]);
  if (shared?.ok) return <SharedGameScreen key={fragment} shared={shared.value} />;
  return <OpenLinkScreen key={fragment} refusal={shared?.error ?? null} />;
}
