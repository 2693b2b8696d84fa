import { Monitor, Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { Scoreboard } from "@/components/scores/scoreboard";
import { ReadAloudSwitch } from "@/components/scores/speech/read-aloud";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { useText } from "@/lib/i18n/use-text";
import { useGame } from "../game-context";
import { gameText } from "../messages";
import { Submenu } from "./game-menu";
import { changeText } from "./messages";

/** The ways to let the whole table know the score. */
export function ScoreMenu(): ReactNode {
  const words = useText(gameText);
  const text = useText(changeText);
  const { game, state, seats, show } = useGame();
  return (
    <Submenu title={text.showScore}>
      <Menu>
        <MenuItem
          icon={Presentation}
          label={words.bigTotals}
          hint={text.bigTotalsHint}
          onClick={() => show({ name: "totals" })}
        />
        <MenuItem icon={Monitor} label={text.tableView} hint={text.tableViewHint} href={`/table/?id=${game.id}`} />
      </Menu>
      <ReadAloudSwitch state={state} seats={seats} />
    </Submenu>
  );
}

/** The totals over the whole screen. A tap anywhere puts them away. */
export function BigTotals(): ReactNode {
  const words = useText(gameText);
  const text = useText(changeText);
  const { state, seats, close } = useGame();
  const { deals, rules } = state.position;
  const title = [deals > 0 ? words.afterDeal(deals) : words.bigTotals, rules.target && text.toTarget(rules.target)];
  return (
    <Dialog title={title.filter(Boolean).join(" · ")} onClose={close} full>
      <div
        role="group"
        aria-label={words.bigTotals}
        tabIndex={0}
        onClick={close}
        className="flex grow flex-col gap-[1.5vmin] select-none"
      >
        <Scoreboard state={state} seats={seats} />
      </div>
    </Dialog>
  );
}
