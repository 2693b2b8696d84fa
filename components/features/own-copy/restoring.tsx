import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Progress } from "@/components/ui/progress";
import { useLive } from "@/components/ui/use-live";
import { EVERYTHING } from "@/lib/format";
import { useText } from "@/lib/i18n/use-text";
import { copyState } from "@/lib/platform/copy-state";
import type { Database } from "@/lib/storage/database";
import { loadMembership, type Membership } from "@/lib/storage/rooms";
import { copyText } from "./messages";
import { useCopySession } from "./use-copy";

/** A table that is waiting to play is not kept longer than this. */
const PATIENCE = 3000;

const loadOwn = (db: Database): Promise<Membership | null> => loadMembership(db, EVERYTHING);

/** Stands in for every screen while a history comes back, so that none of them shows as empty. */
export function Restoring(): ReactNode {
  const text = useText(copyText);
  const own = useLive(loadOwn);
  const room = own?.ok ? own.value?.room : undefined;
  const session = useCopySession(room);
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE);
    return () => clearTimeout(timer);
  }, []);
  const outOfReach = waited && (!session || session.status.kind === "offline");
  const share = session?.status.kind === "live" ? 1 : (session?.progress ?? 0);
  return (
    <main className="flex min-h-dvh p-4">
      <title>Svarta Maja</title>
      <h1 className="sr-only">Svarta Maja</h1>
      <EmptyState title={text.restoring} text={outOfReach ? text.outOfReach : text.restoringHelp}>
        <div className="flex min-h-28 flex-col gap-2">
          {!outOfReach && <Progress label={text.fetching} percent={4 + share * 92} />}
          {waited && (
            <Button look={outOfReach ? "primary" : "plain"} onClick={() => copyState.set(room ? "on" : "away")}>
              {text.goOn}
            </Button>
          )}
        </div>
      </EmptyState>
    </main>
  );
}
