import * as z from "zod/mini";
import { localValue, type LocalValue, useLocal } from "./local-value";
import { languageSetting, themeSetting } from "./settings";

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

/** The host sets a cookie that tells of a copy, beside the one that scripts cannot read. */
function copySign(): string | undefined {
  return typeof document === "object"
    ? document.cookie.split(`maja-copy${location.port}=`)[1]?.split(";")[0]
    : undefined;
}

/** Whether a history is on its way back. */
export function isReturning(state = copyState.get()): boolean {
  return state === "restoring" || (state === "unknown" && copySign() !== undefined);
}

/** What that cookie is to hold. It is left as it is until the settings are back. */
export function appearanceToKeep(): string | undefined {
  return isReturning() ? undefined : `${languageSetting.get()}.${themeSetting.get()}`;
}

/** A setting, or while it is on its way back what the cookie says of it. */
export function useSettingOrKept<T extends string>(setting: LocalValue<T>, choices: readonly T[]): T {
  const chosen = useLocal(setting);
  const kept = isReturning(useLocal(copyState)) && chosen === setting.fallback ? copySign()?.split(".") : [];
  return choices.find((choice) => kept?.includes(choice)) ?? chosen;
}
