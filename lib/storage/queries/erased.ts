import * as z from "zod/mini";
import { deletionSchema } from "../../protocol";
import { type Marker, markerId } from "../../records";
import type { Database } from "../database";

const markerSchema = z.object({
  id: z.string(),
  seen: z.array(z.string()),
  deletedEdit: z.optional(deletionSchema),
  twin: z.optional(z.string()),
});

/** The marker of each of these records, if it was erased here. A damaged marker holds nothing back. */
export async function loadMarkers(
  db: Database,
  list: "games" | "evenings",
  ids: readonly string[],
): Promise<(Marker | undefined)[]> {
  const found = await db.erased.bulkGet(ids.map((id) => markerId(list, id)));
  return found.map((raw) => (raw === undefined ? undefined : markerSchema.safeParse(raw).data));
}
