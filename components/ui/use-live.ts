import { startTransition, useEffect, useState } from "react";
import type { Result } from "@/lib/result";
import { open, type Query, watch } from "@/lib/storage/database";
import type { StorageError } from "@/lib/storage/errors";

// The database opens while React draws the first screen, rather than after it. A failure is the queries' to report.
if (typeof window !== "undefined") void open();

/** Undefined while loading. */
export type Live<T> = Result<T, StorageError> | undefined;

/** A query's result, kept up to date. The query must keep its identity between renders. */
export function useLive<T>(query: Query<T>): Live<T> {
  const [latest, setLatest] = useState<{ query: Query<T>; result: Live<T> }>();
  useEffect(() => {
    // A transition is drawn in slices, and gives way to a tap.
    const show = (result: Result<T, StorageError>): void =>
      startTransition(() =>
        // What was read stays on screen if the connection goes later. The next write reports the cause.
        setLatest((old) => (!result.ok && old?.query === query && old.result?.ok ? old : { query, result })),
      );
    return watch(query, show);
  }, [query]);
  return latest?.query === query ? latest.result : undefined;
}
