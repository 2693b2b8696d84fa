import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useLive } from "@/components/ui/use-live";
import type { Game } from "@/lib/protocol";
import type { Database } from "@/lib/storage/database";
import { isSafeInGroup } from "@/lib/storage/queries/group-safety";
import { BackupLine, BackupOffer } from "./backup-line";

/** The last deal is on its way to the relay as the result is shown. */
const SENDING = 2000;

/** Asks for a backup of a group's game only if the relay does not hold it safely. */
export function GroupBackupLine({ game: { id, groupId } }: { game: Game }): ReactNode {
  const safe = useLive(useCallback((db: Database) => isSafeInGroup(db, { id, groupId }), [id, groupId]));
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), SENDING);
    return () => clearTimeout(timer);
  }, []);
  return <BackupLine offer={waited && safe?.ok && !safe.value && <BackupOffer />} />;
}
