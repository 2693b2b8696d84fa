import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { statisticsText } from "@/components/features/history/messages";
import { changeQuery, useAddresses } from "@/components/features/history/navigation";
import { Unreadable } from "@/components/features/history/notices";
import { useStatistics } from "@/components/features/history/use-statistics";
import { StatisticsScreen } from "@/components/shell/statistics-screen";
import { EmptyState } from "@/components/ui/empty-state";
import { Select } from "@/components/ui/fields";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { personOf } from "@/lib/stats/people";
import type { Span } from "@/lib/workers/statistics-jobs";
import type { Source } from "@/lib/workers/statistics-reading";
import { hasEnded } from "../table-words";
import { useAbout } from "../use-league";
import { reviewCards } from "./cards";
import { Deck } from "./deck";
import { reviewText } from "./messages";

/** A year or a season in review, for everyone or for the player in the address. */
export function ReviewScreen({ source, span }: { source: Source; span: Span }): ReactNode {
  const text = useText(reviewText);
  const shared = useText(statisticsText);
  const language = useLanguage();
  const to = useAddresses();
  const id = useSearchParams().get("id") ?? "";
  const { answer, status } = useStatistics(source, `review ${id} ${JSON.stringify(span)}`, (worker, report) =>
    worker.review(source, span, id, report),
  );
  const season = "season" in span;
  const period = season ? span.season.name : span.year;
  const previous = season ? (span.previous?.name ?? "") : String(Number(span.year) - 1);
  const ended = hasEnded(season ? span.season.dates.to : `${span.year}-12-31`);
  const about = useAbout(ended ? period : text.soFar(period), source.scope);
  const told = answer?.value.figures;
  const cards = useMemo(
    () =>
      told?.review
        ? reviewCards({ ...told, review: told.review, language, period, previous, about, season, ended })
        : [],
    [told, language, period, previous, about, season, ended],
  );

  const whose = told?.review && (
    <Select
      label={text.whose}
      hideLabel
      className="max-w-[8.5rem]"
      options={[
        { value: "", label: text.everyone },
        ...told.review.outcome.rows.map((row) => ({ value: row.id, label: personOf(told.people, row.id).name })),
      ]}
      value={id}
      onChange={(chosen) => changeQuery({ id: chosen })}
    />
  );
  const back = to.players(season ? { season: span.season.id } : { year: span.year });
  return (
    <StatisticsScreen title={shared.review(period)} tab="players" back={back} actions={whose} wide>
      {status}
      {cards.length > 0 && (
        <Deck key={answer?.question} cards={cards} name={season ? span.season.dates.to : span.year} />
      )}
      {told && cards.length === 0 && <EmptyState title={text.nothing} text={text.nothingHelp} />}
      <Unreadable games={answer?.value.unreadable ?? 0} />
    </StatisticsScreen>
  );
}
