import { Download } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useGiveFile } from "@/components/ui/use-give-file";
import { useJob } from "@/components/ui/use-job";
import { useText } from "@/lib/i18n/use-text";
import { lastBackup } from "@/lib/platform/settings";
import { canShare, type FileWay, forSharing } from "@/lib/platform/share";
import type { StorageError } from "@/lib/storage/errors";
import { backupSizeError, MAX_BACKUP_MB } from "@/lib/transfer/backup/backup";
import { makeBackup } from "@/lib/workers/backup";
import type { JobError } from "@/lib/workers/job";
import { backupText } from "./backup-messages";

export function BackupButton(): ReactNode {
  const text = useText(backupText);
  const { start, status } = useBackup();
  return (
    <>
      <Button icon={Download} onClick={() => start("download")}>
        {text.download}
      </Button>
      {status}
    </>
  );
}

type Stage = { at: "making" } | { at: "failed"; error: StorageError | JobError };

export function canShareBackup(): boolean {
  return canShare({ files: [forSharing(new File([], "backup.json", { type: "application/json" }))] });
}

export interface BackupJob {
  start: (way: FileWay) => void;
  making: boolean;
  /** Shows how the backup is going, and belongs under the button that starts it. */
  status: ReactNode;
}

export function useBackup(): BackupJob {
  const text = useText(backupText);
  const problems = useText(problemText);
  const [stage, setStage] = useState<Stage | null>(null);
  const job = useJob();
  const { give, forget, given, notice } = useGiveFile();
  const statusBox = useRef<HTMLDivElement>(null);
  const step = stage?.at ?? (given ? "given" : notice && "waiting");
  useEffect(() => {
    if (step) statusBox.current?.scrollIntoView({ block: "nearest" });
  }, [step]);

  async function make(way: FileWay): Promise<void> {
    if (stage?.at === "making") return;
    forget();
    setStage({ at: "making" });
    const made = await job.run(makeBackup);
    setStage(made.ok || made.error.kind === "cancelled" ? null : { at: "failed", error: made.error });
    if (made.ok) give(made.value, way, () => lastBackup.set(made.value.lastModified));
  }

  function show(): ReactNode {
    if (stage?.at === "making") return job.progress(text.making);
    if (stage) {
      return (
        <Notice tone="error">
          <b>{text.failed}</b> {problems.save(stage.error)}
        </Notice>
      );
    }
    if (!given) return notice;
    return (
      <Notice>
        {given.shared ? text.shared : text.downloaded(given.file.name)}{" "}
        {backupSizeError(given.file.size) && <b>{text.tooLarge(MAX_BACKUP_MB)}</b>}
      </Notice>
    );
  }

  return {
    start: (way) => void make(way),
    making: step === "making",
    // The live region is there before its words, or they would not be read aloud.
    status: (
      <div ref={statusBox} aria-live="polite" className="scroll-mb-20 empty:absolute">
        {show()}
      </div>
    ),
  };
}
