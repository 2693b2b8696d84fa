import * as z from "zod/mini";
import { isMoment } from "../protocol";
import { localValue } from "./local-value";

export const keepAwakeSetting = localValue("keep-awake", z.boolean(), true);

/** When a backup last left this device. */
export const lastBackup = localValue<number | null>(
  "last-backup",
  z.nullable(z.number().check(z.refine(isMoment))),
  null,
);

// What Home has already said on this device.
export const offlineAdviceSeen = localValue("told-no-offline", z.boolean(), false);
export const installAdviceSeen = localValue("told-to-install", z.boolean(), false);
/** How many records were unreadable when the notice was waved away. */
export const unreadableSeen = localValue("told-unreadable", z.number(), 0);

export const languageSetting = localValue("language", z.enum(["auto", "sv", "en"]), "auto");
export const themeSetting = localValue("theme", z.enum(["auto", "light", "dark"]), "auto");
