import { useSyncExternalStore } from "react";
import { useLive } from "@/components/ui/use-live";
import { copyState } from "@/lib/platform/copy-state";
import { useLocal } from "@/lib/platform/local-value";
import { type CopySafety, loadCopySafety } from "@/lib/storage/queries/own-copy";
import { isBehind } from "@/lib/storage/queries/room-state";
import { cookieRoom } from "@/lib/sync/own-copy/state";
import { sessionOf, type SessionView } from "@/lib/sync/session";

const NO_SESSION = { subscribe: () => () => {}, get: () => undefined };

export function useCopySession(room: string | undefined): SessionView | undefined {
  const { subscribe, get } = room ? sessionOf(room) : NO_SESSION;
  return useSyncExternalStore<SessionView | undefined>(subscribe, get);
}

/**
 * One answer to "are my games safe?". `kept` outlives the browser's erasure and `safe` the phone. `keyless`: the copy
 * is whole, but only this browser's storage can open it.
 */
export type Safety =
  "no-copy" | "off" | "empty" | "fetching" | "sending" | "offline" | "full" | "keyless" | "kept" | "safe";

export function useCopy(): (CopySafety & { safety: Safety }) | undefined {
  const state = useLocal(copyState);
  const cookie = useLocal(cookieRoom);
  const live = useLive(loadCopySafety);
  const copy = live?.ok ? live.value : undefined;
  const status = useCopySession(copy?.room?.id)?.status;
  if (!copy) return undefined;

  function safetyOf({ room, waiting, passkey, linked }: CopySafety): Safety {
    if (room?.stage !== "open")
      return state === "off" || state === "empty" ? state : state === "away" ? "fetching" : "no-copy";
    if (waiting) return status?.kind === "refused" ? "full" : status?.kind === "offline" ? "offline" : "sending";
    if (isBehind(room)) return "fetching";
    return passkey || linked ? "safe" : cookie === room.id ? "kept" : "keyless";
  }
  return { ...copy, safety: safetyOf(copy) };
}
