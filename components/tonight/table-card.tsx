import clsx from "clsx";
import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import { nightText } from "@/components/features/rounds/messages";
import { roundText } from "@/components/scores/round-messages";
import { PlayerDot, useSeats } from "@/components/scores/seats";
import { shortNames } from "@/components/scores/short-names";
import { AppLink } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { listOf, points } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameSummary } from "@/lib/protocol";
import type { Players } from "@/lib/records";
import { hasPlay, type TableInRound } from "@/lib/seating/rounds";
import { contendersOf } from "@/lib/stats/people";
import { tonightText } from "./messages";

/** What a table is called among others. One from another round than the `latest` says which. */
export function useTableName(latest: number | undefined): (table: TableInRound) => string {
  const [night, words] = [useText(nightText), useText(roundText)];
  return (table) => (table.stage || table.round !== latest ? night.table(table) : words.table(table.table));
}

interface TableCardProps {
  game: GameSummary;
  title: string;
  players: Players;
  /** Buttons, under the totals. */
  children?: ReactNode;
}

/** Sized in em, so that a large screen can fill itself with them. */
export function TableCard({ game, title, players, children }: TableCardProps): ReactNode {
  const text = useText(tonightText);
  const common = useText(commonText);
  const seats = useSeats(game.roster, players);
  const names = shortNames(seats);
  const begun = hasPlay(game);
  const status =
    game.status !== "playing" ? common.status[game.status] : game.deals > 0 ? common.deals(game.deals) : text.notBegun;
  return (
    <li className="flex min-w-0 flex-col overflow-hidden card text-ink hover:border-edge">
      <AppLink href={`/game/?id=${game.id}`} className="block flex-1 -outline-offset-2">
        <span className="flex flex-wrap items-baseline justify-between gap-x-[0.5em] border-b border-line bg-well px-[0.7em] py-[0.4em] max-[359px]:px-[0.45em]">
          <span className="display text-[1.1em]">{title}</span>{" "}
          <span className="text-[0.78em] font-medium text-muted">{status}</span>
        </span>{" "}
        <span className="block py-[0.3em]">
          {contendersOf(game, players).map(({ place, total, rank }) => (
            <span
              key={place}
              className="flex items-center gap-[0.4em] px-[0.7em] py-[0.15em] max-[359px]:gap-[0.2em] max-[359px]:px-[0.45em]"
            >
              <PlayerDot seat={at(seats, place)} className="size-[1.9em] text-[0.7em] max-[359px]:hidden" />
              <span data-name className={clsx("min-w-0 leading-tight", begun && rank === 1 && "font-bold")}>
                {names[place]}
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
      {children}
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
