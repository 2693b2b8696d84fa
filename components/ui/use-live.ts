import { startTransition, useEffect, useState } from "react";
import type { Result } from "@/lib/result";
import { open, type Query, watch } from "@/lib/storage/database";
import type { StorageError } from "@/lib/storage/errors";

// The database opens while React draws the first screen, rather than after it. A failure is the queries' to report.
if (typeof window !== "undefined") void open();

/** Undefined while loading. */
export type Live<T> = Result<T, StorageError> | undefined;

interface Early {
  result?: Result<unknown, StorageError>;
  show?: (result: Result<unknown, StorageError>) => void;
  stop: () => void;
}

const begun = new Map<Query<unknown>, Early>();

/** Starts a query while React is still getting ready. The first `useLive` of it takes over. */
export function watchEarly<T>(query: Query<T>): Query<T> {
  const early: Early = {
    stop: watch(query, (result) => {
      early.result = result;
      early.show?.(result);
    }),
  };
  begun.set(query, early);
  return query;
}

/** A query's result, kept up to date. The query must keep its identity between renders. */
export function useLive<T>(query: Query<T>): Live<T> {
  const [latest, setLatest] = useState(() => ({ query, result: begun.get(query)?.result as Live<T> }));
  useEffect(() => {
    // A transition is drawn in slices, and gives way to a tap.
    const show = (result: Result<T, StorageError>): void =>
      startTransition(() =>
        // What was read stays on screen if the connection goes later. The next write reports the cause.
        setLatest((old) =>
          old.query === query && (old.result === result || (!result.ok && old.result?.ok)) ? old : { query, result },
        ),
      );
    const early = begun.get(query);
    if (!early) return watch(query, show);
    begun.delete(query);
    early.show = show as Early["show"];
    if (early.result) early.show?.(early.result);
    return early.stop;
  }, [query]);
  return latest.query === query ? latest.result : undefined;
}
