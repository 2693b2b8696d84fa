import type { ReactNode } from "react";
import { canShareBackup, useBackup } from "@/components/shell/backup";
import { backupText } from "@/components/shell/backup-messages";
import { useText } from "@/lib/i18n/use-text";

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
