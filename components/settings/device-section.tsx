import clsx from "clsx";
import { CloudCheck, CloudOff, type LucideIcon, ShieldAlert, ShieldCheck, Smartphone } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { deviceText } from "@/components/shell/device-messages";
import { Button } from "@/components/ui/button";
import { Described } from "@/components/ui/choice";
import { TextField } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import { announceName } from "@/lib/commands/membership";
import { useText } from "@/lib/i18n/use-text";
import { isLonger, MAX_NAME, tidyName } from "@/lib/names";
import { canWorkOffline, isInstalled, isIos, isStorageProtected, protectStorage } from "@/lib/platform/device";
import { useLocal } from "@/lib/platform/local-value";
import { useAppState } from "@/lib/platform/offline";
import { phoneName } from "@/lib/platform/phone";
import { settingsText } from "./messages";

interface StatusProps {
  icon: LucideIcon;
  good?: boolean;
  label: string;
  hint: string;
  children?: ReactNode;
}

function Status({ icon: Icon, good, label, hint, children }: StatusProps): ReactNode {
  return (
    <div className="flex gap-[12px] px-[14px] py-2.5">
      <Icon className={clsx("mt-px size-[20px] shrink-0", good ? "text-good" : "text-gold")} />
      <div aria-live="polite" className="grid min-w-0 flex-1 grid-cols-1 gap-2">
        <Described label={label} hint={hint} />
        {children && <div>{children}</div>}
      </div>
    </div>
  );
}

function Protection(): ReactNode {
  const text = useText(settingsText);
  const care = useText(deviceText);
  const [state, setState] = useState<"unknown" | "protected" | "unprotected" | "refused" | "cannotProtect">("unknown");
  useEffect(() => {
    void isStorageProtected().then((answer) =>
      setState(answer === undefined ? "cannotProtect" : answer ? "protected" : "unprotected"),
    );
  }, []);

  // Safari may grant the request in a tab, and still erase everything after a week.
  if (isIos() && !isInstalled()) {
    return (
      <Status icon={ShieldAlert} label={text.unprotected} hint={`${care.installOnIosWhy} ${care.installAndMove}`} />
    );
  }
  if (state === "unknown") return null;
  if (state === "protected") return <Status icon={ShieldCheck} good label={text.protected} hint={text.protectedHint} />;
  const ask = (): void => void protectStorage().then((granted) => setState(granted ? "protected" : "refused"));
  return (
    <Status
      icon={ShieldAlert}
      label={text.unprotected}
      hint={state === "unprotected" ? text.unprotectedHint : text[state]}
    >
      {state !== "cannotProtect" && <Button onClick={ask}>{text.protect}</Button>}
    </Status>
  );
}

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
        <Protection />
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
