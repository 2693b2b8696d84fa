import { Copy } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { onDemand } from "@/components/ui/on-demand";
import { useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { type Database, read } from "@/lib/storage/database";
import { shownGroup } from "@/lib/storage/queries/groups";
import { countRepeats, lacksOutlines } from "@/lib/storage/queries/outlines";
import { repeatText } from "./messages";

const RepeatsDialog = onDemand(async () => (await import("./repeats-dialog")).RepeatsDialog);

/** What an earlier release stored may hold repeats. A failure leaves it to the next visit. */
async function compareOldGames(): Promise<void> {
  const lacking = await read(lacksOutlines);
  if (lacking.ok && lacking.value) await (await import("@/lib/workers/backup")).addMissingOutlines();
}

function useRepeats(sure: boolean): { count: number; open: () => void; dialog: ReactNode } {
  const scope = useLocal(shownGroup);
  const live = useLive(useCallback((db: Database) => countRepeats(db, scope, !sure), [scope, sure]));
  const [shown, show] = useState(false);
  return {
    count: live?.ok ? live.value : 0,
    open: () => show(true),
    dialog: shown && <RepeatsDialog scope={scope} sure={sure} onClose={() => show(false)} />,
  };
}

/** Says that some games are nearly the same, until someone has said which is right. */
export function RepeatNotice(): ReactNode {
  const text = useText(repeatText);
  const { count, open, dialog } = useRepeats(false);
  useEffect(() => void compareOldGames().catch(() => null), []);
  return (
    <>
      {count > 0 && (
        <Notice tone="warning" actions={<Button onClick={open}>{text.compare}</Button>}>
          {text.open(count)}
        </Notice>
      )}
      {dialog}
    </>
  );
}

/** The way to the copies that count once, where any of them can be made a game of its own. */
export function CopiesButton(): ReactNode {
  const text = useText(repeatText);
  const { count, open, dialog } = useRepeats(true);
  return (
    <>
      {count > 0 && (
        <Button look="quiet" icon={Copy} className="-mr-[8px]" onClick={open}>
          {text.countedOnce(count)}
        </Button>
      )}
      {dialog}
    </>
  );
}
