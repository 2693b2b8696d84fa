import type { ReactNode } from "react";
import { backupText } from "@/lib/i18n/backup";
import { useText } from "@/lib/i18n/use-text";
import { canShareBackup, useBackup } from "./use-backup";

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
