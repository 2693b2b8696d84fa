import { type ComponentProps, type ReactNode, useCallback } from "react";
import { useTable } from "@/components/game/table";
import { LinkButton } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { resultText } from "@/lib/i18n/result";
import { useText } from "@/lib/i18n/use-text";
import { findContinuation } from "@/lib/storage/continuation";
import type { Database } from "@/lib/storage/database";
import { useLive } from "@/lib/storage/use-live";

/** Leads to the game that the totals went on to, or to Home when that game is not on this device. */
export function ContinuationLink(style: Omit<ComponentProps<typeof LinkButton>, "href">): ReactNode {
  const common = useText(commonText);
  const text = useText(resultText);
  const { game, state } = useTable();
  const live = useLive(useCallback((db: Database) => findContinuation(db, { game, state }), [game, state]));
  const id = live?.ok ? live.value : null;
  // Its room is kept while it loads, so that nothing jumps.
  return (
    <LinkButton href={id ? `/game/?id=${id}` : "/"} style={{ visibility: live ? undefined : "hidden" }} {...style}>
      {id ? text.toNewTable : common.toHome}
    </LinkButton>
  );
}
