import { type ReactNode, useEffect, useState } from "react";
import { deviceText } from "@/components/shell/device-messages";
import { Button, LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { isIos } from "@/lib/platform/device";
import { useLocal } from "@/lib/platform/local-value";
import { installAdviceSeen, offlineAdviceSeen, unreadableSeen } from "@/lib/platform/settings";

export function NoOffline(): ReactNode {
  const text = useText(deviceText);
  const [shown, setShown] = useState(true);
  useEffect(() => offlineAdviceSeen.set(true), []);
  if (!shown) return null;
  return (
    <Notice actions={<Button onClick={() => setShown(false)}>{text.gotIt}</Button>}>
      <b>{text.noOffline}</b> {text.noOfflineHelp(location.host)}
    </Notice>
  );
}

export function InstallInSafari({ hasGames }: { hasGames: boolean }): ReactNode {
  const text = useText(deviceText);
  if (useLocal(installAdviceSeen)) return null;
  return (
    <Notice actions={<Button onClick={() => installAdviceSeen.set(true)}>{text.gotIt}</Button>}>
      <b>{isIos() ? text.installOnIos : text.installOnMac}</b> {text.safariErases}{" "}
      {isIos() ? text.addToHomeScreen : text.addToDock} {hasGames ? text.installAndMove : text.installFirst}
    </Notice>
  );
}

async function countUnreadable(signal: AbortSignal): Promise<number> {
  const found = await (await import("@/lib/workers/backup")).checkRecords({ signal });
  return found.ok ? found.value.filter(({ why }) => why !== "set-aside").length : 0;
}

export function UnreadableRecords(): ReactNode {
  const text = useText(deviceText);
  const seen = useLocal(unreadableSeen);
  const [records, setRecords] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    countUnreadable(leaving.signal).then(setRecords, () => {});
    return () => leaving.abort();
  }, []);
  if (records === 0 || records === seen) return null;
  const actions = (
    <>
      <LinkButton href="/settings/">{text.details}</LinkButton>
      <Button onClick={() => unreadableSeen.set(records)}>{text.gotIt}</Button>
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      <b>{text.unreadable(records)}</b> {text.unreadableHelp}
    </Notice>
  );
}
