"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { FoundGame } from "@/components/shell/found-game";
import { Screen } from "@/components/shell/screen";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { useLive } from "@/components/ui/use-live";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { followQuery } from "@/lib/storage/table";
import { tableViewText } from "./messages";
import { Scoreboard } from "./scoreboard";

export function TableScreen(): ReactNode {
  const common = useText(commonText);
  const text = useText(tableViewText);
  const id = useSearchParams().get("id");
  const live = useLive(useMemo(() => followQuery(id), [id]));
  if (id === null && live?.ok && !live.value.game.ok) {
    return (
      <Screen title={text.title} back="/">
        <EmptyState title={text.noGame} text={text.noGameHelp}>
          <LinkButton href="/new/" look="primary">
            {common.newGame}
          </LinkButton>
        </EmptyState>
      </Screen>
    );
  }
  return (
    <FoundGame live={live}>
      {(open, players) => <Scoreboard key={open.game.id} open={open} players={players} />}
    </FoundGame>
  );
}
