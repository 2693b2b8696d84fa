import type { ReactNode } from "react";
import { playerColour } from "@/components/scores/colours";
import { PlayerDot } from "@/components/scores/seats";
import { AppLink } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { useText } from "@/lib/i18n/use-text";
import type { Seat } from "@/lib/records";
import { type Career, type HeadToHead, meetings } from "@/lib/stats/league/career";
import { extremesOf, rivalriesOf } from "@/lib/stats/league/honours";
import { personOf } from "@/lib/stats/people";
import { leagueText } from "../league-messages";
import { playerText } from "./player-messages";
import { useLeague, usePlayerAddress } from "../use-league";

export function HeadToHeadList({ career, person }: { career: Career; person: Seat }): ReactNode {
  const text = useText(playerText);
  const { people } = useLeague();
  const hrefOf = usePlayerAddress();
  const rivals = [...career.rivals].sort(([, a], [, b]) => meetings(b) - meetings(a));
  const { shown, more } = useFirstFew(rivals, 8);
  const { nemesis, favourite } = extremesOf(career);
  if (rivals.length === 0) return null;
  return (
    <Section title={text.headToHead}>
      <ul aria-label={text.headToHead} className="divide-y divide-line overflow-hidden card">
        {shown.map(([id, record]) => {
          const title = id === nemesis ? text.nemesis : id === favourite && text.favourite;
          return (
            <li key={id}>
              <AppLink href={hrefOf(id)} className="block -outline-offset-4 hover:bg-paper">
                <TugOfWar
                  left={person}
                  right={personOf(people, id)}
                  record={record}
                  label={title && <Badge>{title}</Badge>}
                />
              </AppLink>
            </li>
          );
        })}
      </ul>
      {more}
      <p className="help text-xs">{text.headToHeadHelp(person.name)}</p>
    </Section>
  );
}

const SHOWN = 3;

interface TugProps {
  left: Seat;
  right: Seat;
  record: HeadToHead;
  /** Stands between the two counts. */
  label?: ReactNode;
}

/** Two players' games as a tug of war, with a mark at the middle of the rope. */
function TugOfWar({ left, right, record: { ahead, level, behind }, label }: TugProps): ReactNode {
  const text = useText(leagueText);
  const parts = [
    { games: ahead, colour: playerColour(left.colour) },
    { games: level, colour: "var(--color-well)" },
    { games: behind, colour: right.colour === left.colour ? "var(--color-edge)" : playerColour(right.colour) },
  ];
  return (
    <span className="block px-[14px] py-[10px]">
      <span aria-hidden className="flex items-center gap-[8px] text-sm leading-tight font-semibold">
        <PlayerDot seat={left} className="size-[24px] text-[11px] max-[360px]:hidden" />
        <span className="min-w-0 flex-1">{left.name}</span>
        <span className="display text-xl whitespace-nowrap">
          {ahead}
          <span className="px-[3px] text-muted">–</span>
          {behind}
        </span>
        <span className="min-w-0 flex-1 text-right">{right.name}</span>
        <PlayerDot seat={right} className="size-[24px] text-[11px] max-[360px]:hidden" />
      </span>
      <span className="sr-only">{text.versus(left.name, ahead, right.name, behind)}. </span>
      <span className="relative mt-[8px] flex h-[10px] gap-[2px] forced-color-adjust-none">
        {parts.map(
          ({ games, colour }, index) =>
            games > 0 && <span key={index} className="rounded-full" style={{ flex: games, background: colour }} />,
        )}
        <span className="absolute -inset-y-[3px] left-1/2 w-[2px] -translate-x-1/2 rounded-full bg-ink" />
      </span>
      {(level > 0 || label) && (
        <span className="mt-[6px] flex flex-wrap items-center justify-center gap-x-2 text-xs text-muted *:max-w-full">
          {label} {level > 0 && text.level(level)}
        </span>
      )}
    </span>
  );
}

export function Rivalries(): ReactNode {
  const text = useText(leagueText);
  const { people, ranking } = useLeague();
  const rivalries = rivalriesOf(ranking).slice(0, SHOWN);
  if (rivalries.length === 0) return null;
  return (
    <Section title={text.rivalries}>
      <ul aria-label={text.rivalries} className="divide-y divide-line card">
        {rivalries.map(({ ids, ...record }) => (
          <li key={ids.join()}>
            <TugOfWar left={personOf(people, ids[0])} right={personOf(people, ids[1])} record={record} />
          </li>
        ))}
      </ul>
      <p className="help text-xs">{text.rivalriesHelp}</p>
    </Section>
  );
}
