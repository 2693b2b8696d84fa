import clsx from "clsx";
import { Crown, Shuffle, Tv } from "lucide-react";
import { type ReactNode, useCallback, useMemo } from "react";
import { useWatched } from "@/components/features/groups/group-picker";
import { useAddresses } from "@/components/features/history/navigation";
import { type EveningOutcome, useEvening } from "@/components/features/history/use-evening";
import { roundText } from "@/components/scores/round-messages";
import { PlayerDot, shortNames } from "@/components/scores/seats";
import { AppLink, LinkButton } from "@/components/ui/button";
import { Section } from "@/components/ui/section";
import { type Live, useLive } from "@/components/ui/use-live";
import { commonText } from "@/lib/i18n/common";
import { listOf, points } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { eveningAt, type Players } from "@/lib/records";
import { namesBeside } from "@/lib/seating/guests";
import { currentTables, roundsOf, type TableInRound } from "@/lib/seating/rounds";
import { contendersOf, type People, personOf } from "@/lib/stats/people";
import type { Database } from "@/lib/storage/database";
import { type LiveEvening, loadLiveEvening } from "@/lib/storage/queries/tonight";
import { eveningText } from "./evening-messages";

/** It reads that night alone, so a deal shows at once however long the history is. */
export function useLiveEvening(evening: string): Live<LiveEvening> {
  return useLive(useCallback((db: Database) => loadLiveEvening(db, evening), [evening]));
}

interface Room extends EveningOutcome {
  tables: TableInRound[];
  round: number;
  /** The names of those who are here, and at none of the tables. */
  waiting: string[];
}

export function useRoom(liveEvening: LiveEvening): Room {
  const { games, players } = liveEvening;
  const outcome = useEvening(games, players);
  const { guest } = useText(commonText);
  return useMemo(() => {
    const rounds = roundsOf(games, players);
    const tables = currentTables(rounds, players);
    const seated = tables.map(({ game }) => game);
    return { ...outcome, tables, round: rounds.length, waiting: namesBeside(seated, liveEvening, guest) };
  }, [outcome, games, players, liveEvening, guest]);
}

interface TableCardProps extends TableInRound {
  /** The evening's latest. A table from an earlier round says so. */
  latestRound: number;
  people: People;
  players: Players;
}

/** Sized in em, so that a large screen can fill itself with them. */
export function TableCard({ game, round, table, latestRound, people, players }: TableCardProps): ReactNode {
  const text = useText(eveningText);
  const words = useText(roundText);
  const common = useText(commonText);
  const contenders = contendersOf(game, players);
  const names = shortNames(contenders.map(({ key }) => personOf(people, key)));
  const begun = game.shelf !== "empty";
  const status =
    game.status !== "playing" ? common.status[game.status] : begun ? common.deals(game.deals) : text.notBegun;
  return (
    <li className="min-w-0">
      <AppLink
        href={useAddresses().game(game)}
        className="block h-full overflow-hidden card text-ink -outline-offset-2 hover:border-edge"
      >
        <span className="flex flex-wrap items-baseline justify-between gap-x-[0.5em] border-b border-line bg-well px-[0.7em] py-[0.4em]">
          <span className="display text-[1.1em]">{words.table(table)}</span>{" "}
          <span className="text-[0.78em] font-medium text-muted">
            {round < latestRound && `${words.round(round)} · `}
            {status}
          </span>
        </span>{" "}
        <span className="block py-[0.3em]">
          {contenders.map(({ key, place, total, rank }, seat) => (
            <span key={key} className="flex items-center gap-[0.4em] px-[0.7em] py-[0.15em]">
              <PlayerDot seat={personOf(people, key)} className="size-[1.9em] text-[0.7em] max-[359px]:hidden" />
              <span className={clsx("min-w-0 leading-tight", begun && rank === 1 && "font-bold")}>
                {names[seat]}
              </span>{" "}
              {game.winners.includes(place) && (
                <Crown role="img" aria-label={text.winner} className="size-[0.9em] shrink-0 fill-current text-gold" />
              )}{" "}
              <span className={clsx("ml-auto shrink-0 display text-[1.2em]", !begun && "text-muted")}>
                {points(total)}
              </span>{" "}
            </span>
          ))}
        </span>
      </AppLink>
    </li>
  );
}

export function Waiting({ names, className }: { names: readonly string[]; className: string }): ReactNode {
  const words = useText(roundText);
  const language = useLanguage();
  if (names.length === 0) return null;
  return (
    <p className={className}>
      <b>{words.waiting}:</b> {listOf(language, names)}
    </p>
  );
}

/** The top of tonight's page. A family at one table has its game in the list below, and sees none of this. */
export function TablesNow({ liveEvening }: { liveEvening: LiveEvening }): ReactNode {
  const text = useText(eveningText);
  const words = useText(roundText);
  const { evening, players } = liveEvening;
  const { groupId } = eveningAt(evening);
  const watching = useWatched()({ groupId });
  const { tables, round, waiting, people } = useRoom(liveEvening);
  if (tables.length < 2 && waiting.length === 0 && tables[0]?.game.shelf !== "empty") return null;
  return (
    <Section title={words.round(Math.max(round, 1))}>
      <ul
        aria-label={text.tables}
        className="grid grid-cols-[repeat(auto-fill,minmax(min(9rem,100%),1fr))] gap-2 text-sm md:grid-cols-[repeat(auto-fill,minmax(14rem,1fr))] md:text-base"
      >
        {tables.map((table) => (
          <TableCard key={table.game.id} {...table} latestRound={round} people={people} players={players} />
        ))}
      </ul>
      <Waiting names={waiting} className="help" />
      <div className="flex flex-wrap gap-2 max-sm:*:flex-auto">
        {!watching && (
          <LinkButton icon={Shuffle} href={`/tonight/?group=${groupId ?? ""}`}>
            {text.seatNext}
          </LinkButton>
        )}
        <LinkButton icon={Tv} href={`/history/?evening=${evening}&view=large`}>
          {text.largeScreen}
        </LinkButton>
      </div>
    </Section>
  );
}
