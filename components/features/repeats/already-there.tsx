import { type ReactNode, useCallback } from "react";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import type { Database } from "@/lib/storage/database";
import { repeatsAfterMove } from "@/lib/storage/queries/repeats";
import { repeatText } from "./messages";

/** Says which of the games that are about to move the group has already. */
export function AlreadyThere({ games, to }: { games: readonly { id: string }[]; to: string | null }): ReactNode {
  const text = useText(repeatText);
  const ids = games.map(({ id }) => id).join(" ");
  const live = useLive(useCallback((db: Database) => repeatsAfterMove(db, ids.split(" "), to), [ids, to]));
  const pairs = live?.ok ? live.value : [];
  const near = pairs.filter(({ copy }) => copy.repeat?.open).length;
  return (
    pairs.length > 0 && (
      <Notice>
        {pairs.length > near && text.alreadyThere(pairs.length - near)} {near > 0 && text.nearlyThere(near)}
      </Notice>
    )
  );
}
