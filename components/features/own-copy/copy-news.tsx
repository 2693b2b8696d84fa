import { type ReactNode, useEffect, useState } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { copyState } from "@/lib/platform/copy-state";
import { useLocal } from "@/lib/platform/local-value";
import { copyNews } from "@/lib/sync/own-copy/state";
import { copyText } from "./messages";

/** What Home says of the person's own copy, which is mostly nothing. */
export function CopyNews(): ReactNode {
  const text = useText(copyText);
  const state = useLocal(copyState);
  const news = useLocal(copyNews);
  const [shown, setShown] = useState(news);
  if (news && news !== shown) setShown(news);
  // Good news is said once, and bad news until it has been answered.
  useEffect(() => void (news === "started" && copyNews.set(undefined)), [news]);
  function dismiss(): void {
    copyNews.set(undefined);
    setShown(null);
  }
  const actions = (
    <>
      <LinkButton href="/settings/">{text.aboutCopy}</LinkButton>
      <Button onClick={dismiss}>{text.gotIt}</Button>
    </>
  );
  return (
    <>
      {state === "away" && <Notice>{text.outOfReach}</Notice>}
      {shown && (
        <Notice tone={shown === "started" ? "info" : "warning"} urgent={shown !== "started"} actions={actions}>
          {text.news[shown]}
        </Notice>
      )}
    </>
  );
}
