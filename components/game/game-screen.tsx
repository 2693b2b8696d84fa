"use client";

import clsx from "clsx";
import { Ellipsis, Presentation } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { memo, type ReactNode, use, useEffect, useMemo, useState } from "react";
import { Celebration } from "@/components/scores/art/celebration";
import { useSeats } from "@/components/scores/seats";
import { Announcer, loadAnnouncement } from "@/components/scores/speech/announcer";
import { Speaker } from "@/components/scores/speech/speaker";
import { FoundGame } from "@/components/shell/found-game";
import { ScreenHeader } from "@/components/shell/screen";
import { useKeepAwake } from "@/components/shell/use-keep-awake";
import { IconButton } from "@/components/ui/button";
import { onDemand, optional } from "@/components/ui/on-demand";
import { Toggle } from "@/components/ui/toggle";
import { useLive, watchEarly } from "@/components/ui/use-live";
import { nightOf } from "@/lib/dates";
import { commonText } from "@/lib/i18n/common";
import { dayName } from "@/lib/i18n/format";
import { useLanguage } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { useMedia } from "@/lib/platform/use-media";
import type { OpenGame } from "@/lib/protocol";
import { placeOfPlayer, type Players } from "@/lib/records";
import { gameQuery } from "@/lib/storage/queries/games";
import { ownSeat, type Share } from "@/lib/storage/rooms";
import { DealNumber, DraftProvider } from "./draft-context";
import { loadMoonPanel } from "./entry/entry-frame";
import { NextDeal } from "./entry/next-deal";
import { GameContext, type GameDialog, showBigTotals, useGame, useRefocus } from "./game-context";
import { gameText } from "./messages";
import { loadStepWords } from "./undo-buttons";

const loadSheet = (): Promise<typeof import("./sheet-view")> => import(/* webpackChunkName: "sheet" */ "./sheet-view");
const loadResult = (): Promise<typeof import("./result/result-view")> =>
  import(/* webpackChunkName: "result" */ "./result/result-view");
const loadDialogs = (): Promise<typeof import("./changes/game-dialogs")> => import("./changes/game-dialogs");
const loadTotals = (): Promise<typeof import("./big-totals")> => import("./big-totals");
const loadLive = (): Promise<typeof import("./live/live-table")> => import("./live/live-table");

const SheetView = onDemand(async () => (await loadSheet()).SheetView);
const BigTotalsScreen = onDemand(async () => (await loadTotals()).BigTotalsScreen);
const ResultView = onDemand(async () => (await loadResult()).ResultView);
const GameDialogs = onDemand(async () => (await loadDialogs()).GameDialogs);
const ForkQuestion = onDemand(async () => (await loadDialogs()).ForkQuestion);
const MergeNotices = optional(async () => (await loadDialogs()).MergeNotices);
const LiveTable = optional(async () => (await loadLive()).LiveTable);
const TableNotice = optional(async () => (await loadLive()).TableNotice);
const RoundLine = optional(async () => (await import("@/components/features/rounds/at-table")).RoundLine);
const WatchView = onDemand(async () => (await loadLive()).WatchView);

/** Over plain HTTP no worker keeps the app, so the rest of the game screen is fetched while the server still answers. */
function usePrefetch(): void {
  useEffect(() => {
    if (!("serviceWorker" in navigator))
      void Promise.allSettled([
        loadSheet(),
        loadResult(),
        loadDialogs(),
        loadTotals(),
        loadStepWords(),
        loadMoonPanel(),
        loadAnnouncement(),
        import("@/components/shell/missing-game"),
        import("@/lib/commands/game"),
      ]);
  }, []);
}

/** A link can ask for a dialog, which a reload must not open again. */
function useOpenedOnce(): void {
  useEffect(() => {
    const url = new URL(location.href);
    if (!url.searchParams.has("open")) return;
    url.searchParams.delete("open");
    history.replaceState(null, "", url);
  }, []);
}

interface GameHeaderProps {
  onSheet: boolean;
  /** Null when there is room for both views. */
  onSwitch: ((sheet: boolean) => void) | null;
}

function GameHeader({ onSheet, onSwitch }: GameHeaderProps): ReactNode {
  const language = useLanguage();
  const text = gameText[language];
  const { game, state, show } = useGame();
  const deal = use(DealNumber);
  const fromHistory = useSearchParams().get("from") === "history";
  const playing = state.status === "playing";
  // In a game that was played on, an uncounted deal keeps its number.
  const deals = playing ? state.position.deals : state.deals;
  const title =
    onSheet && deals > 0
      ? text.afterDeal(deals)
      : playing
        ? commonText[language].dealNumber(deal)
        : onSheet
          ? text.sheetView
          : dayName(language, nightOf(game));

  return (
    <ScreenHeader
      title={title}
      back={fromHistory ? "/history/" : "/"}
      retrace={fromHistory}
      actions={
        <>
          {playing && !onSheet && (
            <IconButton
              icon={Presentation}
              label={text.bigTotals}
              className="max-[360px]:-mx-[6px]"
              onClick={() => showBigTotals(game.id)}
            />
          )}
          {/* The result has its own button for the sheet, and needs the room for the date. */}
          {onSwitch && (playing || onSheet) && (
            <Toggle
              label={text.view}
              options={[
                { value: false, label: playing ? text.dealView : text.resultView },
                { value: true, label: text.sheetView },
              ]}
              value={onSheet}
              onChange={onSwitch}
            />
          )}
          <IconButton
            icon={Ellipsis}
            label={text.menu}
            className="-mr-[6px] -ml-[2px]"
            onClick={() => show({ name: "menu" })}
          />
        </>
      }
    />
  );
}

