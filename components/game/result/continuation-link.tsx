import { type ComponentProps, type ReactNode, useCallback } from "react";
import { LinkButton } from "@/components/ui/button";
import { useLive } from "@/components/ui/use-live";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import type { Database } from "@/lib/storage/database";
import { findContinuation } from "@/lib/storage/queries/continuation";
import { useGame } from "../game-context";
import { gameText } from "../messages";

/** Leads to the game that the totals went on to, or to Home when that game is not on this device. */
export function ContinuationLink(style: Omit<ComponentProps<typeof LinkButton>, "href">): ReactNode {
  const common = useText(commonText);
  const text = useText(gameText);
  const { game, state } = useGame();
  const live = useLive(useCallback((db: Database) => findContinuation(db, { game, state }), [game, state]));
  const id = live?.ok ? live.value : null;
  // Its room is kept while it loads, so that nothing jumps.
  return (
    <LinkButton href={id ? `/game/?id=${id}` : "/"} style={{ visibility: live ? undefined : "hidden" }} {...style}>
      {id ? text.toNewTable : common.toHome}
    </LinkButton>
  );
}
