import { type ReactNode, useEffect, useState } from "react";
import * as z from "zod/mini";
import { Button, LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { careText } from "@/lib/i18n/care";
import { useText } from "@/lib/i18n/use-text";
import { canWorkOffline, isInstalled, isIos } from "@/lib/platform/device";
import { read } from "@/lib/storage/database";
import { localValue, useLocal } from "@/lib/storage/local-value";
import { UpdateOffer } from "./update-offer";

/** Home reads no more games than this to look for damage. The settings read them all. */
const QUICK_CHECK = 100;

const toldNoOffline = localValue("told-no-offline", z.boolean(), false);
const toldToInstall = localValue("told-to-install", z.boolean(), false);
const toldUnreadable = localValue("told-unreadable", z.number(), 0);

function NoOffline(): ReactNode {
  const text = useText(careText);
  const [shown, setShown] = useState(() => !toldNoOffline.get());
  useEffect(() => toldNoOffline.set(true), []);
  if (!shown) return null;
  return (
    <Notice actions={<Button onClick={() => setShown(false)}>{text.gotIt}</Button>}>
      <b>{text.noOffline}</b> {text.noOfflineHelp(location.host)}
    </Notice>
  );
}

function InstallOnIos({ hasGames }: { hasGames: boolean }): ReactNode {
  const text = useText(careText);
  if (useLocal(toldToInstall)) return null;
  return (
    <Notice actions={<Button onClick={() => toldToInstall.set(true)}>{text.gotIt}</Button>}>
      <b>{text.installOnIos}</b> {text.installOnIosWhy} {hasGames ? text.installAndMove : text.installFirst}
    </Notice>
  );
}

async function countUnreadable(signal: AbortSignal): Promise<number> {
  const games = await read((db) => db.games.limit(QUICK_CHECK + 1).primaryKeys());
  if (!games.ok || games.value.length === 0 || games.value.length > QUICK_CHECK) return 0;
  const found = await (await import("@/lib/storage/check-up")).checkUp(signal);
  return found.ok ? found.value.filter(({ why }) => why !== "set-aside").length : 0;
}

function UnreadableRecords(): ReactNode {
  const text = useText(careText);
  const told = useLocal(toldUnreadable);
  const [records, setRecords] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    countUnreadable(leaving.signal).then(setRecords, () => {});
    return () => leaving.abort();
  }, []);
  if (records === 0 || records === told) return null;
  const actions = (
    <>
      <LinkButton href="/settings/">{text.details}</LinkButton>
      <Button onClick={() => toldUnreadable.set(records)}>{text.gotIt}</Button>
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      <b>{text.unreadable(records)}</b> {text.unreadableHelp}
    </Notice>
  );
}

/** Those that may come later stand lower, so that nothing moves. */
export function Notices({ hasGames }: { hasGames: boolean }): ReactNode {
  return (
    <>
      {canWorkOffline() ? isIos() && !isInstalled() && <InstallOnIos hasGames={hasGames} /> : <NoOffline />}
      <UpdateOffer />
      <UnreadableRecords />
    </>
  );
}
