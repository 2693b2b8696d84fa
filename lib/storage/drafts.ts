import * as z from "zod/mini";
import { draftSchema } from "../entry";
import { type LocalValue, localValue } from "../platform/local-value";

const heldSchema = z.object({
  draft: draftSchema,
  /** The id that its log entry will have, so that a retry or a reload can never save it twice. */
  id: z.string(),
  /** The log's heads when the draft was begun. A draft from format 1 has the log's length instead. */
  seen: z.union([z.array(z.string()), z.number()]),
  /** The people that the draft's numbers stand for. A draft from format 1 has the opening roster's. */
  keys: z.optional(z.array(z.string())),
  /** The key of each of the entry's rows, clockwise. */
  rows: z.optional(z.array(z.string())),
});

export type HeldDraft = z.infer<typeof heldSchema>;

/** A game's half-entered deal. */
export function storedDraft(gameId: string): LocalValue<HeldDraft | null> {
  return localValue<HeldDraft | null>(`draft:${gameId}`, heldSchema, null);
}
