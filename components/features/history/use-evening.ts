import { useMemo } from "react";
import { useText } from "@/lib/i18n/use-text";
import type { GameSummary } from "@/lib/protocol";
import type { Players, Seat } from "@/lib/records";
import { clubStandings, type ClubStandings } from "@/lib/seating/standings";
import { standingsOf } from "@/lib/stats/evenings";
import { nightText } from "../rounds/messages";
import { type Outcome, useOutcome } from "./use-outcome";

export interface EveningOutcome extends Outcome {
  /** Null unless its rounds were drawn. */
  club: ClubStandings | null;
  /** Null until a club night has been finished. */
  champion: Seat | null;
}

export function useEvening(games: readonly GameSummary[], players: Players): EveningOutcome {
  const text = useText(nightText);
  const club = useMemo(() => clubStandings(games, players), [games, players]);
  const standings = useMemo(() => club?.rows ?? standingsOf(games, players), [club, games, players]);
  const outcome = useOutcome(standings, games, players);
  return useMemo(() => {
    const champion = (club?.finished && outcome.winners[0]) || null;
    return { ...outcome, club, champion, verdict: champion ? text.isChampion(champion.name) : outcome.verdict };
  }, [outcome, club, text]);
}
