import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { useAppState } from "@/lib/platform/offline";
import { deviceText } from "./device-messages";

/** Outlasts a change of page. The offer comes again when the app is next opened. */
let postponed = false;

/** Shown on Home and in the settings, and never during a game. */
export function UpdateOffer(): ReactNode {
  const text = useText(deviceText);
  const { update } = useAppState();
  const [later, setLater] = useState(postponed);
  useEffect(() => void (postponed = later), [later]);
  if (!update || later) return null;
  const actions = (
    <>
      <Button look="primary" onClick={update}>
        {text.update}
      </Button>
      <Button onClick={() => setLater(true)}>{text.later}</Button>
    </>
  );
  // At the foot of a long Home it would go unseen, so it floats above the main menu until it is scrolled to.
  return (
    <div className="sticky bottom-[calc(66px+env(safe-area-inset-bottom))] rounded-card shadow-lg md:bottom-4">
      <Notice actions={actions}>
        <b>{text.newVersion}</b> {text.newVersionHelp}
      </Notice>
    </div>
  );
}
