import { Download } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useJob } from "@/components/ui/use-job";
import { useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import { isIos } from "@/lib/platform/device";
import { lastBackup } from "@/lib/platform/settings";
import { canShare, download, share } from "@/lib/platform/share";
import type { StorageError } from "@/lib/storage/errors";
import { loadMemberships } from "@/lib/storage/rooms";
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

type Way = "download" | "share";
type Stage =
  | { at: "making" }
  | { at: "failed"; error: StorageError | JobError }
  | { at: "ready" | "downloaded" | "shared"; file: File };

/** Chromium shares plain text, but no JSON. A restore goes by content, not by name. */
function forSharing(file: File): File {
  return isIos() ? file : new File([file], `${file.name}.txt`, { type: "text/plain" });
}

export function canShareBackup(): boolean {
  return canShare({ files: [forSharing(new File([], "backup.json", { type: "application/json" }))] });
}

export interface BackupJob {
  start: (way: Way) => void;
  making: boolean;
  /** Shows how the backup is going, and belongs under the button that starts it. */
  status: ReactNode;
}

export function useBackup(): BackupJob {
  const text = useText(backupText);
  const problems = useText(problemText);
  const [stage, setStage] = useState<Stage | null>(null);
  const job = useJob();
  const memberships = useLive(loadMemberships);
  const statusBox = useRef<HTMLDivElement>(null);
  const step = stage?.at;
  useEffect(() => {
    if (step) statusBox.current?.scrollIntoView({ block: "nearest" });
  }, [step]);

  async function handOver(file: File, way: Way): Promise<void> {
    const outcome = way === "share" ? await share({ files: [forSharing(file)] }) : "unavailable";
    if (outcome === "cancelled") return setStage(null);
    if (outcome === "unavailable") download(file);
    lastBackup.set(file.lastModified);
    setStage({ at: outcome === "shared" ? "shared" : "downloaded", file });
  }

  async function make(way: Way): Promise<void> {
    if (stage?.at === "making") return;
    setStage({ at: "making" });
    const made = await job.run(makeBackup);
    if (!made.ok) return setStage(made.error.kind === "cancelled" ? null : { at: "failed", error: made.error });
    // The share sheet opens only just after a tap, and a long history outlasts that.
    if (way === "share" && navigator.userActivation?.isActive === false) setStage({ at: "ready", file: made.value });
    else await handOver(made.value, way);
  }

  function show(stage: Stage): ReactNode {
    switch (stage.at) {
      case "making":
        return job.progress(text.making);
      case "failed":
        return (
          <Notice tone="error">
            <b>{text.failed}</b> {problems.save(stage.error)}
          </Notice>
        );
      case "ready":
        return (
          <Notice actions={<Button onClick={() => void handOver(stage.file, "share")}>{text.shareNow}</Button>}>
            {text.ready}
          </Notice>
        );
      default:
        return (
          <Notice>
            {stage.at === "shared" ? text.shared : text.downloaded(stage.file.name)}{" "}
            {memberships?.ok && memberships.value.length > 0 && text.holdsSecrets}{" "}
            {backupSizeError(stage.file.size) && <b>{text.tooLarge(MAX_BACKUP_MB)}</b>}
          </Notice>
        );
    }
  }

  return {
    start: (way) => void make(way),
    making: step === "making",
    // The live region is there before its words, or they would not be read aloud.
    status: (
      <div ref={statusBox} aria-live="polite" className="scroll-mb-20 empty:absolute">
        {stage && show(stage)}
      </div>
    ),
  };
}
