import { useCallback, useLayoutEffect, useRef } from "react";

/** A handler that keeps its identity and calls the latest one, so that memoised buttons need not be drawn again. */
export function useSteady<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}
