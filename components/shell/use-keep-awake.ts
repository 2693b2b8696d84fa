import { useEffect } from "react";
import { useLocal } from "@/lib/platform/local-value";
import { keepAwakeSetting } from "@/lib/platform/settings";

/** Keeps the screen on while it is needed, unless the settings say no. If that cannot be fetched, the game goes on. */
export function useKeepAwake(needed = true): void {
  const wanted = useLocal(keepAwakeSetting) && needed;
  useEffect(() => {
    if (!wanted) return;
    const started = import("@/lib/platform/wake-lock").then(({ stayAwake }) => stayAwake()).catch(() => null);
    return () => void started.then((stop) => stop?.());
  }, [wanted]);
}
