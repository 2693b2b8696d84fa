// What a round adds to a game's own screen.
import { ScanLine, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { AppLink, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { isThisEvening } from "@/lib/platform/clock";
import { type Game, isRowLine, lastPlayedAt, type OpenGame } from "@/lib/protocol";
import { nightFrom } from "@/lib/seating/rounds";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { useEvening } from "../history/use-evening";
import { Clock } from "./clock";
import { nightText } from "./messages";
import { OwnTableCard } from "./own-table";
import { eveningOf, nightAddress, useLiveEvening, useOwnTable } from "./use-night";

const MAIN = { look: "primary", size: "large" } as const;

/** A phone that only scanned a table's code knows nothing else of the night. */
function ScanNext(): ReactNode {
  return (
    <LinkButton href="/join/" icon={ScanLine} {...MAIN}>
      {useText(nightText).scanNext}
    </LinkButton>
  );
}

function NextTable({ live, game, children }: { live: LiveEvening; game: Game; children?: ReactNode }): ReactNode {
  const text = useText(nightText);
  const { table } = useOwnTable(live);
  if (table && table.game.id !== game.id) return <OwnTableCard table={table} players={live.players} />;
  const isLatest = live.games.every(({ drawn }) => (drawn?.round ?? 0) <= (game.drawn?.round ?? 0));
  // With no set number of rounds, a table may play on until the next one is drawn.
  const mayPlayOn = children && isLatest && !game.drawn?.strict && !game.drawn?.finished;
  return (
    <>
      <LinkButton href={nightAddress(live.evening)} icon={Trophy} {...(!mayPlayOn && MAIN)}>
        {text.toNight}
      </LinkButton>
      {mayPlayOn && children}
    </>
  );
}

/** Where to go from a round's game. It takes the place of Play again, which are its `children`, while the night lasts. */
export function WayOn({ game, children }: { game: Game; children?: ReactNode }): ReactNode {
  const live = useLiveEvening(eveningOf(game));
  if (children && !game.visiting && !isThisEvening(lastPlayedAt(game))) return children;
  return (
    <div className="flex min-w-0 basis-full! flex-col gap-[6px]">
      {game.visiting ? (
        <ScanNext />
      ) : (
        live?.ok && (
          <NextTable live={live.value} game={game}>
            {children}
          </NextTable>
        )
      )}
    </div>
  );
}

export function RedrawnTable({ game }: { game: Game }): ReactNode {
  const text = useText(nightText);
  return (
    <EmptyState title={text.redrawn} text={text.redrawnHelp}>
      <div>
        <WayOn game={game} />
      </div>
    </EmptyState>
  );
}

function RoundNotice({ href, action, children }: { href: string; action: string; children: ReactNode }): ReactNode {
  return (
    <div data-notice data-compact className="mb-[4px] flex shrink-0">
      <Notice
        tone="warning"
        actions={
          <LinkButton href={href} className="text-xs/none!">
            {action}
          </LinkButton>
        }
      >
        {children}
      </Notice>
    </div>
  );
}

function RivalNotice({ game }: { game: Game }): ReactNode {
  const text = useText(nightText);
  const live = useLiveEvening(eveningOf(game));
  const isRival =
    live?.ok && nightFrom(live.value.games, live.value.players).rivals.some((table) => table.game.id === game.id);
  return (
    isRival && (
      <RoundNotice href={nightAddress(eveningOf(game))} action={text.toNight}>
        {text.rival}
      </RoundNotice>
    )
  );
}

/** Above a game that is being played: its clock, and any word that its players belong at other tables. */
export function RoundLine({ game, state, shared }: OpenGame & { shared: boolean }): ReactNode {
  const text = useText(nightText);
  const { timer, drawn } = game;
  return (
    <>
      {timer?.endsAt && (
        <Clock
          endsAt={timer.endsAt}
          atTable
          // A small phone has no height to spare, so the clock takes the end of a shared game's line.
          className={
            shared
              ? "relative -mt-[calc(1.5em+2px)] mb-[2px] self-end bg-paper px-[4px] text-xs/normal"
              : "justify-center text-sm/tight"
          }
        />
      )}
      {drawn?.replaced && game.visiting && !state.lines.some(isRowLine) && (
        <RoundNotice href="/join/" action={text.scanNext}>
          {text.redrawn}
        </RoundNotice>
      )}
      {drawn && !game.visiting && <RivalNotice game={game} />}
    </>
  );
}

/** How the night stands, under one of its results. */
export function NightLine({ live }: { live: LiveEvening }): ReactNode {
  const { verdict, isTonight } = useEvening(live.games, live.players);
  return (
    verdict && (
      <AppLink
        href={isTonight ? nightAddress(live.evening) : `/history/?evening=${live.evening}`}
        className="flex min-h-[44px] items-center justify-center gap-1 rounded-card px-2 text-sm font-semibold"
      >
        <Trophy className="size-[1em] shrink-0 text-gold" />
        <span className="min-w-0">{verdict}</span>
      </AppLink>
    )
  );
}
