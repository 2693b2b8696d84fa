import clsx from "clsx";
import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { AppLink } from "@/components/ui/button";
import { Described } from "@/components/ui/choice";
import { Badge, Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { isolated, listOf } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at, range, sum } from "@/lib/lists";
import type { Stage } from "@/lib/protocol";
import { type ClubStanding, type ClubStandings, isByLot } from "@/lib/seating/standings";
import { personOf } from "@/lib/stats/people";
import type { EveningStanding } from "@/lib/stats/standings-by-wins";
import { useAddresses } from "../history/navigation";
import type { EveningOutcome } from "../history/use-evening";
import { nightText } from "./messages";

/** With no more decimals than it has, and two at most. */
export function pointsText(language: Language, points: number): string {
  return figureText[language].decimal(points, 2).replace(/[.,]?0+$/, "");
}

export function howRanked(language: Language, club: ClubStandings | null): string {
  const text = nightText[language];
  if (!club) return text.byWins;
  const worth = club.points.map((points) => pointsText(language, points));
  const rounds = text.byPoints(listOf(language, worth), pointsText(language, sum(club.points) / worth.length));
  return club.rows.some(({ reached }) => reached) ? `${text.finalDecides} ${rounds}` : rounds;
}

/** What stands behind a row's place, in the order in which it counts. */
export function reasonsOf(language: Language, row: EveningStanding | ClubStanding): string {
  const [text, figures] = [nightText[language], figureText[language]];
  if (row.rank === null) return text.noFinished;
  if (!("points" in row))
    return text.averagePlace(figures.decimal(row.averagePlace ?? 0, 2), commonText[language].games(row.games));
  const { reached, wins, perDeal, satOut } = row;
  return [
    reached && text.reached(reached.stage, reached.place === null ? null : figures.ordinal(reached.place)),
    figures.wins(wins),
    perDeal !== null && text.perDeal(figures.decimal(perDeal, 2)),
    satOut > 0 && text.satOut(satOut),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function ChangedCuts({ club, people }: EveningOutcome): ReactNode {
  const text = useText(nightText);
  const names = (keys: string[]): string[] => keys.map((key) => isolated(personOf(people, key).name));
  return club?.changedCuts.map(({ stage, comes, goes }, index) => (
    <Notice key={index} tone="warning">
      {text.changedCut(stage, names(comes), names(goes))}
    </Notice>
  ));
}

const ROW = "flex min-h-[52px] flex-wrap items-center gap-x-[10px] px-[12px] py-1.5 -outline-offset-4";
const MOST_CROWNS = 4;

function Score({ row }: { row: EveningStanding | ClubStanding }): ReactNode {
  const language = useLanguage();
  const { wins } = row;
  return "points" in row ? (
    row.rank !== null && (
      <span className="ml-auto display text-lg">
        {pointsText(language, row.points)} <span className="sr-only">{nightText[language].pointsWord}</span>
      </span>
    )
  ) : (
    <span className="ml-auto flex flex-col items-end text-xs font-semibold">
      <span className="flex text-gold">
        {range(wins > MOST_CROWNS ? 1 : wins).map((win) => (
          <Crown key={win} className="size-[17px] fill-current" />
        ))}
      </span>
      <span className={wins > 0 ? "" : "font-normal text-muted"}>{figureText[language].wins(wins)}</span>
    </span>
  );
}

interface StandingsProps extends EveningOutcome {
  /** The last who would go through to the next stage. */
  cut?: { key: string; stage: Stage };
  /** The keys of those who have gone home. */
  left?: readonly string[];
}

export function EveningStandings({ cut, left = [], ...outcome }: StandingsProps): ReactNode {
  const language = useLanguage();
  const text = nightText[language];
  const to = useAddresses();
  const { club, standings, people, winners } = outcome;
  if (winners.length === 0) return null;
  return (
    <Section
      title={text.standings}
      aside={club && <span className="text-sm font-semibold text-muted">{text.points}</span>}
    >
      <ChangedCuts {...outcome} />
      <ol aria-label={text.standings} className="divide-y divide-line overflow-hidden card">
        {standings.map((row, index) => {
          const { key, playerId, rank } = row;
          const person = personOf(people, key);
          const badges = [
            club && isByLot(at(club.rows, index)) && text.byLot,
            left.includes(key) && text.left,
            cut?.key === key && text.cut(cut.stage),
          ];
          const label = (
            <span className="flex flex-wrap items-center gap-x-1">
              <span data-name className="min-w-0">
                {person.name}
              </span>{" "}
              {badges.map((badge) => badge && <Badge key={badge}>{badge}</Badge>)}
            </span>
          );
          const content = (
            <>
              <span className="min-w-[1.2em] text-right display text-muted">{rank}</span> <PlayerDot seat={person} />
              <span className="flex min-w-0 flex-[1_1_6rem]">
                <Described label={label} hint={<span className="text-xs">{reasonsOf(language, row)}</span>} />
              </span>{" "}
              <Score row={row} />
            </>
          );
          return (
            <li key={key} className={clsx(cut?.key === key && "border-b-2! border-dashed border-gold!")}>
              {playerId === null ? (
                <div className={ROW}>{content}</div>
              ) : (
                <AppLink href={to.players({ id: playerId })} className={`${ROW} hover:bg-paper`}>
                  {content}
                </AppLink>
              )}
            </li>
          );
        })}
      </ol>
      <p className="help text-xs">{howRanked(language, club)}</p>
    </Section>
  );
}
