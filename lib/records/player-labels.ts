import * as z from "zod/mini";
import { FORMAT } from "../format";
import { stampSchema } from "../format/fields";
import type { Players } from "./players";
import { COLOUR_COUNT, type Player } from "./types";

export const playerLabelSchema = z.object({
  id: z.string(),
  name: z.string(),
  colour: z.number().check(z.refine((colour) => Number.isInteger(colour) && colour >= 0 && colour < COLOUR_COUNT)),
  named: z.catch(z.optional(stampSchema), undefined),
});

/** All that a live table hears of a player. `named` is the stamp of the last renaming. */
export type PlayerLabel = z.infer<typeof playerLabelSchema>;

/** As a link's players are: dated 0, so that they overrule nothing on the phone that they came from. */
export function playersFrom(labels: readonly PlayerLabel[]): Players {
  const usual = { format: FORMAT, hidden: false, aliasOf: null, editedAt: 0 } as const;
  return new Map(
    labels.map(({ named, ...label }): [string, Player] => [
      label.id,
      { ...usual, ...label, ...(named && { edits: { name: named } }) },
    ]),
  );
}
