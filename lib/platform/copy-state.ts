import * as z from "zod/mini";
import { localValue } from "./local-value";

/**
 * How this phone stands with its own sealed copy. It is `unknown` until the host has answered, and so also after the
 * browser has erased its storage. `away`: the copy could not be reached then, and the person played on.
 * `empty`: a copy is made as soon as there is something to keep.
 */
export const copyState = localValue(
  "copy",
  z.enum(["unknown", "away", "no-relay", "empty", "restoring", "on", "off"]),
  "unknown",
);

/** Whether a history is on its way back. The host sets a cookie that says so beside the one that scripts cannot read. */
export function isReturning(state = copyState.get()): boolean {
  return (
    state === "restoring" ||
    (state === "unknown" && typeof document === "object" && document.cookie.includes(`maja-copy${location.port}=`))
  );
}
