"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useSyncExternalStore } from "react";
import { useIsExample } from "@/components/features/history/navigation";
import { useStatistics } from "@/components/features/history/use-statistics";
import { Screen } from "@/components/shell/screen";
import { Loaded } from "@/components/ui/loaded";
import { useLive } from "@/components/ui/use-live";
import { EVERYTHING, isIn, type Scope } from "@/lib/format";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { getOrInsert } from "@/lib/lists";
import { today } from "@/lib/platform/clock";
import { useLocal } from "@/lib/platform/local-value";
import { type Players, playersIn, type Season } from "@/lib/records";
import { ok } from "@/lib/result";
import { shownGroup } from "@/lib/storage/queries/groups";
import { currentRevision, onRevision, type Revision } from "@/lib/storage/queries/history";
import { loadPlayers } from "@/lib/storage/queries/players";
import { loadSeasons } from "@/lib/storage/queries/seasons";
import type { Source } from "@/lib/workers/statistics-jobs";
import { LeagueScreen } from "./league-screen";
import { PlayerScreen } from "./player-screen";
import { SeasonScreen } from "./seasons/season-screen";
import { LeagueContext, useYear } from "./use-league";

const EXAMPLE: Source = { example: today() };

/** `stored` is read by the page itself, so that an edit shows before the league has been counted again. */
function PlayersOf({ source, stored, seasons }: { source: Source; stored?: Players; seasons?: Season[] }): ReactNode {
  const id = useSearchParams().get("id");
  const year = useYear();
  const { answer, status } = useStatistics(source, year, async (worker, report) => {
    const league = await worker.league(source, year, report);
    return league.ok ? ok({ ...league.value, source, year }) : league;
  });
  return (
    <LeagueContext value={answer?.value}>
      {id ? (
        <PlayerScreen key={id} id={id} stored={stored} status={status} />
      ) : (
        <LeagueScreen status={status} seasons={seasons} />
      )}
    </LeagueContext>
  );
}

const sources = new WeakMap<Revision, Map<Scope, Source>>();

/** The same object each time, since answers are kept by it. */
function sourceOf(revision: Revision, scope: Scope): Source {
  return getOrInsert(
    getOrInsert(sources, revision, () => new Map<Scope, Source>()),
    scope,
    () => ({ ...revision, scope }),
  );
}

function StoredPlayers(): ReactNode {
  const common = useText(commonText);
  const revision = useSyncExternalStore(onRevision, currentRevision);
  const live = useLive(loadPlayers);
  const id = useSearchParams().get("id");
  const shown = useLocal(shownGroup);
  // A player's page opens whichever group is being shown.
  const scope = id && live?.ok && !playersIn(live.value, shown).has(id) ? EVERYTHING : shown;
  const stored = useMemo(() => (live?.ok ? playersIn(live.value, scope) : undefined), [live, scope]);
  const liveSeasons = useLive(loadSeasons);
  const seasons = liveSeasons?.ok ? liveSeasons.value : undefined;
  const seasonId = useSearchParams().get("season");
  if (seasonId && seasons) {
    const season = seasons.find((other) => other.id === seasonId);
    return <SeasonScreen key={seasonId} season={season} source={sourceOf(revision, season?.groupId ?? EVERYTHING)} />;
  }
  if (live?.ok !== false && !seasonId) {
    const listed = seasons?.filter((season) => !season.deleted && isIn(scope, season));
    return <PlayersOf source={sourceOf(revision, scope)} stored={stored} seasons={listed} />;
  }
  return (
    <Screen title={common.players} tab="players" wide>
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}

export function PlayersRoute(): ReactNode {
  return useIsExample() ? <PlayersOf source={EXAMPLE} /> : <StoredPlayers />;
}
