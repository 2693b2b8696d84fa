import * as z from "zod/mini";
import { LOCAL_PREFIX, localValue } from "@/lib/platform/local-value";
import type { Answers } from "@/lib/transfer/spreadsheet/types";

const PARTS = ["file", "reading", "changes"] as const;
const MOST_ROLES = 200;

/** The roles that the person has given to columns. Their ids hold the headings, so they fit the next such file. */
export const knownRoles = localValue<Answers>("import-roles", z.record(z.string(), z.string()), {});

export function rememberRoles(answers: Answers): void {
  const all = Object.entries({ ...knownRoles.get(), ...answers });
  const headed = all.filter(([id, role]) => role && /^column:\w+:(?!#\d)/.test(id));
  knownRoles.set(Object.fromEntries(headed.slice(-MOST_ROLES)));
}

/** Keeps a part of the preview for this tab. With no room for it, a reload starts over. */
export function keep(part: (typeof PARTS)[number], value: unknown): void {
  try {
    sessionStorage.removeItem(`${LOCAL_PREFIX}import-${part}`);
    if (value !== undefined) sessionStorage.setItem(`${LOCAL_PREFIX}import-${part}`, JSON.stringify(value));
  } catch {
    // The file itself is still where it was.
  }
}

export function kept<T extends object | string>(part: (typeof PARTS)[number]): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(`${LOCAL_PREFIX}import-${part}`) ?? "null") as T | null;
  } catch {
    return null;
  }
}

export function forgetPreview(): void {
  for (const part of PARTS) keep(part, undefined);
}

let isFirstVisit = true;

/** Whoever comes to the screen anew wants to choose a file, and not to find an old one. */
export function wasReloaded(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const reloaded = isFirstVisit && load?.type !== "navigate" && load?.name === location.href;
  isFirstVisit = false;
  return reloaded;
}
