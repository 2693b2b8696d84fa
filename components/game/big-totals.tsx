"use client";

import clsx from "clsx";
import { AppWindow, Maximize } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { Celebration } from "@/components/scores/art/celebration";
import { Scoreboard } from "@/components/scores/scoreboard";
import { useSeats } from "@/components/scores/seats";
import { Announcer } from "@/components/scores/speech/announcer";
import { Speaker } from "@/components/scores/speech/speaker";
import { FoundGame } from "@/components/shell/found-game";
import { Screen, ScreenHeader } from "@/components/shell/screen";
import { useKeepAwake } from "@/components/shell/use-keep-awake";
import { AppLink, ICON_BUTTON, IconButton, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { optional } from "@/components/ui/on-demand";
import { useLive } from "@/components/ui/use-live";
import { commonText } from "@/lib/i18n/common";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { cameFromWithin } from "@/lib/platform/back-trail";
import { disputesIn, type OpenGame } from "@/lib/protocol";
import type { Players } from "@/lib/records";
import { followQuery } from "@/lib/storage/queries/latest-games";
import type { Share } from "@/lib/storage/rooms";

const totalsText = defineMessages({
  en: {
    title: "Big totals",
    noGame: "No game to show yet",
    noGameHelp: "Start one, and it shows here in large figures.",
    scoreElsewhere: "Keep score in another window",
    fullScreen: "Full screen",
    target: (target: number) => `to ${target}`,
  },
  sv: {
    title: "Stora siffror",
    noGame: "Inget parti att visa än",
    noGameHelp: "Starta ett, så visas det här med stora siffror.",
    scoreElsewhere: "För protokoll i ett annat fönster",
    fullScreen: "Helskärm",
    target: (target) => `till ${target}`,
  },
});

const LiveMark = optional(async () => (await import("@/components/features/live/live-mark")).LiveMark);
const TableNotice = optional(async () => (await import("@/components/features/live/table-notice")).TableNotice);

function toggleFullScreen(): void {
  // A refusal leaves the view as it is, which is all that can be done about it.
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

/** To hold up, or to leave on a tablet or a mirrored screen. */
function BigTotals({
  open: { game, state },
  players,
  share,
}: {
  open: OpenGame;
  players: Players;
  share: Share | null;
}): ReactNode {
  const text = useText(totalsText);
  const common = useText(commonText);
  const seats = useSeats(state.roster, players);
  const { rules, deals } = state.position;
  const playing = state.status === "playing";
  const href = `/game/?id=${game.id}`;
  // Once it has followed the table into another game, a step back would lead to the wrong one.
  const retrace = useSearchParams().get("id") === game.id;
  useKeepAwake();
  const actions = (
    <>
      <AppLink
        href={href}
        target="_blank"
        aria-label={text.scoreElsewhere}
        title={text.scoreElsewhere}
        className={ICON_BUTTON}
      >
        <AppWindow className="size-[22px]" />
      </AppLink>
      {document.fullscreenEnabled && <IconButton icon={Maximize} label={text.fullScreen} onClick={toggleFullScreen} />}
    </>
  );

  return (
    <div className="flex min-h-dvh flex-col gutter pb-safe">
      <ScreenHeader
        title={
          playing
            ? [common.dealNumber(deals + 1), rules.target && text.target(rules.target)].filter(Boolean).join(" · ")
            : text.title
        }
        back={href}
        retrace={retrace}
        actions={actions}
      />
      {share && (
        <div className="-mt-[4px] mb-[0.5vmin] h-[1.5em] shrink-0 text-[max(0.75rem,2.6vmin)]">
          <LiveMark game={game} state={state} seats={seats} share={share} screen />
        </div>
      )}
      {(share || disputesIn(state) > 0) && <TableNotice game={game} state={state} seats={seats} share={share} screen />}
      <main
        className={clsx("flex flex-1 flex-col gap-[1.5vmin] select-none", retrace && "cursor-pointer")}
        onClick={() => retrace && cameFromWithin() && history.back()}
      >
        <Scoreboard state={state} seats={seats} />
        <Announcer state={state} seats={seats} />
      </main>
      <Speaker state={state} seats={seats} />
      <Celebration state={state} seats={seats} />
    </div>
  );
}

export function BigTotalsScreen(): ReactNode {
  const common = useText(commonText);
  const text = useText(totalsText);
  const id = useSearchParams().get("id");
  const live = useLive(useMemo(() => followQuery(id), [id]));
  if (id === null && live?.ok && !live.value.game.ok) {
    return (
      <Screen title={text.title} back="/">
        <EmptyState title={text.noGame} text={text.noGameHelp}>
          <LinkButton href="/new/" look="primary">
            {common.newGame}
          </LinkButton>
        </EmptyState>
      </Screen>
    );
  }
  return (
    <FoundGame live={live}>
      {(open, players, share) => <BigTotals key={open.game.id} open={open} players={players} share={share} />}
    </FoundGame>
  );
}
