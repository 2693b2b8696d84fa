import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import { useAddresses } from "@/components/scores/history/addresses";
import { PlayerDot } from "@/components/scores/seats";
import type { EveningTable } from "@/components/scores/use-evening";
import { AppLink } from "@/components/ui/button";
import { Described } from "@/components/ui/choice";
import { Section } from "@/components/ui/section";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { useText } from "@/lib/i18n/use-text";
import { range } from "@/lib/lists";
import { personOf } from "@/lib/stats/people";
import { eveningText } from "./evening-messages";

const ROW = "flex min-h-[52px] flex-wrap items-center gap-x-[10px] px-[12px] py-1.5 -outline-offset-4";
const MOST_CROWNS = 4;

export function EveningStandings({ standings, people, winners }: EveningTable): ReactNode {
  const text = useText(eveningText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const to = useAddresses();
  if (winners.length === 0) return null;
  return (
    <Section title={text.standings}>
      <ol aria-label={text.standings} className="divide-y divide-line overflow-hidden card">
        {standings.map(({ key, playerId, rank, wins, games, averagePlace }) => {
          const person = personOf(people, key);
          const hint =
            averagePlace === null
              ? text.noFinished
              : text.averagePlace(figures.decimal(averagePlace, 2), common.games(games));
          const content = (
            <>
              <span className="min-w-[12px] display text-muted">{rank}</span> <PlayerDot seat={person} />
              <span className="flex min-w-0 flex-[1_1_6rem]">
                <Described label={person.name} hint={<span className="text-xs">{hint}</span>} />
              </span>{" "}
              <span className="ml-auto flex flex-col items-end text-xs font-semibold">
                <span className="flex text-gold">
                  {range(wins > MOST_CROWNS ? 1 : wins).map((win) => (
                    <Crown key={win} className="size-[17px] fill-current" />
                  ))}
                </span>
                <span className={wins > 0 ? "" : "font-normal text-muted"}>{figures.wins(wins)}</span>
              </span>
            </>
          );
          return (
            <li key={key}>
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
      <p className="help text-xs">{text.howRanked}</p>
    </Section>
  );
}
