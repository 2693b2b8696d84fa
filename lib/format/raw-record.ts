export function idOf(record: unknown): string | undefined {
  const id = typeof record === "object" && record !== null && "id" in record ? record.id : undefined;
  return typeof id === "string" ? id : undefined;
}

/** Levels of nesting. A record needs eight, and some thousands overflow the stack of whatever copies them. */
const MAX_DEPTH = 32;

export function isTooDeep(value: unknown, most = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (most === 0) return true;
  // Every stored game passes here, and `for in` is slow over an array.
  if (Array.isArray(value)) return value.some((item) => isTooDeep(item, most - 1));
  for (const key in value) if (isTooDeep((value as Record<string, unknown>)[key], most - 1)) return true;
  return false;
}

/** The value with null for whatever is nested too deep, or in itself. Every phone cuts alike. */
export function cutToDepth(value: unknown): unknown {
  function cut(inner: unknown, around: readonly unknown[]): unknown {
    if (typeof inner !== "object" || inner === null) return inner;
    if (around.length === MAX_DEPTH || around.includes(inner)) return null;
    const path = [...around, inner];
    if (Array.isArray(inner)) return inner.map((item) => cut(item, path));
    return Object.fromEntries(Object.entries(inner).map(([key, item]) => [key, cut(item, path)]));
  }
  return isTooDeep(value) ? cut(value, []) : value;
}

export function recordText(record: unknown): string {
  try {
    return JSON.stringify(record) ?? "null";
  } catch {
    // The database can hold what JSON cannot, such as a loop. One such record must not stop the backup.
    return JSON.stringify(cutToDepth(record), (_, value: unknown) =>
      typeof value === "bigint" ? String(value) : value,
    );
  }
}

/** 64 bits of FNV-1a: the same on every phone, and needs no `crypto.subtle`, which plain HTTP lacks. */
export function fingerprint(value: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(recordText(value))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
