import { useSyncExternalStore } from "react";
import { canWorkOffline } from "./device";

export interface AppState {
  /** Every part of the app is on the device. */
  offline: boolean;
  /** Set while a new version waits. It switches to that, and reloads this tab alone. */
  update?: () => void;
  /** Set while the browser offers to install the app. */
  install?: () => void;
}

let state: AppState = { offline: false };
const listeners = new Set<() => void>();

function change(news: Partial<AppState>): void {
  state = { ...state, ...news };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useAppState(): AppState {
  return useSyncExternalStore(subscribe, () => state);
}

function follow(registration: ServiceWorkerRegistration): void {
  /** The worker that was in charge when this page was loaded, or else the first to take charge. */
  let own = navigator.serviceWorker.controller ?? registration.active;

  function update(): void {
    const { waiting } = registration;
    // Another tab has already switched.
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    waiting.postMessage({ type: "SKIP_WAITING" });
  }

  function look(): void {
    const { active, waiting, installing } = registration;
    own ??= active;
    for (const worker of [installing, waiting]) worker?.addEventListener("statechange", look);
    change({ offline: active !== null, update: active && (waiting || active !== own) ? update : undefined });
  }

  registration.addEventListener("updatefound", look);
  look();
  // An installed app can stay open for weeks, and the browser only looks for a new version when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

let started = false;

/** Puts the app on the device, and keeps `useAppState` up to date. */
export async function startOffline(): Promise<void> {
  if (started) return;
  started = true;
  addEventListener("beforeinstallprompt", (event) => {
    // Chromium's own banner could cover the pad in the middle of a deal. The settings make the offer instead.
    event.preventDefault();
    const install = (): void => {
      change({ install: undefined });
      void (event as Event & { prompt: () => Promise<unknown> }).prompt();
    };
    change({ install });
  });
  if (process.env.NODE_ENV !== "production" || !canWorkOffline()) return;
  follow(await navigator.serviceWorker.register(`${process.env.BASE_PATH}/sw.js`));
}
