import clsx from "clsx";
import { BookMarked, Flame, GalleryHorizontalEnd, Sparkles, Trophy, Wind } from "lucide-react";
import { type ReactNode, use } from "react";
import { useGroups } from "@/components/features/groups/group-picker";
import { Award, AwardHolder } from "@/components/features/history/award";
import { statisticsText } from "@/components/features/history/messages";
import { useAddresses, useIsExample } from "@/components/features/history/navigation";
import { NothingYet, Unreadable } from "@/components/features/history/notices";
import { useStatistics } from "@/components/features/history/use-statistics";
import { Felt, PlayerCard } from "@/components/scores/art/felt";
import { MoonIcon } from "@/components/scores/art/icons";
import { PlayerDot } from "@/components/scores/seats";
import { StatisticsScreen } from "@/components/shell/statistics-screen";
import { AppLink, LinkButton } from "@/components/ui/button";
import { Described } from "@/components/ui/choice";
import { EmptyState } from "@/components/ui/empty-state";
import { Menu, MENU_ITEM, MenuItem } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import { SuitIcon } from "@/components/ui/suit-icon";
import { useFirstFew } from "@/components/ui/use-first-few";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { listOf } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at, groupBy } from "@/lib/lists";
import type { Season } from "@/lib/records";
import { goesByRating, rankIn } from "@/lib/stats/league/career";
import type { Honour, HonourKey } from "@/lib/stats/league/honours";
import { isHidden, type People, personOf } from "@/lib/stats/people";
import { ClubLinks, GroupBar } from "./player/group-links";
import { leagueText, ratingText } from "./league-messages";
import { LeagueTable } from "./league-table";
import { Rivalries } from "./player/rivalries";
import { RunningSeasons, SeasonList } from "./seasons/season-list";
import { LeagueContext, reviewedYear, useLeague, usePlayerAddress, useYear, YearSelect } from "./use-league";

const PICTURES: Record<HonourKey, ReactNode> = {
  evenings: <Trophy className="text-felt-gold" />,
  streak: <Flame className="fill-current text-[#ffa94d]" />,
  moons: <MoonIcon className="text-felt-gold" />,
  queen: <SuitIcon suit="S" className="text-on-felt" />,
  dodger: <Wind className="text-on-felt" />,
  clean: <Sparkles className="text-felt-gold" />,
};

function HonourList({ honours, people }: { honours: readonly Honour[]; people: People }): ReactNode {
  const text = useText(leagueText);
  const language = useLanguage();
  const hrefOf = usePlayerAddress();
  if (honours.length === 0) return null;
  return (
    <Section title={text.honours}>
      <ul aria-label={text.honours} className="grid grid-cols-1 gap-2 sm:max-lg:grid-cols-2">
        {honours.map(({ key, holders }) => (
          <Award key={key} title={text.honour[key]} picture={PICTURES[key]}>
            {[...groupBy(holders, ({ times, of }) => text.earned[key](times, of))].map(([feat, level]) => (
              <AwardHolder
                key={feat}
                who={listOf(
                  language,
                  level.map(({ id }) => personOf(people, id).name),
                )}
                href={level.length === 1 ? hrefOf(at(level, 0).id) : undefined}
              >
                {feat}
              </AwardHolder>
            ))}
          </Award>
        ))}
      </ul>
    </Section>
  );
}

/** They take every game's figures, so they come after the league. */
function Honours(): ReactNode {
  const league = useLeague();
  const { answer, status } = useStatistics(league, "honours", (worker, report) =>
    worker.honours(league.source, league.year, report),
  );
  if (!answer) return status;
  return (
    <>
      <HonourList honours={answer.value.figures} people={answer.basis.people} />
      <Unreadable games={answer.value.unreadable} />
    </>
  );
}

const STEPS = [
  { className: "order-2", width: 80, tilt: 0 },
  { className: "order-1 pt-[24px]", width: 63, tilt: -8 },
  { className: "order-3 pt-[24px]", width: 63, tilt: 8 },
];

