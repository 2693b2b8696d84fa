import { type ReactNode, useCallback } from "react";
import { GameCard } from "@/components/features/history/game-card";
import { useEvening } from "@/components/features/history/use-evening";
import { AppLink } from "@/components/ui/button";
import { Section } from "@/components/ui/section";
import { useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import { type GameSummary, isInHistory } from "@/lib/protocol";
import { eveningKey, type Players } from "@/lib/records";
import type { Database } from "@/lib/storage/database";
import { loadEveningOutline } from "@/lib/storage/queries/evenings";
import { type KnownGroup, shownGroup } from "@/lib/storage/queries/groups";
import { loadPlayers } from "@/lib/storage/queries/players";
import { latestInGroup } from "@/lib/storage/queries/summaries";
import { pageText } from "./messages";

/** Enough to get past a round of tables that have had no deal. */
const LOOKED_AT = 20;
const SHOWN = 3;

interface Latest {
  /** In the order in which they began. */
  games: GameSummary[];
  players: Players;
}

async function loadLatest(db: Database, group: string): Promise<Latest | null> {
  const latest = (await latestInGroup(db, group, LOOKED_AT)).find(isInHistory);
  if (!latest) return null;
  const [{ summaries }, players] = await Promise.all([loadEveningOutline(db, eveningKey(latest)), loadPlayers(db)]);
  // A game with no date is in no evening.
  return { games: summaries.length > 0 ? summaries : [latest], players };
}

function Games({ games, players, group }: Latest & { group: KnownGroup }): ReactNode {
  const { verdict } = useEvening(games, players);
  return (
    <>
      {verdict && games.length > 1 && <p className="-mt-2 px-1 font-semibold">{verdict}</p>}
      {games
        .slice(-SHOWN)
        .reverse()
        .map((game) => (
          <GameCard key={game.id} game={game} players={players} groups={[group]} />
        ))}
    </>
  );
}

export function LatestEvening({ group }: { group: KnownGroup }): ReactNode {
  const text = useText(pageText);
  const live = useLive(useCallback((db: Database) => loadLatest(db, group.id), [group.id]));
  if (!live?.ok || !live.value) return null;
  const toHistory = (
    <AppLink
      href="/history/"
      onClick={() => shownGroup.set(group.id)}
      className="flex min-h-[44px] items-center text-sm link text-muted"
    >
      {text.allEvenings}
    </AppLink>
  );
  return (
    <Section title={text.latestEvening} aside={toHistory}>
      <Games {...live.value} group={group} />
    </Section>
  );
}
