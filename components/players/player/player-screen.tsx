import { CalendarDays, GalleryHorizontalEnd, Pencil } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { statisticsText } from "@/components/features/history/messages";
import { useAddresses } from "@/components/features/history/navigation";
import { Unreadable } from "@/components/features/history/notices";
import { useStatistics } from "@/components/features/history/use-statistics";
import { ShareButton } from "@/components/features/share/share-button";
import { ButtonRow } from "@/components/features/share/use-sending";
import { Felt, PlayerCard } from "@/components/scores/art/felt";
import { StatisticsScreen } from "@/components/shell/statistics-screen";
import { IconButton, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { type Players, resolvePlayerId, type Seat } from "@/lib/records";
import { goesByRating, isRated, rankIn, RATED_GAMES } from "@/lib/stats/league/career";
import { leagueTable } from "@/lib/stats/league/table";
import { CardFigures } from "./card-figures";
import { playerEditText } from "../edit/edit-messages";
import { EditPlayerDialog } from "../edit/edit-player-dialog";
import { Tiles } from "./figures";
import { Form } from "./form";
import { leagueText, ratingText } from "../league-messages";
import { COLUMNS, useColumnText } from "../league-table";
import { Partners } from "./partners";
import { playerCard } from "./player-card";
import { playerText } from "./player-messages";
import { PointFigures } from "./point-figures";
import { RatingChart } from "../rating-chart";
import { HeadToHeadList } from "./rivalries";
import { LeagueContext, reviewedYear, useAbout, useLeague, useYear, YearSelect } from "../use-league";

interface ProfileProps {
  id: string;
  person: Seat;
}

function Portrait({ id, person }: ProfileProps): ReactNode {
  const text = useText(playerText);
  const { columns, fewGames } = useText(leagueText);
  const figures = useText(figureText);
  const columnText = useColumnText();
  const { careers, ranking, players } = useLeague();
  const career = careers.get(id);
  const rated = career && goesByRating(ranking);
  const rank = career && ranking.includes(career) ? rankIn(ranking, career) : null;
  return (
    <Felt>
      <div className="flex flex-wrap items-center justify-center gap-x-[24px] gap-y-3 py-[4px] *:max-w-full">
        <PlayerCard person={person} index={rank ? String(rank) : undefined} crowned={rank === 1} width={78} tilt={-6} />
        <div className="min-w-0">
          {career && !rated && <p className="display text-4xl text-felt-gold">{figures.wins(career.wins)}</p>}
          {rated && (
            <p className="text-felt-gold">
              <span className="block text-xs font-semibold tracking-wide uppercase">{columns.rating}</span>{" "}
              <span className="display text-5xl">{ratingText(career)}</span>
            </p>
          )}
          <p className="max-w-44 text-sm font-medium">
            {rank ? text.inLeague(figures.ordinal(rank), ranking.length) : career ? text.hidden : text.noFinished}
          </p>
          {rank && players.get(id)?.hidden && <p className="text-xs text-on-felt/85">{text.hiddenHere}</p>}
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
      {rated && !isRated(career) && <p className="mt-3 text-center text-xs text-on-felt/85">{fewGames(RATED_GAMES)}</p>}
    </Felt>
  );
}

function Sharing({ id, person }: ProfileProps): ReactNode {
  const text = useText(playerText);
  const shared = useText(statisticsText);
  const { allTime } = useText(leagueText);
  const language = useLanguage();
  const to = useAddresses();
  const league = useLeague();
  const about = useAbout(league.year || allTime, league.source.scope);
  const table = leagueTable(league);
  const [row, career] = [table.rows.find((other) => other.id === id), league.careers.get(id)];
  const year = league.year || reviewedYear(league.yearsPlayed.get(id) ?? []);
  if (!row || !career) return null;
  return (
    <ButtonRow>
      <ShareButton
        title={text.share}
        name={`player${league.year && `-${league.year}`}`}
        words={() => playerCard(language, { person, row, career, table, about })}
      />
      {year && (
        <LinkButton icon={GalleryHorizontalEnd} href={to.players({ view: "review", year, id })}>
          {shared.review(year)}
        </LinkButton>
      )}
    </ButtonRow>
  );
}

function Results({ id, person }: ProfileProps): ReactNode {
  const league = useLeague();
  const { answer, status } = useStatistics(league, `results ${id}`, (worker, report) =>
    worker.results(league.source, league.year, id, report),
  );
  const career = league.careers.get(id);
  if (!career || !answer?.value.length) return status;
  return (
    <>
      {goesByRating(league.ranking) && <RatingChart results={answer.value} now={career.rating} person={person} />}
      <Form career={career} results={answer.value} person={person} />
      <Partners career={career} />
      <HeadToHeadList career={career} person={person} />
    </>
  );
}

function Deals({ id, person }: ProfileProps): ReactNode {
  const league = useLeague();
  const { answer, status } = useStatistics(league, `deals ${id}`, (worker, report) =>
    worker.deals(league.source, league.year, id, report),
  );
  if (!answer) return status;
  const { figures, unreadable } = answer.value;
  return (
    <>
      {figures && <CardFigures stats={figures} person={person} />}
      {figures && <PointFigures stats={figures} person={person} people={answer.basis.people} />}
      <Unreadable games={unreadable} />
    </>
  );
}

function Profile(profile: ProfileProps): ReactNode {
  const text = useText(playerText);
  const evenings = useAddresses().history({ player: profile.id, year: useYear() });
  return (
    <div className="grid items-start gap-5 md:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-5">
        <Portrait {...profile} />
        <Sharing {...profile} />
        <Results {...profile} />
      </div>
      <div className="flex min-w-0 flex-col gap-5">
        <Deals {...profile} />
        <LinkButton icon={CalendarDays} href={evenings}>
          <span className="min-w-0">{text.theirEvenings(profile.person.name)}</span>
        </LinkButton>
      </div>
    </div>
  );
}

interface PlayerScreenProps {
  id: string;
  /** The example has none, and cannot be edited. */
  stored?: Players;
  /** Stands in for the league until it is counted. */
  status: ReactNode;
}

export function PlayerScreen({ id: asked, stored, status }: PlayerScreenProps): ReactNode {
  const text = useText(playerText);
  const edit = useText(playerEditText);
  const common = useText(commonText);
  const league = use(LeagueContext);
  const year = useYear();
  const back = useAddresses().players({ year });
  const [editing, setEditing] = useState(false);
  const id = league ? resolvePlayerId(league.players, asked) : asked;
  const person = league?.people.get(id);
  const record = stored?.get(resolvePlayerId(stored, asked));
  const name = (record ?? person)?.name;

  const actions = name !== undefined && (
    <>
      <YearSelect />
      {record && <IconButton icon={Pencil} label={edit.edit} className="-mr-[6px]" onClick={() => setEditing(true)} />}
    </>
  );
  return (
    <StatisticsScreen title={name ?? common.players} tab="players" back={back} actions={actions} wide>
      {person && league?.year === year ? <Profile key={id} id={id} person={person} /> : status}
      {league && name === undefined && (
        <EmptyState title={text.noSuchPlayer} text={text.noSuchPlayerHelp}>
          <LinkButton href={back} look="primary">
            {text.toPlayers}
          </LinkButton>
        </EmptyState>
      )}
      {editing && stored && record && (
        <EditPlayerDialog player={record} players={stored} onClose={() => setEditing(false)} />
      )}
    </StatisticsScreen>
  );
}
