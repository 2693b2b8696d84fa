import type { ReactNode } from "react";
import { optional } from "@/components/ui/on-demand";
import { useLive } from "@/components/ui/use-live";
import type { Game } from "@/lib/protocol";
import { NEWS_AFTER } from "@/lib/stats/league/career";
import type { Database } from "@/lib/storage/database";

const NewsLine = optional(async () => (await import("./news-line")).NewsLine);

const hasHistory = async (db: Database): Promise<boolean> =>
  (await db.summaries.limit(NEWS_AFTER + 1).primaryKeys()).length > NEWS_AFTER;

/** A line on a fallen record or a new leader. With too short a history for either, the statistics are not fetched. */
export function GameNews({ game }: { game: Game }): ReactNode {
  const live = useLive(hasHistory);
  return live?.ok && live.value && <NewsLine key={game.id} game={game} />;
}
