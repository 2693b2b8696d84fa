import type { ReactNode } from "react";
import { canShareBackup, useBackup } from "@/components/shell/backup";
import { backupText } from "@/components/shell/backup-messages";
import { optional } from "@/components/ui/on-demand";
import { useText } from "@/lib/i18n/use-text";
import { copyState } from "@/lib/platform/copy-state";
import { useLocal } from "@/lib/platform/local-value";
import { useGame } from "../game-context";

const CopyLine = optional(async () => (await import("./copy-line")).CopyLine);

/** A copy makes the offer of a backup needless. */
export function BackupLine({ offer = <BackupOffer /> }: { offer?: ReactNode }): ReactNode {
  const { game } = useGame();
  const state = useLocal(copyState);
  return state === "on" || state === "empty" ? <CopyLine game={game.id} otherwise={offer} /> : offer;
}

/** Prefers the share sheet, which gets the file off the phone. */
export function BackupOffer(): ReactNode {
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
