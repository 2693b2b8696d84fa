import {
  BookOpen,
  CalendarDays,
  Diff,
  FastForward,
  Flag,
  Monitor,
  NotebookPen,
  PenLine,
  RefreshCw,
  RotateCcw,
  Share2,
  SlidersHorizontal,
  Trash2,
  UserPlus,
  Users,
} from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { problemText } from "@/components/ui/problem-messages";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { setDeleted } from "@/lib/commands/game";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { isBegun, isRowLine } from "@/lib/protocol";
import { useGame, useSaveGame } from "../game-context";
import { gameText } from "../messages";
import { UndoButtons } from "../undo-buttons";
import { changeText } from "./messages";

export function GameMenu(): ReactNode {
  const common = useText(commonText);
  const words = useText(gameText);
  const text = useText(changeText);
  const problems = useText(problemText);
  const router = useRouter();
  const { game, state, seats, show, close } = useGame();
  const { act, problem } = useSaveGame();
  const deleting = useSave();
  const settled = state.branches.length === 0;
  const playing = settled && state.status === "playing";
  const begun = !settled || isBegun(state);
  // Totals that went on to a new table would count in two games.
  const mayGoOn = settled && state.status !== "continued";

  async function bringBack(): Promise<void> {
    const restored = await setDeleted(game.id, false);
    if (!restored.ok) showToast({ text: problems.save(restored.error) });
  }

  function deleteGame(): void {
    deleting.save(
      () => setDeleted(game.id, true),
      () => {
        showToast({ text: text.removed, action: { label: common.undo, run: () => void bringBack() } });
        router.replace("/");
      },
    );
  }

  return (
    <Dialog title={words.menu} onClose={close} footer={problem || deleting.problem}>
      {settled && <UndoButtons then={close} />}
      <Menu>
        <MenuItem icon={BookOpen} label={text.ourRules} onClick={() => show({ name: "summary" })} />
        {settled && <MenuItem icon={Users} label={text.playersAndSeats} onClick={() => show({ name: "seats" })} />}
        {begun && <MenuItem icon={Share2} label={text.share} onClick={() => show({ name: "share" })} />}
        {playing && <MenuItem icon={Monitor} label={text.tableView} href={`/table/?id=${game.id}`} />}
      </Menu>
      {playing && (
        <Menu>
          <MenuItem icon={Diff} label={text.adjust} onClick={() => show({ name: "adjust" })} />
          <MenuItem
            icon={PenLine}
            label={text.written}
            onClick={() => show({ name: "written", points: seats.map(() => 0) })}
          />
          <MenuItem icon={RefreshCw} label={text.turn} onClick={() => show({ name: "turn" })} />
          <MenuItem
            icon={SlidersHorizontal}
            label={text.changeRules}
            hint={text.changeRulesHint}
            onClick={() => show({ name: "rules" })}
          />
          {!state.lines.some(isRowLine) && (
            <MenuItem icon={NotebookPen} label={text.paper} onClick={() => show({ name: "paper" })} />
          )}
          {begun && <MenuItem icon={UserPlus} label={text.newTable} href={`/new/?from=${game.id}`} />}
        </Menu>
      )}
      <Menu>
        {playing && <MenuItem icon={Flag} label={text.stop} onClick={() => show({ name: "stop" })} />}
        {mayGoOn && state.position.over && (
          <MenuItem
            icon={FastForward}
            label={text.playOn}
            hint={text.playOnHint}
            onClick={() => show({ name: "play-on" })}
          />
        )}
        {mayGoOn && state.ending && !state.position.over && (
          <MenuItem icon={RotateCcw} label={words.reopen} onClick={() => act({ type: "reopen" }, close)} />
        )}
        <MenuItem icon={CalendarDays} label={text.date} onClick={() => show({ name: "date" })} />
        {begun && <MenuItem icon={Trash2} danger label={text.remove} onClick={deleteGame} />}
      </Menu>
    </Dialog>
  );
}
