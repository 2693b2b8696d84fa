import { type ReactNode, useEffect } from "react";

/** The worker fetches the whole app, so the first screen gets a head start. */
const FIRST_SCREEN = 400;

/** Starts the service worker. If that fails the app still works, and the settings say that it is not offline yet. */
export function AppCare(): ReactNode {
  useEffect(() => {
    const start = (): void =>
      void import("@/lib/platform/offline").then(({ startOffline }) => startOffline()).catch(() => {});
    const timer = setTimeout(start, FIRST_SCREEN);
    return () => clearTimeout(timer);
  }, []);
  return null;
}
