import type { ReactNode } from "react";
import { roundText } from "@/components/scores/round-messages";
import { commonText } from "@/lib/i18n/common";
import { listOf } from "@/lib/i18n/format";
import { useLanguage } from "@/lib/i18n/use-text";
import { namesBeside } from "@/lib/seating/guests";
import type { LiveEvening } from "@/lib/storage/queries/tonight";

/** Those who are here tonight, and did not play in this game. */
export function AlsoHere({ liveEvening, gameId }: { liveEvening: LiveEvening; gameId: string }): ReactNode {
  const language = useLanguage();
  const table = liveEvening.games.filter(({ id }) => id === gameId);
  const others = namesBeside(table, liveEvening, commonText[language].guest);
  return (
    others.length > 0 && (
      <span>
        {roundText[language].alsoHere}: {listOf(language, others)}
      </span>
    )
  );
}
