import { CloudCheck, CloudOff, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { deviceText } from "@/components/shell/device-messages";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import { useText } from "@/lib/i18n/use-text";
import { canWorkOffline } from "@/lib/platform/device";
import { useAppState } from "@/lib/platform/offline";
import { settingsText } from "./messages";
import { Status } from "./status";

export function DeviceSection(): ReactNode {
  const text = useText(settingsText);
  const care = useText(deviceText);
  const { offline, install } = useAppState();
  const notOffline = canWorkOffline()
    ? { label: text.notOfflineYet, hint: text.notOfflineYetHint }
    : { label: text.notOffline, hint: care.noOfflineHelp(location.host) };
  return (
    <Section title={text.device}>
      <Menu>
        {offline ? (
          <Status icon={CloudCheck} good label={text.offline} hint={text.offlineHint} />
        ) : (
          <Status icon={CloudOff} {...notOffline} />
        )}
        {install && <MenuItem icon={Smartphone} label={text.install} hint={text.installHint} onClick={install} />}
      </Menu>
    </Section>
  );
}
