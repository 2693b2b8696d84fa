import * as z from "zod/mini";
import { RANGES } from "../hearts";
import { localValue } from "../platform/local-value";

const seatsSchema = z
  .array(z.object({ key: z.int(), name: z.string(), pick: z.nullable(z.string()), headStart: z.optional(z.int()) }))
  .check(z.maxLength(RANGES.players.max));

const keptSchema = z.object({
  seats: seatsSchema.check(z.minLength(RANGES.players.min)),
  aside: seatsSchema,
  rules: z.unknown(),
  dealerKey: z.number(),
  /** The latest game when this was typed, or else the group, and when that was. */
  after: z.nullable(z.string()),
  at: z.number(),
});

export type KeptForm = z.infer<typeof keptSchema>;

/** What has been typed in New game, for a game that has not started. */
export const keptForm = localValue<KeptForm | null>("new-game", keptSchema, null);
