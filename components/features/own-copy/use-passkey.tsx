import { type ReactNode, useRef, useState } from "react";
import { Notice } from "@/components/ui/notice";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { notePasskey } from "@/lib/commands/sharing/own-copy";
import { useText } from "@/lib/i18n/use-text";
import { today } from "@/lib/platform/clock";
import { savePasskey } from "@/lib/platform/passkey";
import type { Room } from "@/lib/storage/queries/room-state";
import { secretOf } from "@/lib/sync/transport/invitation";
import { copyText } from "./messages";

/** Saves a copy's secret in a passkey. `problem` belongs under the button. */
export function usePasskey(): { start: (room: Room) => void; problem: ReactNode } {
  const text = useText(copyText);
  const { save, problem } = useSave();
  const [refused, setRefused] = useState<keyof typeof text.notSaved | null>(null);
  const busy = useRef(false);

  async function start({ id, invitation }: Room): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    const saved = await savePasskey(secretOf(invitation), text.passkeyName(today()));
    busy.current = false;
    setRefused(saved.ok ? null : saved.error === "cancelled" ? saved.error : "unsupported");
    if (saved.ok)
      save(
        () => notePasskey(id),
        () => showToast({ text: text.passkeySaved }),
      );
  }
  return {
    start: (room) => void start(room),
    problem: refused ? <Notice tone="error">{text.notSaved[refused]}</Notice> : problem,
  };
}
