import { Ban, Trash2, Trophy } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { useSave } from "@/components/ui/use-save";
import { dropIfEmpty } from "@/lib/commands/game";
import { lowestSeats } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { isBegun } from "@/lib/protocol";
import { storedDraft } from "@/lib/storage/drafts";
import { useAct, useGame } from "../game-context";
import { changeText } from "./messages";

export function StopDialog(): ReactNode {
  const common = useText(commonText);
  const text = useText(changeText);
  const router = useRouter();
  const { game, state, seats, close } = useGame();
  const { act, problem } = useAct();
  const dropping = useSave();
  const begun = isBegun(state);
  const winners = common.wins(lowestSeats(state.position.totals).map((place) => at(seats, place).name));

  function drop(): void {
    dropping.save(
      () => dropIfEmpty(game.id),
      () => {
        storedDraft(game.id).set(undefined);
        router.replace("/");
      },
    );
  }

  return (
    <Dialog title={text.stop} onClose={close} footer={problem || dropping.problem}>
      <p className="help">{begun ? text.canReopen : text.nothingPlayed}</p>
      <Menu>
        {begun ? (
          <>
            <MenuItem
              icon={Trophy}
              label={text.finish}
              hint={text.finishHint(winners)}
              onClick={() => act({ type: "end", how: "finished" }, close)}
            />
            <MenuItem
              icon={Ban}
              label={text.abandon}
              hint={text.abandonHint}
              onClick={() => act({ type: "end", how: "abandoned" }, close)}
            />
          </>
        ) : (
          <MenuItem icon={Trash2} danger label={text.drop} onClick={drop} />
        )}
      </Menu>
    </Dialog>
  );
}
