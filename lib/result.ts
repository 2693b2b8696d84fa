export type Result<T, E> = { ok: true; value: T } | { ok: false; error: E };

/** Told how far long work has come, from 0 to 1. */
export type Report = (share: number) => Promise<void> | void;

export function ok<T>(value: T): { ok: true; value: T } {
  return { ok: true, value };
}

export function fail<const E>(error: E): { ok: false; error: E } {
  return { ok: false, error };
}

export function successes<T>(results: readonly Result<T, unknown>[]): T[] {
  return results.flatMap((result) => (result.ok ? [result.value] : []));
}
