import { type ReactNode, Suspense, useState } from "react";
import { optional } from "@/components/ui/on-demand";
import { lastBackup } from "@/lib/platform/settings";
import { ONE_EVENING } from "@/lib/protocol";

const BackupLine = optional(async () => (await import("./backup-line")).BackupLine);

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
