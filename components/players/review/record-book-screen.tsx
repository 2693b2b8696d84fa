import { ArrowDownToLine, ArrowUpToLine, ChevronRight, Flame, Hourglass, Ruler, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { Award, AwardHolder } from "@/components/features/history/award";
import { statisticsText } from "@/components/features/history/messages";
import { useAddresses } from "@/components/features/history/navigation";
import { Unreadable } from "@/components/features/history/notices";
import { holdersText, recordText } from "@/components/features/history/record-words";
import { useStatistics } from "@/components/features/history/use-statistics";
import { Felt, PlayerCard } from "@/components/scores/art/felt";
import { MoonIcon } from "@/components/scores/art/icons";
import { StatisticsScreen } from "@/components/shell/statistics-screen";
import { AppLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { isolated, listOf } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { eveningAt, type Seat, seatsOf } from "@/lib/records";
import { personOf } from "@/lib/stats/people";
import type { RecordKey } from "@/lib/stats/review/record-book";
import type { Peopled, RecordBook } from "@/lib/workers/statistics-jobs";
import type { Source } from "@/lib/workers/statistics-reading";
import { figureWords, hasEnded } from "../table-words";
import { reviewText } from "./messages";

const PICTURES: Record<RecordKey, ReactNode> = {
  lowest: <ArrowDownToLine className="text-felt-gold" />,
  margin: <Ruler className="text-on-felt" />,
  comeback: <TrendingUp className="text-felt-gold" />,
  streak: <Flame className="fill-current text-[#ffa94d]" />,
  moons: <MoonIcon className="text-felt-gold" />,
  highest: <ArrowUpToLine className="text-on-felt" />,
  longest: <Hourglass className="text-on-felt" />,
};

interface ChampionProps {
  /** What was won. */
  name: string;
  holders: readonly Seat[];
  detail: string;
  crowned: boolean;
  href: string;
}

function Champion({ name, holders, detail, crowned, href }: ChampionProps): ReactNode {
  return (
    <li>
      <AppLink href={href} className="group flex items-center gap-[16px] py-[12px] pl-[4px]">
        <PlayerCard person={at(holders, 0)} index="1" crowned={crowned} width={46} tilt={-5} />
        <span className="min-w-0 flex-1">
          <span className="block text-sm font-bold text-felt-gold">{name}</span>{" "}
          <span className="block display text-xl leading-tight underline-offset-4 group-hover:underline">
            {listOf(
              useLanguage(),
              holders.map((holder) => isolated(holder.name)),
            )}
          </span>{" "}
          <span className="block text-xs text-on-felt/85">{detail}</span>
        </span>
        <ChevronRight className="size-[18px] shrink-0" />
      </AppLink>
    </li>
  );
}

function Champions({ titles, people }: Peopled<RecordBook>): ReactNode {
  const text = useText(reviewText);
  const common = useText(commonText);
  const language = useLanguage();
  const to = useAddresses();
  const { shown, more } = useFirstFew(titles, 6);
  return (
    <Section title={text.champions}>
      <Felt className="py-[6px]!">
        <ol aria-label={text.champions} className="divide-y divide-on-felt/20">
          {shown.map(({ of, until, rankedBy, holders }) => {
            const best = at(holders, 0);
            const href = to.players({ view: "review", ...("year" in of ? of : { season: of.season.id }) });
            const detail = [
              !hasEnded(until) && text.leadsNow,
              figureWords(language, best, rankedBy),
              holders.length === 1 && common.games(best.games),
            ];
            return (
              <Champion
                key={href}
                name={"year" in of ? of.year : of.season.name}
                holders={holders.map(({ id }) => personOf(people, id))}
                detail={detail.filter(Boolean).join(" · ")}
                crowned={hasEnded(until)}
                href={href}
              />
            );
          })}
        </ol>
      </Felt>
      {more}
    </Section>
  );
}

function Nights({ nights, players }: Peopled<RecordBook>): ReactNode {
  const text = useText(reviewText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const to = useAddresses();
  const { shown, more } = useFirstFew(nights, 6);
  return (
    <Section title={text.clubNights}>
      <Felt className="py-[6px]!">
        <ol aria-label={text.clubNights} className="divide-y divide-on-felt/20">
          {shown.map(({ evening, name, champion, entrants }) => {
            const date = figures.date(eveningAt(evening).night);
            return (
              <Champion
                key={evening}
                name={name || date}
                holders={seatsOf([champion], players, () => common.guest(champion.place + 1))}
                detail={[name && date, text.entrants(entrants)].filter(Boolean).join(" · ")}
                crowned
                href={to.history({ evening })}
              />
            );
          })}
        </ol>
      </Felt>
      {more}
    </Section>
  );
}

function Records({ records, players }: Peopled<RecordBook>): ReactNode {
  const text = useText(reviewText);
  const words = useText(recordText);
  const figures = useText(figureText);
  const language = useLanguage();
  const to = useAddresses();
  return (
    <Section title={text.records}>
      <ul aria-label={text.records} className="grid grid-cols-1 gap-2">
        {records.map((record) => (
          <Award key={record.key} title={words.title[record.key]} picture={PICTURES[record.key]}>
            <AwardHolder who={holdersText(language, record, players)} href={to.game(record.game)}>
              <b className="text-ink">{words.figure[record.key](record.value)}</b> · {figures.date(record.game.night)}
            </AwardHolder>
          </Award>
        ))}
      </ul>
      <p className="help text-xs">{text.recordsHelp}</p>
    </Section>
  );
}

export function RecordBookScreen({ source }: { source: Source }): ReactNode {
  const text = useText(reviewText);
  const shared = useText(statisticsText);
  const { answer, status } = useStatistics(source, "record book", (worker, report) =>
    worker.recordBook(source, report),
  );
  const book = answer?.value.figures;
  return (
    <StatisticsScreen title={shared.recordBook} tab="players" back={useAddresses().players()} wide>
      {status}
      <Unreadable games={answer?.value.unreadable ?? 0} />
      {book && book.titles.length + book.records.length === 0 && (
        <EmptyState title={text.noRecords} text={text.noRecordsHelp} />
      )}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-5 empty:hidden">
          {book && book.titles.length > 0 && <Champions {...book} />}
          {book && book.nights.length > 0 && <Nights {...book} />}
        </div>
        {book && book.records.length > 0 && <Records {...book} />}
      </div>
    </StatisticsScreen>
  );
}
