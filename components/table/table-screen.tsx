"use client";

import clsx from "clsx";
import { AppWindow, Maximize } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { Announcer } from "@/components/scores/announcer";
import { Celebration } from "@/components/scores/celebration";
import { playerColour } from "@/components/scores/colours";
import { Mark, marksOf } from "@/components/scores/marks";
import { DealerLine, PassDiagram, useEndWarning } from "@/components/scores/reminder";
import { reminderText } from "@/components/scores/reminder-messages";
import { shortNames, useSeats } from "@/components/scores/seats";
import { sheetText } from "@/components/scores/sheet-messages";
import { FoundGame } from "@/components/shell/found-game";
import { Screen, ScreenHeader } from "@/components/shell/screen";
import { useKeepAwake } from "@/components/shell/use-keep-awake";
import { AppLink, ICON_BUTTON, IconButton, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { useLive } from "@/components/ui/use-live";
import { passAt } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { points, signed } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { countedDeals, type GameState, leadersOf, type OpenGame, type Players, type Seat } from "@/lib/protocol";
import { followQuery } from "@/lib/storage/latest-games";
import { tableViewText } from "./messages";

function toggleFullScreen(): void {
  // A refusal leaves the view as it is, which is all that can be done about it.
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

function Headline({ state, seats }: { state: GameState; seats: Seat[] }): ReactNode {
  const common = useText(commonText);
  const reminder = useText(reminderText);
  const { position, status } = state;
  const warning = useEndWarning(position, seats);
  const names = shortNames(seats);
  const playing = status === "playing";
  const ending =
    status === "finished" ? common.wins(state.winners.map((place) => at(names, place))) : common.status[status];
  return (
    <div className="flex items-center justify-between gap-[3vmin] rounded-[3vmin] felt px-[4vmin] py-[2vmin]">
      <div className="min-w-0 text-[5.5vmin] leading-tight">
        <h2 className="display text-[min(12vmin,8.5vw)] leading-[1.05]">
          {playing ? reminder.pass(position.rules.passCount, passAt(position)) : ending}
        </h2>
        {playing && (
          <p>
            <DealerLine position={position} names={names} />
          </p>
        )}
        {playing && warning && <p className="text-[0.8em] font-semibold text-moonlight">{warning}</p>}
      </div>
      {playing && <PassDiagram position={position} seats={seats} className="size-[29vmin] shrink-0" />}
    </div>
  );
}

/** The game for a propped-up tablet or a mirrored screen. Every size follows the window, to be read across a table. */
function Scoreboard({ open: { game, state }, players }: { open: OpenGame; players: Players }): ReactNode {
  const text = useText(tableViewText);
  const common = useText(commonText);
  const sheet = useText(sheetText);
  const seats = useSeats(state.roster, players);
  const names = shortNames(seats);
  const { seating, totals, dealer, rules, deals } = state.position;
  const last = countedDeals(state).at(-1);
  const playing = state.status === "playing";
  const href = `/game/?id=${game.id}`;
  useKeepAwake();
  const widest = Math.max(2.3, ...totals.map((total) => points(total).length));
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
        actions={actions}
      />
      <main className="flex flex-1 flex-col gap-[1.5vmin]">
        <Headline state={state} seats={seats} />
        <ul
          className={clsx(
            "grid flex-1 auto-rows-fr gap-[1.5vmin] portrait:grid-cols-2",
            seats.length > 4 ? "landscape:grid-cols-3" : "landscape:auto-cols-fr landscape:grid-flow-col",
          )}
        >
          {seating.map((place) => {
            const gain = last ? at(last.points, place) : 0;
            return (
              <li
                key={place}
                style={{
                  backgroundImage: `linear-gradient(${playerColour(at(seats, place).colour)} 1.2vmin, transparent 0)`,
                }}
                className="[container-type:size] flex min-h-[72px] flex-col items-center justify-center card pt-[1.2vmin] text-center"
              >
                <p className="flex items-center gap-[0.2em] text-[min(14cqw,19cqh)] leading-tight font-bold wrap-anywhere">
                  {names[place]} {leadersOf(totals).includes(place) && <Mark name="leads" />}
                </p>
                <p className="display leading-none" style={{ fontSize: `min(${145 / widest}cqw, 56cqh)` }}>
                  {points(at(totals, place))}
                </p>
                <p className="flex min-h-[1.4em] items-center gap-[0.3em] text-[min(11cqw,15cqh)] leading-none text-muted">
                  {gain !== 0 && signed(gain)}
                  {last && marksOf(last, place).map((name) => <Mark key={name} name={name} />)}{" "}
                  {playing && place === dealer && (
                    <b className="rounded-full bg-gold-wash px-[0.5em] py-[0.15em] text-ink">{sheet.dealer}</b>
                  )}
                </p>
              </li>
            );
          })}
        </ul>
        <Announcer state={state} seats={seats} />
      </main>
      <Celebration state={state} seats={seats} />
    </div>
  );
}

export function TableScreen(): ReactNode {
  const common = useText(commonText);
  const text = useText(tableViewText);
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
      {(open, players) => <Scoreboard key={open.game.id} open={open} players={players} />}
    </FoundGame>
  );
}
