import { GalleryHorizontalEnd, Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useWatched } from "@/components/features/groups/group-picker";
import { statisticsText } from "@/components/features/history/messages";
import { Unreadable } from "@/components/features/history/notices";
import { useStatistics } from "@/components/features/history/use-statistics";
import { ShareButton } from "@/components/features/share/share-button";
import { ButtonRow } from "@/components/features/share/use-sending";
import { Felt, PlayerCard } from "@/components/scores/art/felt";
import { StatisticsScreen } from "@/components/shell/statistics-screen";
import { Button, IconButton, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { onDemand } from "@/components/ui/on-demand";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { changeSeason } from "@/lib/commands/seasons";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { Season } from "@/lib/records";
import { isRated, RATED_GAMES } from "@/lib/stats/league/career";
import { personOf } from "@/lib/stats/people";
import type { SeasonOverview } from "@/lib/workers/statistics-jobs";
import type { Source } from "@/lib/workers/statistics-reading";
import { leagueText } from "../league-messages";
import { hasEnded, tableWords } from "../table-words";
import { useAbout } from "../use-league";
import { seasonText } from "./messages";
import { SeasonDialog } from "./season-dialog";
import { SeasonTable } from "./season-table";
import { datesText } from "./season-words";
import { TableSize } from "./table-size";

const PrintOrDownload = onDemand(async () => (await import("./share-season")).PrintOrDownload);

const PAGE_STYLE = "@page{margin:14mm}@media print{:root{--color-paper:#fff;--color-card:#fff;font-size:14px}}";

function SeasonStandings({ season, table }: { season: Season; table: SeasonOverview }): ReactNode {
  const text = useText(seasonText);
  const league = useText(leagueText);
  const language = useLanguage();
  const shared = useText(statisticsText);
  const about = useAbout(season.name, season.groupId);
  const words = tableWords(language, table, `${about} · ${datesText(language, season)}`, hasEnded(season.dates.to));
  const facts = `${useText(commonText).games(table.games)} · ${useText(figureText).evenings(table.evenings)}`;
  const leaders = table.rows.filter(({ rank }) => rank === 1).slice(0, 4);
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[2fr_3fr] print:block">
      <style>{PAGE_STYLE}</style>
      <Felt className="flex flex-col items-center gap-1 py-[20px] text-center *:max-w-full print:hidden">
        <div className="mb-2 flex -space-x-[14px] empty:hidden">
          {leaders.map(({ id }, index) => (
            <PlayerCard
              key={id}
              person={personOf(table.people, id)}
              index="1"
              crowned
              tilt={10 * index - 5 * Math.max(leaders.length - 1, 1)}
            />
          ))}
        </div>
        <h2 className="display text-2xl leading-tight">{words.headline}</h2>
        <p className="text-sm font-semibold text-felt-gold">{datesText(language, season)}</p>
        <p className="text-sm text-on-felt/85">{facts}</p>
      </Felt>
      <div className="flex min-w-0 flex-col gap-3">
        <div className="hidden print:block">
          <h1 className="display text-3xl">{season.name}</h1>
          <p>
            {datesText(language, season)} · {facts}
          </p>
        </div>
        <SeasonTable season={season} table={table} />
        <p className="help text-xs">
          {text.how[table.rankedBy]} {table.rankedBy !== season.rankBy && text.untilRated}{" "}
          {table.rankedBy === "rating" && !table.rows.every(isRated) && league.fewGames(RATED_GAMES)}
        </p>
        <ButtonRow>
          <ShareButton
            title={league.share}
            name={`${season.dates.from}-${season.dates.to}`}
            words={() => words}
            more={(close) => <PrintOrDownload season={season} table={table} onClose={close} />}
          />
          <LinkButton
            icon={GalleryHorizontalEnd}
            className="print:hidden"
            href={`/players/?view=review&season=${season.id}`}
          >
            {shared.review(season.name)}
          </LinkButton>
        </ButtonRow>
        <TableSize season={season} table={table} />
      </div>
    </div>
  );
}

function Counted({ season, source }: { season: Season; source: Source }): ReactNode {
  const text = useText(seasonText);
  const language = useLanguage();
  const { answer, status } = useStatistics(source, `season ${JSON.stringify(season)}`, (worker, report) =>
    worker.season(source, season, report),
  );
  if (!answer) return status;
  return (
    <>
      <Unreadable games={answer.value.unreadable} />
      {answer.value.rows.length > 0 ? (
        <SeasonStandings season={season} table={answer.value} />
      ) : (
        <EmptyState title={text.noGames} text={`${datesText(language, season)}. ${text.noGamesHelp}`} />
      )}
    </>
  );
}

function Missing({ season, watching }: { season: Season | undefined; watching: boolean }): ReactNode {
  const text = useText(seasonText);
  const { save, problem } = useSave();
  return (
    <EmptyState title={season ? text.isDeleted : text.noSuchSeason} text={season ? text.removeHelp : text.noSuchHelp}>
      {problem}
      {season && !watching && (
        <Button onClick={() => save(() => changeSeason(season, { deleted: false }))}>{text.putBack}</Button>
      )}
      <LinkButton href="/players/" look="primary">
        {text.toPlayers}
      </LinkButton>
    </EmptyState>
  );
}

/** `source` has the season's own scope. */
export function SeasonScreen({ season, source }: { season: Season | undefined; source: Source }): ReactNode {
  const text = useText(seasonText);
  const common = useText(commonText);
  const router = useRouter();
  const [editing, setEditing] = useState(false);
  const watching = useWatched()(season ?? {});
  const shown = season?.deleted === false ? season : null;

  function saved(now: Season): void {
    setEditing(false);
    if (!now.deleted) return;
    router.push("/players/");
    const run = (): void => void changeSeason(now, { deleted: false });
    showToast({ text: text.removed(now.name), action: { label: common.undo, run } });
  }

  return (
    <StatisticsScreen
      title={season?.name ?? text.seasons}
      tab="players"
      back="/players/"
      actions={
        shown &&
        !watching && (
          <IconButton icon={Pencil} label={text.editSeason} className="-mr-[6px]" onClick={() => setEditing(true)} />
        )
      }
      wide
    >
      {shown ? <Counted season={shown} source={source} /> : <Missing season={season} watching={watching} />}
      {editing && shown && <SeasonDialog start={shown} onSaved={saved} onClose={() => setEditing(false)} />}
    </StatisticsScreen>
  );
}
