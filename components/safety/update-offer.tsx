import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { careText } from "@/lib/i18n/care";
import { useText } from "@/lib/i18n/use-text";
import { useAppState } from "@/lib/offline/app-state";

/** Shown on Home and in the settings, and never during a game. */
export function UpdateOffer(): ReactNode {
  const text = useText(careText);
  const { update } = useAppState();
  if (!update) return null;
  return (
    <Notice actions={<Button onClick={update}>{text.update}</Button>}>
      <b>{text.newVersion}</b> {text.newVersionHelp}
    </Notice>
  );
}
