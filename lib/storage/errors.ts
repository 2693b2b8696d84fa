export type StorageError =
  /** The database would not open: private browsing, blocked site data, or a browser that hangs. */
  | { kind: "storage-unavailable"; detail: string }
  | { kind: "storage-full" }
  | { kind: "storage-lost"; detail: string }
  /** A newer version of the app has upgraded the database. */
  | { kind: "storage-outdated" };

/** Dexie wraps the browser's error, sometimes twice, in `inner`, and lists those of a bulk write in `failures`. */
function namesOf(error: unknown): string[] {
  if (typeof error !== "object" || error === null) return [];
  const own = "name" in error && typeof error.name === "string" ? [error.name] : [];
  const inner = "inner" in error && error.inner !== error ? [error.inner] : [];
  const failures: unknown[] = "failures" in error && Array.isArray(error.failures) ? error.failures : [];
  return [...own, ...[...inner, ...failures].flatMap(namesOf)];
}

export function storageError(error: unknown, otherwise: "storage-unavailable" | "storage-lost"): StorageError {
  const names = namesOf(error);
  if (names.includes("QuotaExceededError")) return { kind: "storage-full" };
  return { kind: otherwise, detail: names.at(-1) ?? "Error" };
}
