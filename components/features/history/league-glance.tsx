import { ChevronRight, Crown } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { Felt, PlayerCard } from "@/components/scores/art/felt";
import { PlayerDot } from "@/components/scores/seats";
import { AppLink } from "@/components/ui/button";
import { Section } from "@/components/ui/section";
import { EVERYTHING } from "@/lib/format";
import { figureText } from "@/lib/i18n/figures";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { today } from "@/lib/platform/clock";
import { goesByRating, isRated, rankIn } from "@/lib/stats/league/career";
import { personOf } from "@/lib/stats/people";
import { yearToReview } from "@/lib/stats/review/review";
import { type KnownGroup, shownGroup } from "@/lib/storage/queries/groups";
import { currentRevision, onRevision } from "@/lib/storage/queries/history";
import { statisticsText } from "./messages";
import { sourceOf, useStatistics } from "./use-statistics";

const glanceText = defineMessages({
  en: { wholeTable: "The whole table", offer: "Who was champion? Look back on the year, and share it." },
  sv: { wholeTable: "Hela tabellen", offer: "Vem blev mästare? Se tillbaka på året och dela det." },
});

const SHOWN = 3;
/** It gives nobody away. */
const UNKNOWN = { playerId: null, name: "", initials: "?", colour: 8 };

/** The top of a group's league, or without one of the phone's. Around New Year it also offers the year in review. */
export function LeagueGlance({ group }: { group?: KnownGroup }): ReactNode {
  const text = useText(glanceText);
  const shared = useText(statisticsText);
  const figures = useText(figureText);
  const scope = group?.id ?? EVERYTHING;
  const source = sourceOf(useSyncExternalStore(onRevision, currentRevision), scope);
  const { answer } = useStatistics(source, "glance", (worker, report) => worker.league(source, "", report), true);
  if (!answer?.value.ranking.length) return null;
  const { ranking, people, years } = answer.value;
  const rated = goesByRating(ranking);
  const year = years.find((each) => each === yearToReview(today()));
  // Players must open on the same league.
  const showScope = (): void => shownGroup.set(scope);
  return (
    <>
      {year && (
        <AppLink
          href={`/players/?view=review&year=${year}`}
          onClick={showScope}
          className="rounded-3xl hover:brightness-110"
        >
          <Felt className="flex items-center gap-[16px] py-[14px]!">
            <PlayerCard person={UNKNOWN} index="1" crowned width={46} tilt={-7} />
            <span className="min-w-0 flex-1">
              <span className="block display text-xl text-felt-gold">{shared.review(year)}</span>{" "}
              <span className="block text-sm">{text.offer}</span>
            </span>
            <ChevronRight className="size-[20px] shrink-0" />
          </Felt>
        </AppLink>
      )}
      <Section
        title={shared.league}
        aside={
          <AppLink
            href="/players/"
            onClick={showScope}
            className="flex min-h-[44px] items-center text-sm link text-muted"
          >
            {text.wholeTable}
          </AppLink>
        }
      >
        <div className="card">
          <ol aria-label={shared.league} className="divide-y divide-line">
            {ranking.slice(0, SHOWN).map((career) => {
              const [person, rank] = [personOf(people, career.id), rankIn(ranking, career)];
              return (
                <li key={career.id} className="flex min-h-[42px] flex-wrap items-center gap-x-[10px] px-[14px] py-1">
                  <span className="min-w-[12px] display text-muted">{rank}</span> <PlayerDot seat={person} />
                  <span className="min-w-0 flex-[1_1_4rem] font-semibold">
                    {person.name}
                    {rank === 1 && (
                      <Crown className="ml-[6px] inline size-[15px] fill-current align-[-1px] text-gilt" />
                    )}
                  </span>{" "}
                  <span className="display text-lg">
                    {rated ? `${career.rating}${isRated(career) ? "" : "?"}` : figures.wins(career.wins)}
                  </span>
                </li>
              );
            })}
          </ol>
          <p className="border-t border-line px-[14px] py-[6px] text-xs text-muted">
            {[group?.name, shared.rankedBy[rated ? "rating" : "wins"]].filter(Boolean).join(" · ")}
          </p>
        </div>
      </Section>
    </>
  );
}
