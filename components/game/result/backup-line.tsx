import { type ReactNode, useCallback, useEffect, useState } from "react";
import { canShareBackup, useBackup } from "@/components/shell/backup";
import { backupText } from "@/components/shell/backup-messages";
import { useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import { type Game } from "@/lib/protocol";
import { type Database } from "@/lib/storage/database";
import { isSafeInGroup } from "@/lib/storage/group-safety";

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
  return waited && safe?.ok && !safe.value && <BackupLine />;
}

/** Prefers the share sheet, which gets the file off the phone. */
export function BackupLine(): ReactNode {
  const text = useText(backupText);
  const { start, status } = useBackup();
  return (
    <>
      <p className="flex flex-wrap items-center justify-center gap-x-1.5 text-sm text-muted">
        {text.nudge}
        <button
          type="button"
          className="min-h-[44px] link"
          onClick={() => start(canShareBackup() ? "share" : "download")}
        >
          {text.nudgeAction}
        </button>
      </p>
      {status}
    </>
  );
}
