import { CloudCheck, CloudOff, Smartphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { deviceText } from "@/components/shell/device-messages";
import { TextField } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import { announceName } from "@/lib/commands/membership";
import { useText } from "@/lib/i18n/use-text";
import { isLonger, MAX_NAME, tidyName } from "@/lib/names";
import { canWorkOffline } from "@/lib/platform/device";
import { useLocal } from "@/lib/platform/local-value";
import { useAppState } from "@/lib/platform/offline";
import { phoneName } from "@/lib/platform/phone";
import { settingsText } from "./messages";
import { Status } from "./status";

function PhoneName(): ReactNode {
  const text = useText(settingsText);
  const stored = useLocal(phoneName);
  // Kept as it is typed until the field is left, since the stored name has no space at its end.
  const [typed, setTyped] = useState<string | null>(null);
  function change(name: string): void {
    setTyped(name);
    if (!isLonger(tidyName(name), MAX_NAME)) phoneName.set(tidyName(name) || undefined);
  }
  const error = isLonger(tidyName(typed ?? ""), MAX_NAME) ? text.phoneNameTooLong(MAX_NAME) : null;
  function leave(): void {
    if (error || typed === null) return;
    setTyped(null);
    void announceName();
  }
  return (
    <div className="flex flex-col gap-1 pt-1">
      <TextField
        label={text.phoneName}
        placeholder={text.phoneNameExample}
        value={typed ?? stored}
        error={error}
        onChange={change}
        onBlur={leave}
      />
      <p className="help">{text.phoneNameHelp}</p>
    </div>
  );
}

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
      <PhoneName />
    </Section>
  );
}
