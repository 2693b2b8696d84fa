import { KeyRound, MonitorSmartphone, Shield, ShieldAlert, ShieldCheck } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { copyText } from "@/components/features/own-copy/messages";
import { useCopy } from "@/components/features/own-copy/use-copy";
import { usePasskey } from "@/components/features/own-copy/use-passkey";
import { deviceText } from "@/components/shell/device-messages";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { onDemand } from "@/components/ui/on-demand";
import { Section } from "@/components/ui/section";
import { useSave } from "@/components/ui/use-save";
import { switchCopy } from "@/lib/commands/sharing/own-copy";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { erasesAfterAWeek, isIos, isStorageProtected, protectStorage } from "@/lib/platform/device";
import { hasPasskeys } from "@/lib/platform/passkey";
import { safetyText } from "./safety-messages";
import { Status } from "./status";

const OtherDeviceDialog = onDemand(
  async () => (await import("@/components/features/own-copy/other-device-dialog")).OtherDeviceDialog,
);

/** Without a copy, the browser's own storage is all that there is. */
function OnlyHere({ label, hint }: { label: string; hint: string }): ReactNode {
  const text = useText(safetyText);
  const care = useText(deviceText);
  const [storage, setStorage] = useState<"unprotected" | "refused" | null>(null);
  useEffect(() => void isStorageProtected().then((answer) => answer === false && setStorage("unprotected")), []);
  // Safari may grant the request in a tab, and still erase everything.
  if (erasesAfterAWeek()) {
    const advice = `${care.safariErases} ${isIos() ? care.addToHomeScreen : care.addToDock} ${care.installAndMove}`;
    return <Status icon={ShieldAlert} label={label} hint={advice} />;
  }
  const ask = (): void => void protectStorage().then((granted) => setStorage(granted ? null : "refused"));
  return (
    <Status
      icon={ShieldAlert}
      label={label}
      hint={storage === "refused" ? text.refused : storage ? text.mayClear : hint}
    >
      {storage && <Button onClick={ask}>{text.protect}</Button>}
    </Status>
  );
}

function CopySwitch({ on }: { on: boolean }): ReactNode {
  const text = useText(safetyText);
  const common = useText(commonText);
  const { save, problem } = useSave();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const footer = (
    <>
      {problem}
      <Button look="danger" onClick={() => save(() => switchCopy(false), close)}>
        {text.deleteCopy}
      </Button>
      <Button onClick={close}>{common.cancel}</Button>
    </>
  );
  return (
    <>
      <Switch
        label={text.keep}
        hint={text.keepHint}
        checked={on}
        onChange={() => (on ? setAsking(true) : save(() => switchCopy(true)))}
      />
      {asking && (
        <Dialog title={text.turnOff} onClose={close} footer={footer}>
          <p className="px-1">{text.turnOffWarning}</p>
        </Dialog>
      )}
    </>
  );
}

/** One status for the whole phone, with the one step that would make it safer. */
export function SafetySection(): ReactNode {
  const text = useText(safetyText);
  const words = useText(copyText);
  const copy = useCopy();
  const { start, problem } = usePasskey();
  const [linking, setLinking] = useState(false);
  if (!copy) return null;
  const { safety, passkey } = copy;
  const room = copy.room?.stage === "open" ? copy.room : null;
  const [label, hint] = text.status[safety];
  const isGood = safety === "safe" || safety === "kept" || safety === "empty";
  const icon = safety === "safe" ? ShieldCheck : ["keyless", "full", "offline"].includes(safety) ? ShieldAlert : Shield;
  return (
    <Section title={text.title}>
      <Menu>
        {safety === "no-copy" || safety === "off" ? (
          <OnlyHere label={label} hint={hint} />
        ) : (
          <Status icon={icon} good={isGood} label={label} hint={hint}>
            {room && !passkey && hasPasskeys() && (
              <Button look={copy.linked ? "plain" : "primary"} icon={KeyRound} onClick={() => start(room)}>
                {words.savePasskey}
              </Button>
            )}
          </Status>
        )}
        {room && (
          <MenuItem
            icon={MonitorSmartphone}
            label={words.otherDevice}
            hint={words.otherDeviceHint}
            onClick={() => setLinking(true)}
          />
        )}
      </Menu>
      {problem}
      {safety !== "no-copy" && <CopySwitch on={safety !== "off"} />}
      {linking && room && <OtherDeviceDialog room={room} onClose={() => setLinking(false)} />}
    </Section>
  );
}
