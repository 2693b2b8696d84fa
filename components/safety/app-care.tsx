import { type ReactNode, useEffect } from "react";

/** Starts the service worker. If that fails the app still works, and the settings say that it is not offline yet. */
export function AppCare(): ReactNode {
  useEffect(() => {
    import("@/lib/offline/app-state").then(({ startOffline }) => startOffline()).catch(() => {});
  }, []);
  return null;
}
