import { BookmarkPlus } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { WhoIsWhoDialog } from "@/components/features/players/who-is-who";
import { Button } from "@/components/ui/button";
import { showToast } from "@/components/ui/toast";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { type Keeping, keepTable, strangersIn } from "@/lib/commands/sharing/live-table";
import { useText } from "@/lib/i18n/use-text";
import { protectStorage } from "@/lib/platform/device";
import type { OpenGame } from "@/lib/protocol";
import { playersFrom } from "@/lib/records";
import type { Database } from "@/lib/storage/database";
import type { Share } from "@/lib/storage/rooms";
import type { Introductions } from "@/lib/transfer/link/receiving";
import { suggestMatches } from "@/lib/records/same-person";
import { liveText } from "./messages";

/** Takes a visited table into this phone's history. It asks who is who first, if there is anyone here to match with. */
export function KeepButton({ game, state, share }: OpenGame & { share: Share }): ReactNode {
  const text = useText(liveText);
  const { save, problem } = useSave();
  const [asking, setAsking] = useState<Introductions | null>(null);
  const met = useLive(
    useCallback((db: Database) => strangersIn(db, { game, state }, playersFrom(share.labels)), [game, state, share]),
  );

  function keep(keeping: Keeping): void {
    void protectStorage();
    save(
      () => keepTable(share.room, keeping),
      () => showToast({ text: text.kept }),
    );
  }

  function ask(): void {
    const { strangers, candidates } = met?.ok ? met.value : { strangers: [], candidates: new Map() };
    if (strangers.length > 0 && candidates.size > 0) setAsking({ strangers, candidates });
    else keep({ strangers, matches: suggestMatches(strangers, candidates) });
  }

  return (
    <>
      {!asking && problem}
      <Button icon={BookmarkPlus} onClick={ask}>
        {text.keep}
      </Button>
      {asking && (
        <WhoIsWhoDialog
          {...asking}
          action={text.keep}
          problem={problem}
          onConfirm={(matches) => keep({ strangers: asking.strangers, matches })}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}
