import type { ReactNode } from "react";
import { yearOptions } from "@/components/history/filters";
import { useArchive } from "@/components/scores/history/archive-context";
import { Calculated, fromLogs, fromSummaries } from "@/components/scores/history/calculated";
import { changeQuery } from "@/components/scores/history/navigation";
import { Unreadable } from "@/components/scores/history/notices";
import { Select } from "@/components/ui/fields";
import { useText } from "@/lib/i18n/use-text";
import type { GameSummary } from "@/lib/protocol";
import { type DealStats, dealStatsOf } from "@/lib/stats/deal-stats";
import { type League, leagueOf } from "@/lib/stats/league";
import { sittersOf } from "@/lib/stats/sitters";
import { leagueText } from "./league-messages";
import { usePeriod } from "./use-league";

export function PeriodSelect(): ReactNode {
  const text = useText(leagueText);
  const { year } = usePeriod();
  const options = [{ value: "", label: text.allTime }, ...yearOptions(useArchive().evenings, year)];
  return (
    <Select
      label={text.period}
      hideLabel
      options={options}
      value={year}
      onChange={(chosen) => changeQuery({ year: chosen })}
    />
  );
}

/** The period's league. It needs only the games' summaries. */
export function WithLeague({ children }: { children: (league: League) => ReactNode }): ReactNode {
  const { players } = useArchive();
  const { year, evenings } = usePeriod();
  return (
    <Calculated name={`league ${year}`} calculation={fromSummaries(() => leagueOf(evenings, players))}>
      {children}
    </Calculated>
  );
}

interface WithDealsProps {
  /** Reads only this player's games. */
  player?: string;
  children: (stats: ReadonlyMap<string, DealStats>) => ReactNode;
}

/** What the period's deals say. It reads every log, so it comes after the league. */
export function WithDeals({ player = "", children }: WithDealsProps): ReactNode {
  const archive = useArchive();
  const { year, evenings } = usePeriod();
  const games = (): GameSummary[] =>
    [...evenings]
      .reverse()
      .flatMap((evening) => evening.games)
      .filter((game) => !player || sittersOf(game.roster, archive.players).some(({ key }) => key === player));
  const calculation = fromLogs(archive, games, dealStatsOf);
  return (
    <Calculated name={`deals ${year} ${player}`} calculation={calculation}>
      {({ figures, unreadable }) => (
        <>
          {children(figures)}
          <Unreadable games={unreadable} />
        </>
      )}
    </Calculated>
  );
}
