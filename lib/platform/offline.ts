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
}

/** A first install that failed is tried again after this many milliseconds, then after twice as long, and so on. */
const FIRST_RETRY = 15_000;

/** Installs the worker, or looks for a new version. A failed first install removes the registration. */
function keepInstalled(): void {
  let known: ServiceWorkerRegistration | undefined;

  async function check(): Promise<void> {
    if (document.hidden) return;
    try {
      if (known?.active) return void (await known.update());
      const registration = await navigator.serviceWorker.register(`${process.env.BASE_PATH}/sw.js`);
      if (registration !== known) follow((known = registration));
    } catch {
      // No network, most likely. The next check tries again.
    }
  }

  function insist(wait: number): void {
    if (known?.active) return;
    void check();
    setTimeout(insist, wait, 2 * wait);
  }

  // An installed app can stay open for weeks, and the browser only looks for a new version when a page loads.
  document.addEventListener("visibilitychange", () => void check());
  addEventListener("online", () => void check());
  insist(FIRST_RETRY);
}

let started = false;

/** Puts the app on the device, and keeps `useAppState` up to date. */
export function startOffline(): void {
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
  if (process.env.NODE_ENV === "production" && canWorkOffline()) keepInstalled();
}
