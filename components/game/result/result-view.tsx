import clsx from "clsx";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import { Standings } from "@/components/scores/standings";
import { Button } from "@/components/ui/button";
import { optional } from "@/components/ui/on-demand";
import { SuitIcon } from "@/components/ui/suit";
import { useSave } from "@/components/ui/use-save";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { newId } from "@/lib/platform/ids";
import { lastPlayedAt, minutesPlayed, newGame, nextSetup, ONE_EVENING } from "@/lib/protocol";
import { addGame } from "@/lib/storage/games";
import { gameText } from "../messages";
import { useAct, useTable } from "../table";
import { useLanding } from "../use-landing";
import { BackupNudge } from "./backup-nudge";
import { ContinuationLink } from "./continuation-link";

const Tonight = optional(async () => (await import("./tonight")).Tonight);

/** Long enough for the second half of a double tap on Save, which would land on these buttons. */
const SETTLING = 450;
const MAIN_BUTTON = { look: "primary", size: "large", className: "basis-full! flat:basis-40!" } as const;

export function ResultView({ onSheet }: { onSheet: (() => void) | null }): ReactNode {
  const common = useText(commonText);
  const text = useText(gameText);
  const table = useTable();
  const { game, state, seats, players, show } = table;
  const { save, problem } = useSave();
  const reopening = useAct();
  const [nextId] = useState(newId);
  const [justPlayed] = useState(() => Date.now() - lastPlayedAt(game) < ONE_EVENING);
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING);
    return () => clearTimeout(timer);
  }, []);

  useLanding(state.head);

  const finished = state.status === "finished";
  const headline = finished
    ? common.wins(state.winners.map((place) => at(seats, place).name))
    : state.status === "abandoned"
      ? text.abandoned
      : text.continued;
  const minutes = minutesPlayed(table);

  function playAgain(): void {
    const next = newGame({ ...nextSetup(table), id: nextId, eveningId: newId(), now: Date.now() });
    // The page is already loaded, so the next game opens without asking any server.
    save(
      () => addGame(next, []),
      () => history.pushState(null, "", `?id=${nextId}`),
    );
  }

  return (
    <>
      <div
        role="group"
        aria-label={text.resultView}
        tabIndex={0}
        className="relative flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto pb-2 *:shrink-0 short:gap-2"
      >
        <div className="mt-auto flex flex-col items-center text-center">
          <SuitIcon
            suit="S"
            className={clsx("size-[48px] short:size-[28px]", finished ? "animate-moonrise text-gilt" : "text-edge")}
          />
          <h2
            tabIndex={-1}
            data-landing
            className={clsx(
              "max-w-full display leading-tight outline-none",
              headline.length > 22 ? "text-2xl" : "text-4xl short:text-3xl",
            )}
          >
            {headline}
          </h2>
          <p className="text-sm text-muted">
            {[common.preset[game.rules.preset], common.deals(state.deals), minutes && text.minutes(minutes)]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </div>
        <Standings state={state} seats={seats} />
        <div className="mb-auto flex min-h-10 flex-col gap-2 short:gap-0">
          <Suspense>
            <Tonight game={game} players={players} />
          </Suspense>
          {justPlayed && <BackupNudge />}
        </div>
      </div>
      <div className={clsx("flex flex-wrap gap-[6px] *:flex-[1_1_7.5rem]", !settled && "pointer-events-none")}>
        <div className="basis-full! empty:hidden">{problem || reopening.problem}</div>
        {state.status === "continued" ? (
          <ContinuationLink {...MAIN_BUTTON} />
        ) : (
          <Button onClick={playAgain} {...MAIN_BUTTON}>
            {text.playAgain}
          </Button>
        )}
        {onSheet && <Button onClick={onSheet}>{text.sheetView}</Button>}
        {finished && <Button onClick={() => show({ name: "share" })}>{text.share}</Button>}
        {state.status === "abandoned" && (
          <Button onClick={() => reopening.act({ type: "reopen" })}>{text.reopen}</Button>
        )}
      </div>
    </>
  );
}
