"use client";

import { FileSpreadsheet, Link, Printer } from "lucide-react";
import { type ReactNode, startTransition, useState } from "react";
import { Screen } from "@/components/shell/screen";
import { UpdateOffer } from "@/components/shell/update-offer";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { BackupSection } from "./backup-section";
import { DeviceSection } from "./device-section";
import { EraseSection } from "./erase-section";
import { settingsText } from "./messages";
import { Preferences } from "./preferences";
import { RestoreDialog } from "./restore-dialog";
import { UnreadableSection } from "./unreadable-section";

export function SettingsScreen(): ReactNode {
  const common = useText(commonText);
  const text = useText(settingsText);
  const [file, setFile] = useState<File | null>(null);
  const [erasures, setErasures] = useState(0);
  return (
    <Screen title={common.settings} tab="settings">
      <UpdateOffer />
      <Preferences />
      {/* Drawn within the picker's own event, the dialog would be one long task on an old phone. */}
      <BackupSection onFile={(chosen) => startTransition(() => setFile(chosen))} />
      {/* The records are checked anew after a restore or an erasure. */}
      {file ? <RestoreDialog file={file} onClose={() => setFile(null)} /> : <UnreadableSection key={erasures} />}
      <DeviceSection />
      <Section title={text.inAndOut}>
        <Menu>
          <MenuItem icon={FileSpreadsheet} label={text.importSheet} hint={text.importHint} href="/import/" />
          <MenuItem icon={Link} label={text.openLink} hint={text.openLinkHint} href="/shared/" />
          <MenuItem icon={Printer} label={text.print} href="/print/" />
        </Menu>
      </Section>
      <EraseSection onErased={() => setErasures(erasures + 1)} />
    </Screen>
  );
}