interface GameViewProps extends OpenGame {
  players: Players;
  share: Share | null;
  onSaved: (open: OpenGame) => void;
}

// What was just saved is read back a moment later, which is nothing to draw again.
const GameView = memo(function GameView({ game, state, players, share, onSaved }: GameViewProps): ReactNode {
  const seats = useSeats(state.roster, players);
  const [dialog, show] = useState<GameDialog | null>(
    useSearchParams().get("open") === "seats" ? { name: "seats" } : null,
  );
  const [sheetChosen, chooseSheet] = useState(useSearchParams().get("view") === "sheet");
  const wide = useMedia("(min-width: 768px) and (min-height: 521px)");
  const onSheet = sheetChosen && !wide;
  const playing = state.status === "playing";
  const forked = state.branches.length > 0;
  const unsettled = state.needsUpdate || state.waiting > 0 || state.lines.some((line) => line.dispute ?? line.misfit);
  const company = share?.group ?? share?.room ?? "";
  const own = useLocal(useMemo(() => ownSeat(company), [company]));
  const ownPlace = share?.group ? placeOfPlayer(state.roster, players, own) : state.keys.indexOf(own ?? "");
  const owner = state.position.seating.includes(ownPlace) ? ownPlace : null;
  const onScreen = useMemo(
    () => ({ game, state, seats, players, share, owner, show, close: () => show(null), onSaved }),
    [game, state, seats, players, share, owner, onSaved],
  );

  useOpenedOnce();
  useRefocus(state.head);
  usePrefetch();
  useKeepAwake(playing);

  return (
    <GameContext value={onScreen}>
      <DraftProvider>
        {/* With large text the page grows and scrolls, rather than squeezing the rows away. */}
        <div className="@container">
          <div
            className={clsx(
              "mx-auto flex h-dvh max-h-[60rem] min-h-[32rem] flex-col gutter pb-safe @max-[17rem]:h-auto @max-[17rem]:max-h-none flat:min-h-[20rem] flat:max-w-none",
              wide ? "max-w-7xl px-6! pt-2 pb-6!" : "max-w-xl",
            )}
          >
            <GameHeader onSheet={onSheet} onSwitch={wide || forked ? null : chooseSheet} />
            {share && (
              <div className="-mt-[4px] mb-[2px] h-[1.5em] shrink-0 text-xs @max-[17rem]:h-auto">
                <LiveTable share={share} busy={dialog !== null} />
              </div>
            )}
            {playing && (game.drawn ?? game.timer) && <RoundLine game={game} state={state} shared={share !== null} />}
            {share && <TableNotice game={game} state={state} seats={seats} share={share} />}
            {unsettled && !forked && (
              // Above the entry they come one at a time, in room that the banner gives up.
              <div
                role="status"
                className={clsx(
                  "mb-[4px] flex min-h-[40px] shrink-0 flex-col gap-[4px]",
                  playing && !sheetChosen && !wide && "*:not-first:hidden",
                )}
              >
                <MergeNotices />
              </div>
            )}
            <main
              data-shared={share || (playing && game.timer?.endsAt) ? "" : undefined}
              data-noticed={(unsettled && !wide) || undefined}
              className="flex min-h-0 flex-1 gap-4"
            >
              {forked ? (
                <ForkQuestion />
              ) : (
                <>
                  {!onSheet && (
                    <div className={clsx("flex min-w-0 flex-col", wide ? "w-[min(400px,50%)] shrink-0" : "flex-1")}>
                      {playing && !share?.watching ? (
                        <NextDeal />
                      ) : playing ? (
                        <WatchView />
                      ) : (
                        <ResultView onSheet={wide ? null : () => chooseSheet(true)} />
                      )}
                    </div>
                  )}
                  {(onSheet || wide) && <SheetView withUndo={onSheet || !playing} />}
                </>
              )}
              <Announcer state={state} seats={seats} />
            </main>
          </div>
        </div>
        <Speaker state={state} seats={seats} />
        <Celebration state={state} seats={seats} />
        {dialog && <GameDialogs key={dialog.name} dialog={dialog} />}
      </DraftProvider>
    </GameContext>
  );
});

function LatestGame({ stored, ...table }: { stored: OpenGame; players: Players; share: Share | null }): ReactNode {
  const [saved, onSaved] = useState(stored);
  return (
    <GameView {...(saved.game.log.length > stored.game.log.length ? saved : stored)} {...table} onSaved={onSaved} />
  );
}

/** A relaunch goes straight to a game, which is read before its screen is drawn. */
const launchedId =
  typeof window !== "undefined" && location.pathname.endsWith("/game/")
    ? new URLSearchParams(location.search).get("id")
    : null;
const launched = launchedId === null ? null : watchEarly(gameQuery(launchedId));

export function GameScreen(): ReactNode {
  const query = useSearchParams();
  const id = query.get("id") ?? "";
  const live = useLive(useMemo(() => (launched && id === launchedId ? launched : gameQuery(id)), [id]));
  if (query.get("view") === "totals") return <BigTotalsScreen />;
  return (
    <FoundGame live={live}>
      {(open, players, share) => <LatestGame key={id} stored={open} players={players} share={share} />}
    </FoundGame>
  );
}
