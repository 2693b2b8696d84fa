import * as z from "zod/mini";
import { BACKUP_LISTS, type BackupList } from "../transfer/backup/backup";
import { fingerprint } from "../transfer/raw-records";
import type { Database } from "./database";

const setAsideSchema = z.object({ id: z.string(), list: z.enum(BACKUP_LISTS), record: z.unknown() });

/** A copy that a restore could neither use nor throw away. Every backup carries it in its list. */
export type SetAside = z.infer<typeof setAsideSchema>;

/** Its id comes from its content, so it is kept once however often it is restored. */
export function setAside(list: BackupList, record: unknown): SetAside {
  return { id: `${list}-${fingerprint(record)}`, list, record };
}

export async function loadSetAside(db: Database): Promise<SetAside[]> {
  return (await db.setAside.toArray()).map(
    (raw) => setAsideSchema.safeParse(raw).data ?? { id: (raw as { id: string }).id, list: "games", record: raw },
  );
}
