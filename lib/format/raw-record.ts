export function idOf(record: unknown): string | undefined {
  const id = typeof record === "object" && record !== null && "id" in record ? record.id : undefined;
  return typeof id === "string" ? id : undefined;
}

export function recordText(record: unknown): string {
  try {
    return JSON.stringify(record) ?? "null";
  } catch {
    // The database can hold what JSON cannot, such as a loop. One such record must not stop the backup.
    const seen = new Set<unknown>();
    return JSON.stringify(record, (_, value: unknown) => {
      if (typeof value === "bigint") return String(value);
      if (typeof value !== "object") return value;
      return seen.has(value) ? null : (seen.add(value), value);
    });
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
