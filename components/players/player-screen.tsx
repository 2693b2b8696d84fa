import { CalendarDays, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Felt, PlayerCard } from "@/components/scores/felt";
import { useAddresses } from "@/components/scores/history/addresses";
import { ReadingProgress, useArchive, useIsExample } from "@/components/scores/history/archive-context";
import { ArchiveScreen } from "@/components/shell/archive-screen";
import { IconButton, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { useText } from "@/lib/i18n/use-text";
import { resolvePlayerId, type Seat } from "@/lib/protocol";
import { type League, rankIn } from "@/lib/stats/league";
import { CardFigures } from "./card-figures";
import { playerEditText } from "./edit-messages";
import { EditPlayerDialog } from "./edit-player-dialog";
import { Tiles } from "./figures";
import { Form } from "./form";
import { HeadToHeadList } from "./head-to-head";
import { leagueText } from "./league-messages";
import { COLUMNS, useColumnText } from "./league-table";
import { PeriodSelect, WithDeals, WithLeague } from "./period";
import { playerText } from "./player-messages";
import { PointFigures } from "./point-figures";
import { RatingChart } from "./rating-chart";
import { usePeople, useYear } from "./use-league";

interface ProfileProps {
  id: string;
  person: Seat;
  league: League;
}

function Portrait({ id, person, league: { careers, table } }: ProfileProps): ReactNode {
  const text = useText(playerText);
  const { columns } = useText(leagueText);
  const figures = useText(figureText);
  const columnText = useColumnText();
  const career = careers.get(id);
  const rank = career && table.includes(career) ? rankIn(table, career) : null;
  return (
    <Felt>
      <div className="flex flex-wrap items-center justify-center gap-x-[24px] gap-y-3 py-[4px] *:max-w-full">
        <PlayerCard person={person} index={rank ? String(rank) : undefined} crowned={rank === 1} width={78} tilt={-6} />
        <div className="min-w-0">
          {career && (
            <p className="text-felt-gold">
              <span className="block text-xs font-semibold tracking-wide uppercase">{columns.rating}</span>{" "}
              <span className="display text-5xl">{career.rating}</span>
            </p>
          )}
          <p className="max-w-44 text-sm font-medium">
            {rank ? text.inLeague(figures.ordinal(rank), table.length) : career ? text.hidden : text.noFinished}
          </p>
        </div>
      </div>
      {career && (
        <Tiles
          className="mt-4 grid-cols-[repeat(auto-fit,minmax(3.6rem,1fr))] gap-x-0! border-t border-on-felt/25 pt-3"
          tiles={COLUMNS.filter((column) => column !== "rating").map((column) => ({
            label: columns[column],
            figure: columnText(career, column),
          }))}
        />
      )}
    </Felt>
  );
}

function Profile({ id, person, league }: ProfileProps): ReactNode {
  const text = useText(playerText);
  const to = useAddresses();
  const year = useYear();
  const career = league.careers.get(id);
  return (
    <div className="grid items-start gap-5 md:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-5">
        <Portrait id={id} person={person} league={league} />
        {career && (
          <>
            <RatingChart career={career} person={person} />
            <Form career={career} person={person} />
            <HeadToHeadList career={career} person={person} />
          </>
        )}
      </div>
      <div className="flex min-w-0 flex-col gap-5">
        <WithDeals player={id}>
          {(everyone) => {
            const stats = everyone.get(id);
            return (
              stats && (
                <>
                  <CardFigures stats={stats} person={person} />
                  <PointFigures stats={stats} person={person} />
                </>
              )
            );
          }}
        </WithDeals>
        <LinkButton icon={CalendarDays} href={to.history({ player: id, year })}>
          <span className="min-w-0">{text.theirEvenings(person.name)}</span>
        </LinkButton>
      </div>
    </div>
  );
}

export function PlayerScreen({ id: asked }: { id: string }): ReactNode {
  const text = useText(playerText);
  const edit = useText(playerEditText);
  const common = useText(commonText);
  const { players, complete } = useArchive();
  const example = useIsExample();
  const back = useAddresses().players({ year: useYear() });
  const [editing, setEditing] = useState(false);
  const id = resolvePlayerId(players, asked);
  const person = usePeople().get(id);
  const record = example ? undefined : players.get(id);

  if (!person) {
    return (
      <ArchiveScreen title={common.players} tab="players" back={back} wide>
        <ReadingProgress />
        {complete && (
          <EmptyState title={text.noSuchPlayer} text={text.noSuchPlayerHelp}>
            <LinkButton href={back} look="primary">
              {text.toPlayers}
            </LinkButton>
          </EmptyState>
        )}
      </ArchiveScreen>
    );
  }

  const actions = (
    <>
      <PeriodSelect />
      {record && <IconButton icon={Pencil} label={edit.edit} className="-mr-[6px]" onClick={() => setEditing(true)} />}
    </>
  );
  return (
    <ArchiveScreen title={person.name} tab="players" back={back} actions={actions} wide>
      <WithLeague>{(league) => <Profile id={id} person={person} league={league} />}</WithLeague>
      {editing && record && <EditPlayerDialog player={record} onClose={() => setEditing(false)} />}
    </ArchiveScreen>
  );
}
