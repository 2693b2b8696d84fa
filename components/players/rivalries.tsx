import type { ReactNode } from "react";
import { playerColour } from "@/components/scores/colours";
import { PlayerDot } from "@/components/scores/seats";
import { Section } from "@/components/ui/section";
import { useText } from "@/lib/i18n/use-text";
import type { Seat } from "@/lib/protocol";
import { rivalriesOf } from "@/lib/stats/honours";
import type { HeadToHead } from "@/lib/stats/career";
import { personOf } from "@/lib/stats/people";
import { leagueText } from "./league-messages";
import { useLeague } from "./use-league";

const SHOWN = 3;

interface TugProps {
  left: Seat;
  right: Seat;
  record: HeadToHead;
  /** Stands between the two counts. */
  label?: ReactNode;
}

/** Two players' games as a tug of war, with a mark at the middle of the rope. */
export function TugOfWar({ left, right, record: { ahead, level, behind }, label }: TugProps): ReactNode {
  const text = useText(leagueText);
  const parts = [
    { games: ahead, colour: playerColour(left.colour) },
    { games: level, colour: "var(--color-well)" },
    { games: behind, colour: right.colour === left.colour ? "var(--color-edge)" : playerColour(right.colour) },
  ];
  return (
    <span className="block px-[14px] py-[10px]">
      <span aria-hidden className="flex items-center gap-[8px] text-sm leading-tight font-semibold">
        <PlayerDot seat={left} className="size-[24px] text-[11px]" />
        <span className="min-w-0 flex-1">{left.name}</span>
        <span className="display text-xl whitespace-nowrap">
          {ahead}
          <span className="px-[3px] text-muted">–</span>
          {behind}
        </span>
        <span className="min-w-0 flex-1 text-right">{right.name}</span>
        <PlayerDot seat={right} className="size-[24px] text-[11px]" />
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
