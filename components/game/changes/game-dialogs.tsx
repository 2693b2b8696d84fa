import { type ReactNode, useEffect, useState } from "react";
import { useWatched } from "@/components/features/groups/group-picker";
import { LazyHouseRulesDialog } from "@/components/features/house-rules/lazy-dialog";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { onDemand } from "@/components/ui/on-demand";
import { pointsSoFar } from "@/lib/entry";
import { sidesAreSet } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import { useLiveDraft } from "../draft-context";
import { useEcho } from "../entry/use-echo";
import { type GameDialog, useGame, useSaveGame } from "../game-context";
import { DisputeDialog } from "./dispute-question";
import { PlayOnDialog, StopDialog } from "./ending-dialogs";
import { CorrectionsMenu, GameMenu } from "./game-menu";
import { LineDialog } from "./line-dialog";
import { changeText } from "./messages";
import { AdjustmentDialog, PaperDialog, WrittenDialog } from "./points-dialogs";
import { TurnDialog } from "./seat-dialogs";
import { SeatsDialog } from "./seats-dialog";

export { MergeNotices } from "./dispute-question";
export { ForkQuestion } from "./fork-question";

const RulesSummary = onDemand(async () => (await import("@/components/scores/rules/rules-in-words")).RulesSummary);
const TableHelp = onDemand(async () => (await import("../table-help")).TableHelp);
const ShareDialog = onDemand(async () => (await import("@/components/features/share/share-dialog")).ShareDialog);
const TableDialog = onDemand(async () => (await import("@/components/features/live/table-dialog")).TableDialog);
const WhichOneDialog = onDemand(async () => (await import("@/components/features/live/which-one")).WhichOneDialog);
const MoveDialog = onDemand(async () => (await import("@/components/features/groups/move-dialog")).MoveDialog);
const GameDateDialog = onDemand(
  async () => (await import("@/components/features/history/game-date-dialog")).GameDateDialog,
);

const ClockDialog = onDemand(async () => (await import("@/components/features/rounds/clock-dialog")).ClockDialog);

/** Those that change the game, which a watcher never gets: not by an address, nor if one was open before. */
const EDITORS = new Set<GameDialog["name"]>([
  "corrections",
  "line",
  "written",
  "adjust",
  "paper",
  "turn",
  "seats",
  "stop",
  "play-on",
  "rules",
  "group",
  "date",
  "clock",
]);

/** Every dialog of the game screen, loaded when the first is asked for. */
export function GameDialogs({ dialog }: { dialog: GameDialog }): ReactNode {
  const text = useText(changeText);
  const common = useText(commonText);
  const { game, state, seats, share, show, close } = useGame();
  const live = useLiveDraft();
  const { act, problem } = useSaveGame();
  const { rules } = state.position;
  // Someone who watches a group may still be asked to keep score at one of its tables.
  const watched = useWatched()(game);
  // Written points belong to the deal that was being played when their dialog opened, whatever another tab saves.
  const [placement] = useState(live.placement);
  const echo = useEcho(finishDeal);

  function finishDeal(): void {
    live.forget();
    close();
  }

  const barred = !!share?.watching && EDITORS.has(dialog.name);
  useEffect(() => {
    if (barred) close();
  }, [barred, close]);
  if (barred) return null;

  switch (dialog.name) {
    case "help":
      return <TableHelp />;
    case "menu":
      return <GameMenu />;
    case "corrections":
      return <CorrectionsMenu />;
    case "line":
      return dialog.line.dispute ? <DisputeDialog id={dialog.line.id} /> : <LineDialog line={dialog.line} />;
    case "written":
      return (
        <>
          <WrittenDialog
            position={live.position}
            points={dialog.points ?? pointsSoFar(live.position, live.draft)}
            action={text.saveWritten}
            problem={problem}
            onSave={(row) => echo.unlessEcho(row, () => act({ type: "record", row }, finishDeal, placement))}
          />
          {echo.question}
        </>
      );
    case "adjust":
      return (
        <AdjustmentDialog
          revoke={dialog.revoke}
          problem={problem}
          // After a revoke the cards are dealt again, so what was entered of that deal goes.
          onSave={(row) => act({ type: "record", row }, dialog.revoke ? finishDeal : close)}
        />
      );
    case "paper":
      return <PaperDialog />;
    case "clock":
      return <ClockDialog games={[game.id]} running={Boolean(game.timer?.endsAt)} onClose={close} />;
    case "turn":
      return <TurnDialog />;
    case "seats":
      return <SeatsDialog />;
    case "stop":
      return <StopDialog />;
    case "play-on":
      return <PlayOnDialog />;
    case "rules":
      return (
        <LazyHouseRulesDialog
          midGame
          groupId={watched ? null : game.groupId}
          fixedSides={sidesAreSet(state.position)}
          rules={rules}
          problem={problem}
          onClose={close}
          onSave={(next) => (sameJson(next, rules) ? close() : act({ type: "rules", rules: next }, close))}
        />
      );
    case "summary":
      return (
        <Dialog
          title={text.ourRules}
          onClose={close}
          footer={
            dialog.fromHelp ? (
              <Button onClick={() => show({ name: "help" })}>{common.back}</Button>
            ) : (
              state.status === "playing" &&
              !share?.watching &&
              state.branches.length === 0 && <Button onClick={() => show({ name: "rules" })}>{text.changeRules}</Button>
            )
          }
        >
          <div role="group" aria-label={text.ourRules} tabIndex={0}>
            <RulesSummary rules={rules} />
          </div>
        </Dialog>
      );
    case "share":
      return <ShareDialog open={{ game, state }} seats={seats} onClose={close} />;
    case "live":
      return (
        <TableDialog game={game} state={state} seats={seats} share={share?.group ? null : share} onClose={close} />
      );
    case "owner":
      return share?.group && <WhichOneDialog group={share.group} onClose={close} />;
    case "group":
      return <MoveDialog game={game} state={state} onClose={close} />;
    case "date":
      return <GameDateDialog game={game} onClose={close} />;
  }
}
