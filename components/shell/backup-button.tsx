import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useText } from "@/lib/i18n/use-text";
import { backupText } from "./backup-messages";
import { useBackup } from "./use-backup";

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
