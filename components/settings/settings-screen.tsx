"use client";

import clsx from "clsx";
import { ArchiveRestore, Download, FileSpreadsheet, Printer, Share2 } from "lucide-react";
import { type ReactNode, startTransition, useState } from "react";
import { type BackupJob, canShareBackup, useBackup } from "@/components/shell/backup";
import { backupText } from "@/components/shell/backup-messages";
import { Screen } from "@/components/shell/screen";
import { UpdateOffer } from "@/components/shell/update-offer";
import { Described, Segmented, Switch } from "@/components/ui/choice";
import { FileInput } from "@/components/ui/fields";
import { Menu, MENU_ITEM, MenuItem } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import { commonText } from "@/lib/i18n/common";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { useHandedFile } from "@/lib/platform/handed-file";
import { useLocal } from "@/lib/platform/local-value";
import { keepAwakeSetting, languageSetting, lastBackup, themeSetting } from "@/lib/platform/settings";
import { whyNotAwake } from "@/lib/platform/wake-lock";
import { DeviceSection } from "./device-section";
import { EraseSection } from "./erase-section";
import { momentName, settingsText } from "./messages";
import { RestoreDialog } from "./restore-dialog";
import { restoreText } from "./restore-messages";
import { SafetySection } from "./safety-section";
import { UnreadableSection } from "./unreadable-section";

interface BackupSectionProps {
  job: BackupJob;
  onFile: (file: File) => void;
}

function BackupSection({ job: { start, status }, onFile }: BackupSectionProps): ReactNode {
  const language = useLanguage();
  const text = useText(settingsText);
  const backup = useText(backupText);
  const restore = useText(restoreText);
  const last = useLocal(lastBackup);
  return (
    <Section title={text.backup}>
      <p className="-mt-1 help">{text.backupHelp}</p>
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

function Preferences(): ReactNode {
  const text = useText(settingsText);
  return (
    <Section title={text.general}>
      <div className="flex flex-col gap-3">
        <Segmented
          label={text.language}
          value={useLocal(languageSetting)}
          onChange={languageSetting.set}
          options={[
            { value: "auto", label: text.auto },
            { value: "sv", label: <span lang="sv">Svenska</span> },
            { value: "en", label: <span lang="en">English</span> },
          ]}
        />
        <Segmented
          label={text.theme}
          value={useLocal(themeSetting)}
          onChange={themeSetting.set}
          options={(["auto", "light", "dark"] as const).map((value) => ({ value, label: text[value] }))}
        />
        <Switch
          label={text.keepAwake}
          hint={text.keepAwakeHint[whyNotAwake() ?? "works"]}
          checked={useLocal(keepAwakeSetting)}
          onChange={keepAwakeSetting.set}
        />
      </div>
    </Section>
  );
}

export function SettingsScreen(): ReactNode {
  const common = useText(commonText);
  const text = useText(settingsText);
  const [file, setFile] = useState<File | null>(null);
  const [erasures, setErasures] = useState(0);
  const backup = useBackup();
  useHandedFile("/settings/", setFile);
  return (
    <Screen title={common.settings} tab="settings">
      <UpdateOffer />
      <Preferences />
      <SafetySection />
      {/* Drawn within the picker's own event, the dialog would be one long task on an old phone. */}
      <BackupSection job={backup} onFile={(chosen) => startTransition(() => setFile(chosen))} />
      {/* The records are checked anew after a restore or an erasure, and give way to a backup. */}
      {file ? (
        <RestoreDialog file={file} onClose={() => setFile(null)} />
      ) : (
        <UnreadableSection key={erasures} waiting={backup.making} />
      )}
      <DeviceSection />
      <Section title={text.inAndOut}>
        <Menu>
          <MenuItem icon={FileSpreadsheet} label={text.importSheet} hint={text.importHint} href="/import/" />
          <MenuItem icon={Printer} label={text.print} href="/print/" />
        </Menu>
      </Section>
      <EraseSection onErased={() => setErasures(erasures + 1)} />
    </Screen>
  );
}
