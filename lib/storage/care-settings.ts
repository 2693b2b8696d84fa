import * as z from "zod/mini";
import { isMoment } from "../protocol/dates";
import { localValue } from "./local-value";

export const keepAwakeSetting = localValue("keep-awake", z.boolean(), true);

/** When a backup last left this device. */
export const lastBackup = localValue<number | null>(
  "last-backup",
  z.nullable(z.number().check(z.refine(isMoment))),
  null,
);
