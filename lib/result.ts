export type Result<T, E> = { ok: true; value: T } | { ok: false; error: E };

export function ok<T>(value: T): { ok: true; value: T } {
  return { ok: true, value };
}

export function fail<const E>(error: E): { ok: false; error: E } {
  return { ok: false, error };
}

export function successes<T>(results: readonly Result<T, unknown>[]): T[] {
  return results.flatMap((result) => (result.ok ? [result.value] : []));
}
