import { Trophy } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { useEvening } from "@/components/scores/use-evening";
import { AppLink } from "@/components/ui/button";
import { useLive } from "@/components/ui/use-live";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { isolated } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { eveningKey, type Game, type GameSummary, nightOf, type Players } from "@/lib/protocol";
import { eveningsOf } from "@/lib/stats/evenings";
import { personOf } from "@/lib/stats/people";
import type { Database } from "@/lib/storage/database";
import { summariesOfEvening } from "@/lib/storage/summaries";

const tonightText = defineMessages({
  en: {
    tonight: "Tonight",
    thatEvening: "That evening",
  },
  sv: {
    tonight: "I kväll",
    thatEvening: "Den kvällen",
  },
});

function Standing({ night, games, players }: { night: string; games: GameSummary[]; players: Players }): ReactNode {
  const text = useText(tonightText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const { standings, people, verdict, isTonight } = useEvening(games, players);
  const wins = standings
    .filter((standing) => standing.wins > 0)
    .map((standing) => `${isolated(personOf(people, standing.key).name)} ${figures.wins(standing.wins)}`);
  if (!verdict) return null;
  const finished = games.filter((game) => game.status === "finished").length;
  return (
    <AppLink
      href={`/history/?evening=${night}`}
      className="flex min-h-[44px] flex-col justify-center rounded-card px-2 text-center text-sm text-muted hover:text-ink"
    >
      <span>
        {isTonight ? text.tonight : text.thatEvening}: {wins.join(" · ")}
      </span>{" "}
      {finished > 1 && (
        <span className="font-semibold text-ink">
          <Trophy className="mr-1 inline size-[1em] align-[-0.1em] text-gold" />
          {verdict} · {common.games(finished)}
        </span>
      )}
    </AppLink>
  );
}

/** How the game's evening stands, as a link to it. Its room is kept while it loads, so that nothing jumps. */
export function Tonight({ game, players }: { game: Game; players: Players }): ReactNode {
  const night = eveningKey({ ...game, night: nightOf(game) });
  const live = useLive(
    useCallback(async (db: Database) => eveningsOf(await summariesOfEvening(db, night))[0], [night]),
  );
  return (
    <div className="min-h-[44px]">
      {night && live?.ok && live.value && <Standing {...live.value} night={night} players={players} />}
    </div>
  );
}
