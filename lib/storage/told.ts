import * as z from "zod/mini";
import { localValue } from "./local-value";

// What Home has already said on this device.
export const toldNoOffline = localValue("told-no-offline", z.boolean(), false);
export const toldToInstall = localValue("told-to-install", z.boolean(), false);
/** How many records were unreadable when the notice was waved away. */
export const toldUnreadable = localValue("told-unreadable", z.number(), 0);
