import { Trophy } from "lucide-react";
import { type ReactNode, useCallback, useMemo } from "react";
import { useOutcome } from "@/components/features/history/use-outcome";
import { roundText } from "@/components/scores/round-messages";
import { AppLink } from "@/components/ui/button";
import { optional } from "@/components/ui/on-demand";
import { useLive } from "@/components/ui/use-live";
import { nightOf } from "@/lib/dates";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { isolated } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import type { Game } from "@/lib/protocol";
import { eveningKey } from "@/lib/records";
import { personOf } from "@/lib/stats/people";
import { standingsByWins } from "@/lib/stats/standings-by-wins";
import type { Database } from "@/lib/storage/database";
import { type LiveEvening, loadLiveEvening } from "@/lib/storage/queries/tonight";

const AlsoHere = optional(async () => (await import("./also-here")).AlsoHere);
const NightLine = optional(async () => (await import("@/components/features/rounds/at-table")).NightLine);

function PlaceTonight({ liveEvening, gameId }: { liveEvening: LiveEvening; gameId: string }): ReactNode {
  const { evening, games, attendance, players } = liveEvening;
  const text = useText(roundText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const standings = useMemo(() => standingsByWins(games, players), [games, players]);
  const { people, verdict, isTonight } = useOutcome(standings, games, players);
  const wins = standings
    .filter((standing) => standing.wins > 0)
    .map((standing) => `${isolated(personOf(people, standing.key).name)} ${figures.wins(standing.wins)}`);
  if (!verdict) return null;
  const finished = games.filter((game) => game.status === "finished").length;
  const mayBeOthers = isTonight && (games.length > 1 || attendance.size > 0);
  return (
    <AppLink
      href={`/history/?evening=${evening}`}
      className="flex min-h-[44px] flex-col justify-center rounded-card px-2 py-0.5 text-center text-sm text-muted hover:text-ink"
    >
      <span>
        {isTonight ? text.tonight : text.thatEvening}: {wins.join(" · ")}
      </span>{" "}
      {finished > 1 && (
        <span className="font-semibold text-ink">
          <Trophy className="mr-1 inline size-[1em] align-[-0.1em] text-gold" />
          {verdict} · {common.games(finished)}
        </span>
      )}{" "}
      {mayBeOthers && <AlsoHere liveEvening={liveEvening} gameId={gameId} />}
    </AppLink>
  );
}

/** How the game's evening stands, as a link to it. Its room is kept while it loads, so that nothing jumps. */
export function Tonight({ game }: { game: Game }): ReactNode {
  const evening = eveningKey({ ...game, night: nightOf(game) });
  const live = useLive(useCallback(async (db: Database) => (evening ? loadLiveEvening(db, evening) : null), [evening]));
  const found = live?.ok && live.value;
  return (
    <div className="min-h-[44px]">
      {found &&
        (found.games.some(({ drawn }) => drawn) ? (
          <NightLine live={found} />
        ) : (
          <PlaceTonight liveEvening={found} gameId={game.id} />
        ))}
    </div>
  );
}
