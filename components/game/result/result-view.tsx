import { type ReactNode, useState } from "react";
import { Standings } from "@/components/scores/standings";
import { Button, LinkButton } from "@/components/ui/button";
import { optional } from "@/components/ui/on-demand";
import { useSave, withGameCommands } from "@/components/ui/use-save";
import { useText } from "@/lib/i18n/use-text";
import { isFuture, isThisEvening } from "@/lib/platform/clock";
import { lastBackup } from "@/lib/platform/settings";
import { lastPlayedAt } from "@/lib/protocol";
import { useGame, useRefocus, useSaveGame } from "../game-context";
import { gameText } from "../messages";
import { ResultBanner } from "./result-banner";
import { Tonight } from "./tonight";

const BackupLine = optional(async () => (await import("./backup-line")).BackupLine);
const GroupBackupLine = optional(async () => (await import("./group-backup-line")).GroupBackupLine);

/** One quiet line under a result, unless this evening has had its backup. */
function BackupNudge(): ReactNode {
  const { game } = useGame();
  const [due] = useState(() => {
    const last = lastBackup.get();
    return last === null || isFuture(last) || !isThisEvening(last);
  });
  if (!due) return null;
  return (
    <div className="min-h-[44px] print:hidden">{game.groupId ? <GroupBackupLine game={game} /> : <BackupLine />}</div>
  );
}

const ContinuationLink = optional(async () => (await import("./continuation-link")).ContinuationLink);

const KeepButton = optional(async () => (await import("@/components/features/live/keep-button")).KeepButton);

const GameStakes = optional(async () => (await import("@/components/scores/stakes")).GameStakes);

const GameNews = optional(async () => (await import("@/components/features/history/game-news")).GameNews);

const LatestGameLink = optional(async () => (await import("../live/live-table")).LatestGameLink);

const WayOn = optional(async () => (await import("@/components/features/rounds/at-table")).WayOn);

const MAIN_BUTTON = { look: "primary", size: "large", className: "basis-full! flat:basis-40!" } as const;

export function ResultView({ onSheet }: { onSheet: (() => void) | null }): ReactNode {
  const text = useText(gameText);
  const { game, state, seats, share, show } = useGame();
  const { save, problem } = useSave();
  const reopening = useSaveGame();
  const [justPlayed] = useState(() => isThisEvening(lastPlayedAt(game)));

  useRefocus(state.head);

  const finished = state.status === "finished";

  function openNextGame(): void {
    // The page is already loaded, so the next game opens without asking any server.
    save(
      () => withGameCommands(({ playAgain }) => playAgain({ game, state })),
      (next) => history.pushState(null, "", `?id=${next.game.id}`),
    );
  }

  const playOn = (
    <div className="flex basis-full! flex-wrap gap-[6px] flat:basis-72!">
      <Button onClick={openNextGame} {...MAIN_BUTTON} className="flex-[3_1_7.5rem]">
        {text.playAgain}
      </Button>
      {!game.visiting && (
        <LinkButton href={`/tonight/?after=${game.id}`} className="flex-[1_1_7.5rem] flex-col gap-0!">
          {text.nextGame} <span className="text-xs font-normal text-muted">{text.otherPlayers}</span>
        </LinkButton>
      )}
    </div>
  );

  return (
    <>
      <div
        role="group"
        aria-label={text.resultView}
        tabIndex={0}
        className="relative flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto pb-2 *:shrink-0"
      >
        <ResultBanner />
        <Standings state={state} seats={seats} />
        {finished && justPlayed && !game.visiting && <GameNews game={game} />}
        {state.position.rules.stake && <GameStakes state={state} seats={seats} />}
        <div className="-my-1 flex flex-col">
          {!game.visiting && <Tonight game={game} />}
          {justPlayed && !game.visiting && <BackupNudge />}
        </div>
      </div>
      <div className="flex flex-wrap gap-[6px] *:flex-[1_1_7.5rem]">
        <div className="basis-full! empty:hidden">{problem || reopening.problem}</div>
        {game.visiting && share && (
          <div className="grid basis-full! gap-[6px]">
            <KeepButton game={game} state={state} share={share} />
          </div>
        )}
        {state.status === "continued" ? (
          <ContinuationLink {...MAIN_BUTTON} />
        ) : game.drawn ? (
          <WayOn game={game}>{!share?.watching && playOn}</WayOn>
        ) : share?.watching ? (
          <LatestGameLink {...MAIN_BUTTON} />
        ) : (
          playOn
        )}
        {onSheet && <Button onClick={onSheet}>{text.sheetView}</Button>}
        {finished && <Button onClick={() => show({ name: "share" })}>{text.share}</Button>}
        {state.status === "abandoned" && !share?.watching && (
          <Button onClick={() => reopening.act({ type: "reopen" })}>{text.reopen}</Button>
        )}
      </div>
    </>
  );
}
