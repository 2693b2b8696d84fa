import { useEffect, useState } from "react";
import { type Changes, planRestore, restoreBackup, type RestorePlan } from "@/lib/commands/restore";
import { pause } from "@/lib/platform/pause";
import type { Result } from "@/lib/result";
import type { StorageError } from "@/lib/storage/errors";
import { type Backup, backupSizeError, readBackup } from "@/lib/transfer/backup/backup";
import type { Namesakes } from "@/lib/transfer/backup/namesakes";
import type { FileError } from "./restore-messages";

/** The share of the wait for the preview that goes to parsing the file. */
const PARSING = 0.2;

export type Preview = { at: "preview"; backup: Backup; plan: RestorePlan; error?: StorageError };
type RestoreStage =
  | Preview
  | { at: "reading" | "restoring" }
  | { at: "refused"; error: FileError }
  | { at: "failed"; error: StorageError }
  | { at: "done"; changes: Changes };

async function preview(file: File, onProgress: (share: number) => void): Promise<RestoreStage> {
  const tooLarge = backupSizeError(file.size);
  if (tooLarge) return { at: "refused", error: tooLarge };
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return { at: "refused", error: { kind: "unreadable-file" } };
  const backup = await readBackup(new Uint8Array(buffer), (share) => {
    onProgress(PARSING * share);
    return pause();
  });
  if (!backup.ok) return { at: "refused", error: backup.error };
  const plan = await planRestore(backup.value, (share) => onProgress(PARSING + (1 - PARSING) * share));
  return plan.ok ? { at: "preview", backup: backup.value, plan: plan.value } : { at: "failed", error: plan.error };
}

interface Restore {
  stage: RestoreStage;
  /** Of the reading or the restoring. */
  percent: number;
  restore: (preview: Preview, same: readonly Namesakes[]) => Promise<Result<Changes, StorageError>>;
}

/** Takes a file from reading through the preview to the restore. */
export function useRestore(file: File): Restore {
  const [stage, setStage] = useState<RestoreStage>({ at: "reading" });
  const [percent, setPercent] = useState(0);

  useEffect(() => {
    void preview(file, (share) => setPercent(Math.round(100 * share))).then(setStage);
  }, [file]);

  return {
    stage,
    percent,
    async restore(preview, same) {
      setStage({ at: "restoring" });
      setPercent(0);
      const done = await restoreBackup(preview.backup, same, Date.now(), (share) =>
        setPercent(Math.round(100 * share)),
      );
      setStage(done.ok ? { at: "done", changes: done.value } : { ...preview, error: done.error });
      return done;
    },
  };
}
