import * as z from "zod/mini";
import { isDate, LAST_MOMENT } from "../dates";
import { FORMAT } from "./version";

export function whole(max: number): z.ZodMiniNumber<number> {
  return z.number().check(z.refine((value) => Number.isInteger(value) && value >= 0 && value <= max));
}

export const id = z.string().check(z.refine((text) => /^[\w-]{1,64}$/.test(text)));
export const date = z.string().check(z.refine(isDate));
export const moment = whole(LAST_MOMENT);
export const count = whole(Number.MAX_SAFE_INTEGER);
/** What the places at a table are worth, from first to last. */
export const placePoints = z.array(z.number()).check(z.refine(({ length }) => length >= 2));
export const record = { format: z.literal(FORMAT), id };
export const filed = { ...record, groupId: z.optional(z.nullable(id)) };
export const stamp = {
  clock: count,
  beyond: z.optional(z.string().check(z.refine((digits) => /^[1-9]\d*$/.test(digits)))),
  by: id,
};
export const stampSchema = z.strictObject(stamp);
export const history = z.optional(
  z.array(
    z.strictObject({
      ...stamp,
      field: z.string(),
      name: z.optional(z.string()),
      at: moment,
      was: z.unknown(),
      to: z.unknown(),
    }),
  ),
);
