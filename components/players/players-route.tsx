"use client";

import { useSearchParams } from "next/navigation";
import { type ComponentProps, type ReactNode, useMemo, useSyncExternalStore } from "react";
import { useIsExample } from "@/components/features/history/navigation";
import { sourceOf, startStatistics, useStatistics } from "@/components/features/history/use-statistics";
import { Screen } from "@/components/shell/screen";
import { Loaded } from "@/components/ui/loaded";
import { onDemand } from "@/components/ui/on-demand";
import { useLive } from "@/components/ui/use-live";
import { EVERYTHING, groupOf, isIn } from "@/lib/format";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { today } from "@/lib/platform/clock";
import { useLocal } from "@/lib/platform/local-value";
import { type Players, playersIn, type Season } from "@/lib/records";
import { ok } from "@/lib/result";
import { shownGroup } from "@/lib/storage/queries/groups";
import { currentRevision, onRevision } from "@/lib/storage/queries/history";
import { loadPlayers } from "@/lib/storage/queries/players";
import { loadSeasons } from "@/lib/storage/queries/seasons";
import type { Source } from "@/lib/workers/statistics-reading";
import { LeagueScreen } from "./league-screen";
import { PlayerScreen } from "./player/player-screen";
import { SeasonScreen } from "./seasons/season-screen";
import { LeagueContext, useYear } from "./use-league";

const ReviewScreen = onDemand(async () => (await import("./review/review-screen")).ReviewScreen);
const RecordBookScreen = onDemand(async () => (await import("./review/record-book-screen")).RecordBookScreen);

if (typeof window !== "undefined") startStatistics();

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

/** The screen that the address asks for. */
function View(props: ComponentProps<typeof PlayersOf>): ReactNode {
  const view = useSearchParams().get("view");
  const year = useYear();
  if (view === "records") return <RecordBookScreen source={props.source} />;
  return view === "review" && year ? <ReviewScreen source={props.source} span={{ year }} /> : <PlayersOf {...props} />;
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
  const reviewing = useSearchParams().get("view") === "review";
  if (seasonId && seasons) {
    const season = seasons.find((other) => other.id === seasonId);
    const source = sourceOf(revision, season?.groupId ?? EVERYTHING);
    if (!reviewing || !season || season.deleted) return <SeasonScreen key={seasonId} season={season} source={source} />;
    const previous = seasons.find(
      (other) => !other.deleted && groupOf(other) === groupOf(season) && other.dates.to < season.dates.from,
    );
    return <ReviewScreen source={source} span={{ season, previous }} />;
  }
  if (live?.ok !== false && !seasonId) {
    const listed = seasons?.filter((season) => !season.deleted && isIn(scope, season));
    return <View source={sourceOf(revision, scope)} stored={stored} seasons={listed} />;
  }
  return (
    <Screen title={common.players} tab="players" wide>
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}

export function PlayersRoute(): ReactNode {
  return useIsExample() ? <View source={EXAMPLE} /> : <StoredPlayers />;
}
