import { type ComponentProps, type ReactNode, useCallback, useEffect, useRef } from "react";
import { LiveMark } from "@/components/features/live/live-mark";
import { TableNotice } from "@/components/features/live/table-notice";
import { Reminder } from "@/components/scores/rules/reminder";
import { Standings } from "@/components/scores/standings";
import { LinkButton } from "@/components/ui/button";
import { useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import { isBegun, isDeleted, nextGameId } from "@/lib/protocol";
import type { Database } from "@/lib/storage/database";
import { loadGame } from "@/lib/storage/queries/games";
import { latestAtTable, type Share } from "@/lib/storage/rooms";
import { useGame } from "../game-context";
import { gameText } from "../messages";
import { useReminder } from "../use-reminder";
import { ownText } from "./messages";
import { OwnReminder } from "./own-reminder";
import { useSharedDraft } from "./use-shared-draft";

export { OwnReminder, TableNotice };

/** In a group, the game that Play again has started on another phone, or else this one. */
async function successorOf(db: Database, id: string): Promise<string> {
  const next = await loadGame(db, nextGameId(id, 0));
  return next.ok && !isDeleted(next.value.game) ? next.value.game.id : id;
}

function useLatestAtTable(game: string): string | null {
  const latestOf = useGame().share?.group ? successorOf : latestAtTable;
  const live = useLive(useCallback((db: Database) => latestOf(db, game), [latestOf, game]));
  return live?.ok ? live.value : null;
}

/** A watcher has no Play again, and may come back to a game that the table has left. */
export function LatestGameLink(style: Omit<ComponentProps<typeof LinkButton>, "href">): ReactNode {
  const text = useText(ownText);
  const { game } = useGame();
  const latest = useLatestAtTable(game.id) ?? game.id;
  return (
    latest !== game.id && (
      <LinkButton href={`/game/?id=${latest}`} {...style}>
        {text.latestGame}
      </LinkButton>
    )
  );
}

/** Goes on to a game that the table starts while this one is on screen, unless this one is still being played. */
function useNextGame(busy: boolean): void {
  const { game, state } = useGame();
  const latest = useLatestAtTable(game.id);
  const first = useRef(latest);
  const free = !busy && (state.status !== "playing" || !isBegun(state));
  useEffect(() => {
    first.current ??= latest;
    const here = new URLSearchParams(location.search).get("id") === game.id;
    if (free && here && latest !== first.current && latest !== game.id) history.pushState(null, "", `?id=${latest}`);
  }, [free, latest, game.id]);
}

function SharedDraft({ room }: { room: string }): null {
  useSharedDraft(room);
  return null;
}

/** All that a shared game adds to the game screen. `busy` is while a dialog is open. */
export function LiveTable({ share, busy }: { share: Share; busy: boolean }): ReactNode {
  const { game, state, seats } = useGame();
  useNextGame(busy);
  useEffect(() => {
    // Over plain HTTP no worker keeps the app, and the server that may go is the relay's own.
    if (!("serviceWorker" in navigator)) void import("@/components/features/live/table-dialog").catch(() => {});
  }, []);
  return (
    <>
      <LiveMark game={game} state={state} seats={seats} share={share} />
      {!share.watching && <SharedDraft key={share.room} room={share.room} />}
    </>
  );
}

/** What a watcher has in place of the entry. */
export function WatchView(): ReactNode {
  const text = useText(gameText);
  const { state, seats, owner } = useGame();
  const reminder = useReminder(state.position);
  return (
    <div
      role="group"
      aria-label={text.dealView}
      tabIndex={0}
      className="flex min-h-0 flex-1 flex-col gap-[6px] overflow-y-auto [--banner:124px] *:shrink-0"
    >
      <div className="flex min-h-(--banner)">
        {owner === null ? <Reminder {...reminder} /> : <OwnReminder {...reminder} owner={owner} />}
      </div>
      <Standings state={state} seats={seats} />
    </div>
  );
}