/** The top three, as a hand of cards. */
function Podium(): ReactNode {
  const text = useText(leagueText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const { people, ranking } = useLeague();
  const rated = goesByRating(ranking);
  const hrefOf = usePlayerAddress();
  return (
    <Felt className="px-[8px] pt-[20px]">
      <ol aria-label={text.podium} className="mx-auto flex max-w-md justify-center gap-[4px]">
        {ranking.slice(0, STEPS.length).map((career, index) => {
          const { className, ...card } = at(STEPS, index);
          const person = personOf(people, career.id);
          const rank = rankIn(ranking, career);
          return (
            <li key={career.id} className={clsx("w-1/3 min-w-0", className)}>
              <AppLink
                href={hrefOf(career.id)}
                className="group flex flex-col items-center rounded-card text-center *:max-w-full"
              >
                <span className="mb-[10px] transition-transform group-hover:-translate-y-[4px]">
                  <PlayerCard person={person} index={String(rank)} crowned={rank === 1} {...card} />
                </span>
                <span className={clsx("display leading-tight", person.name.length > 14 ? "text-sm" : "text-lg")}>
                  {person.name}
                </span>{" "}
                <span className="font-bold text-felt-gold tabular-nums">
                  {rated && <span className="sr-only">{text.columns.rating} </span>}
                  {rated ? ratingText(career) : figures.wins(career.wins)}
                </span>{" "}
                <span className="text-xs text-on-felt/85">{common.games(career.games)}</span>
              </AppLink>
            </li>
          );
        })}
      </ol>
    </Felt>
  );
}

/** The way to those who are hidden, or have yet to finish a game, so that they too can be edited. */
function Others(): ReactNode {
  const text = useText(leagueText);
  const { players, people, careers } = useLeague();
  const hrefOf = usePlayerAddress();
  const others = [...people].filter(([id]) => isHidden(players, id) || !careers.has(id));
  const { shown, more } = useFirstFew(others, 4);
  if (others.length === 0) return null;
  return (
    <Section title={text.others}>
      <Menu>
        {shown.map(([id, person]) => (
          <AppLink key={id} href={hrefOf(id)} className={MENU_ITEM}>
            <PlayerDot seat={person} />
            <Described label={person.name} hint={isHidden(players, id) ? text.hidden : text.noFinished} />
          </AppLink>
        ))}
      </Menu>
      {more}
    </Section>
  );
}

function LookingBack(): ReactNode {
  const text = useText(leagueText);
  const shared = useText(statisticsText);
  const to = useAddresses();
  const { years, year: chosen } = useLeague();
  const year = chosen || reviewedYear(years);
  return (
    <Section title={text.lookingBack}>
      <Menu>
        {year && (
          <MenuItem
            icon={GalleryHorizontalEnd}
            label={shared.review(year)}
            hint={text.reviewHint}
            href={to.players({ view: "review", year })}
          />
        )}
        <MenuItem
          icon={BookMarked}
          label={shared.recordBook}
          hint={text.recordsHint}
          href={to.players({ view: "records" })}
        />
      </Menu>
    </Section>
  );
}

function League({ seasons }: { seasons: ReactNode }): ReactNode {
  const text = useText(leagueText);
  const common = useText(commonText);
  if (useLeague().ranking.length === 0) {
    return (
      <div className="mx-auto flex w-full max-w-xl flex-col gap-5">
        <EmptyState title={text.noGames} text={text.noGamesHelp}>
          <LinkButton href="/" look="primary">
            {common.play}
          </LinkButton>
        </EmptyState>
        {seasons}
        <Others />
      </div>
    );
  }
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
      <div className="flex min-w-0 flex-col gap-5">
        <Podium />
        <LeagueTable />
        <Rivalries />
      </div>
      <div className="flex min-w-0 flex-col gap-5">
        <LookingBack />
        {seasons}
        <Honours />
        <Others />
      </div>
    </div>
  );
}

/** The example has no seasons. */
export function LeagueScreen({ status, seasons }: { status: ReactNode; seasons?: readonly Season[] }): ReactNode {
  const text = useText(leagueText);
  const common = useText(commonText);
  const league = use(LeagueContext);
  const year = useYear();
  const example = useIsExample();
  const groups = useGroups() ?? [];
  const list = seasons && <SeasonList seasons={seasons} />;
  const empty = league?.gamesPlayed.size === 0;
  return (
    <StatisticsScreen title={common.players} tab="players" actions={league && !empty && <YearSelect />} wide>
      {!example && <GroupBar />}
      {seasons && <RunningSeasons seasons={seasons} />}
      <Unreadable games={league?.unreadable ?? 0} />
      {empty && (
        <NothingYet tab="players" title={league.players.size > 0 ? text.noGames : text.empty} text={text.emptyHelp} />
      )}
      {empty && (groups.length > 0 || Boolean(seasons?.length)) && list}
      {league?.year === year ? empty ? <Others /> : <League seasons={list} /> : status}
      {league && !example && <ClubLinks />}
    </StatisticsScreen>
  );
}
