import * as z from "zod/mini";
import { count, id, moment, placePoints, stamp } from "../format/fields";

const mark = z.optional(z.literal(true));
const number = count.check(z.refine((value) => value > 0));

/** A round is stored with its games, so that it follows them to another group, date or phone. */
export const drawnSchema = z.strictObject({
  round: number,
  table: number,
  stage: z.optional(z.enum(["semi", "final"])),
  /** The same for the tables that were drawn together. */
  draw: id,
  /** The night's points for places. The latest stamp among its games holds for all. */
  points: placePoints,
  /** The night has a set number of rounds, and games beside them give no points. */
  strict: mark,
  /** For a stage, by their lots: who went through, and who was out of the running. */
  cut: z.optional(z.strictObject({ through: z.array(id), out: z.array(id) })),
  /** It gave way to a new draw, which holds only while it has no play. */
  replaced: mark,
  /** The night's champion has been named. */
  finished: mark,
  ...stamp,
});

/** A game's place in a club night. */
export type Drawn = z.infer<typeof drawnSchema>;
export type Stage = NonNullable<Drawn["stage"]>;

/** `endsAt` is by the time that the phones share, and null once the clock has been taken away. */
export const timerSchema = z.strictObject({ endsAt: z.nullable(moment), ...stamp });
export type Timer = z.infer<typeof timerSchema>;
