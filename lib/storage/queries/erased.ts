import * as z from "zod/mini";
import { deletionSchema, type Game, moveSchema } from "../../protocol";
import { type Marker, markerId, markerOf } from "../../records";
import type { Database } from "../database";

const markerSchema = z.object({
  id: z.string(),
  seen: z.array(z.string()),
  deletedEdit: z.optional(deletionSchema),
  source: z.optional(z.string()),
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

const erasureSchema = z.extend(markerSchema, {
  groupId: z.optional(z.nullable(z.string())),
  groupEdit: z.optional(moveSchema),
  deletion: z.optional(z.record(z.string(), z.unknown())),
});

/** A game's marker, with what its group may yet have to be told: when it was deleted or moved away, and by whom. */
export type Erasure = z.infer<typeof erasureSchema>;

export function erasureOf(game: Game): Erasure {
  const { groupId = null, groupEdit, deletedAt, phones } = game;
  return { ...markerOf(game), groupId, ...(groupId && { groupEdit, deletion: { deletedAt, phones } }) };
}

export async function loadErasures(db: Database, ids: readonly string[]): Promise<(Erasure | undefined)[]> {
  return (await db.erased.bulkGet([...ids])).map((raw) => (raw ? erasureSchema.safeParse(raw).data : undefined));
}

export async function erasedIdsOf(db: Database, group: string): Promise<string[]> {
  const markers = (await db.erased.toArray()) as Erasure[];
  return markers.filter(({ groupId }) => groupId === group).map(({ id }) => id);
}

/** The `sourceKey` of each imported game that has been erased here. */
export async function erasedSources(db: Database): Promise<Set<string>> {
  return new Set((await db.erased.toArray()).flatMap((raw) => markerSchema.safeParse(raw).data?.source ?? []));
}
