import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { statisticsText } from "./messages";

/** Before the first game. */
export function NothingYet({
  tab,
  title,
  text,
}: {
  tab: "history" | "players";
  title: string;
  text: string;
}): ReactNode {
  const common = useText(commonText);
  const words = useText(statisticsText);
  return (
    <EmptyState title={title} text={text}>
      <LinkButton href="/new/" look="primary" size="large">
        {common.newGame}
      </LinkButton>
      <LinkButton href={`/${tab}/?example=1`}>{words.seeExample}</LinkButton>
      <LinkButton href="/import/" look="quiet">
        {words.importSheet}
      </LinkButton>
    </EmptyState>
  );
}

export function Unreadable({ games }: { games: number }): ReactNode {
  const text = useText(statisticsText);
  const common = useText(commonText);
  if (games === 0) return null;
  return (
    <Notice tone="warning" actions={<LinkButton href="/settings/">{common.settings}</LinkButton>}>
      {text.unreadable(games)}
    </Notice>
  );
}
