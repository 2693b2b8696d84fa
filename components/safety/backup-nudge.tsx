import { type ReactNode, Suspense, useState } from "react";
import { lastBackup } from "@/lib/storage/care-settings";
import { optional } from "@/components/ui/on-demand";

const ONE_EVENING = 12 * 3_600_000;
const BackupLine = optional(async () => (await import("./backup-button")).BackupLine);

/** One quiet line under a result, unless this evening has had its backup. */
export function BackupNudge(): ReactNode {
  const [due] = useState(() => Date.now() - (lastBackup.get() ?? 0) > ONE_EVENING);
  if (!due) return null;
  return (
    <div className="min-h-[44px] print:hidden">
      <Suspense>
        <BackupLine />
      </Suspense>
    </div>
  );
}
