import { useSyncExternalStore } from "react";
import type { ZodMiniType } from "zod/mini";

export const LOCAL_PREFIX = "svarta-maja:";

/** A small value kept apart from the games, in localStorage: it can be read before the first paint. */
export interface LocalValue<T> {
  get: () => T;
  /** Undefined forgets the value. */
  set: (value: T | undefined) => void;
  subscribe: (listener: () => void) => () => void;
  fallback: T;
}

const listeners = new Set<() => void>();
/** What the browser refused to store, so that the app still works until the page is closed. */
const unsaved = new Map<string, string | null>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

function readText(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const listener of listeners) listener();
}

/** The names of the app's values in a storage. Other sites on this origin have theirs there too. */
export function localNames(kind: "localStorage" | "sessionStorage" = "localStorage"): string[] {
  try {
    const storage = kind === "localStorage" ? localStorage : sessionStorage;
    return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
      .filter((key) => key.startsWith(LOCAL_PREFIX))
      .map((key) => key.slice(LOCAL_PREFIX.length));
  } catch {
    // A browser that refuses to show its storage has kept nothing there.
    return [];
  }
}

export function localValue<T>(name: string, schema: ZodMiniType<T>, fallback: T): LocalValue<T> {
  const key = LOCAL_PREFIX + name;
  let last = { text: null as string | null, value: fallback };

  function parse(text: string | null): T {
    try {
      return text === null ? fallback : schema.parse(JSON.parse(text));
    } catch {
      return fallback;
    }
  }

  return {
    fallback,
    subscribe,
    get() {
      const text = readText(key);
      if (text !== last.text) last = { text, value: parse(text) };
      return last.value;
    },
    set: (value) => writeText(key, value === undefined ? null : JSON.stringify(value)),
  };
}

export function useLocal<T>(value: LocalValue<T>): T {
  return useSyncExternalStore(value.subscribe, value.get, () => value.fallback);
}
