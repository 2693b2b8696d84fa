import clsx from "clsx";
import { ArchiveRestore, Download, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { backupText } from "@/components/shell/backup-messages";
import { canShareBackup, useBackup } from "@/components/shell/use-backup";
import { Described } from "@/components/ui/choice";
import { FileInput } from "@/components/ui/fields";
import { Menu, MENU_ITEM, MenuItem } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { lastBackup } from "@/lib/platform/settings";
import { settingsText } from "./messages";
import { momentName } from "./moment";
import { restoreText } from "./restore-messages";

export function BackupSection({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const language = useLanguage();
  const text = useText(settingsText);
  const backup = useText(backupText);
  const restore = useText(restoreText);
  const last = useLocal(lastBackup);
  const { start, status } = useBackup();
  return (
    <Section title={text.backup}>
      <p className="-mt-1 help">{text.onlyHere}</p>
      <Menu>
        <MenuItem
          icon={Download}
          label={backup.download}
          hint={last === null ? text.noBackup : text.lastBackup(momentName(language, last))}
          onClick={() => start("download")}
        />
        {canShareBackup() && (
          <MenuItem icon={Share2} label={backup.share} hint={backup.shareHint} onClick={() => start("share")} />
        )}
        <label className={clsx(MENU_ITEM, "relative has-focus-visible:outline-3")}>
          <ArchiveRestore className="size-[20px] shrink-0 text-muted" />
          <Described label={restore.choose} hint={restore.chooseHint} />
          <FileInput onFile={onFile} />
        </label>
      </Menu>
      {status}
    </Section>
  );
}
