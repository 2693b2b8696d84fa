import { Ban, Trash2, Trophy } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Dialog, FormDialog } from "@/components/ui/dialog";
import { NumberField } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { problemText } from "@/components/ui/problem-messages";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { dropIfEmpty, setDeleted } from "@/lib/commands/game";
import { inRange, RANGES, seatedTotals, winnersOf } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { type Action, isBegun } from "@/lib/protocol";
import { ok, type Result } from "@/lib/result";
import type { SaveError } from "@/lib/storage/queries/games";
import { useGame, useSaveGame } from "../game-context";
import { changeText } from "./messages";
import { Outcome } from "./outcome";

const ROUND_TARGET = 50;

/** Moves whichever ends the game has, the target and the number of deals, beyond where it stands. */
export function PlayOnDialog(): ReactNode {
  const text = useText(changeText);
  const problems = useText(problemText);
  const { state, close } = useGame();
  const { act, problem } = useSaveGame();
  const { rules, deals } = state.position;
  const highest = Math.max(...seatedTotals(state.position), 0);
  const targets = { ...RANGES.target, min: highest + 1 };
  const lengths = { ...RANGES.maxDeals, min: deals + 1 };
  const [target, setTarget] = useState(
    rules.target && Math.max(rules.target, (Math.floor(highest / ROUND_TARGET) + 1) * ROUND_TARGET),
  );
  const [maxDeals, setMaxDeals] = useState(
    rules.maxDeals && (rules.maxDeals > deals ? rules.maxDeals : deals + rules.players),
  );
  const badTarget = rules.target !== null && !inRange(target ?? NaN, targets);
  const badLength = rules.maxDeals !== null && !inRange(maxDeals ?? NaN, lengths);

  const action: Action | null =
    badTarget || badLength ? null : { type: "rules", rules: { ...rules, target, maxDeals } };

  return (
    <FormDialog
      onClose={close}
      title={text.playOn}
      action={text.playOn}
      problem={problem}
      onSubmit={() => action && act(action, close)}
    >
      {rules.target !== null && (
        <NumberField
          label={text.newTarget}
          value={target}
          onChange={setTarget}
          error={badTarget ? problems.badNumber(targets) : null}
        />
      )}
      {rules.maxDeals !== null && (
        <NumberField
          label={text.newDeals}
          value={maxDeals}
          onChange={setMaxDeals}
          error={badLength ? problems.badNumber(lengths) : null}
        />
      )}
      {action && <Outcome action={action} />}
    </FormDialog>
  );
}

export function DeleteItem(): ReactNode {
  const common = useText(commonText);
  const text = useText(changeText);
  const problems = useText(problemText);
  const router = useRouter();
  const { game, share } = useGame();
  const { save, problem } = useSave();

  async function remove(): Promise<Result<"stop" | "leave" | "stay" | null, SaveError>> {
    if (share && !share.group) return (await import("@/lib/commands/sharing/live-table")).deleteAtTable(game.id);
    const deleted = await setDeleted(game.id, true);
    return deleted.ok ? ok(null) : deleted;
  }

  async function bringBack(): Promise<void> {
    const restored = await setDeleted(game.id, false);
    if (!restored.ok) showToast({ text: problems.save(restored.error) });
  }

  function deleteGame(): void {
    save(remove, (atTable) => {
      const words = atTable ? text.removedAtTable[atTable] : text.removed;
      showToast({ text: words, action: { label: common.undo, run: () => void bringBack() } });
      router.replace("/");
    });
  }

  return (
    <>
      <MenuItem icon={Trash2} danger label={text.remove} onClick={deleteGame} />
      {problem}
    </>
  );
}

export function StopDialog(): ReactNode {
  const common = useText(commonText);
  const text = useText(changeText);
  const router = useRouter();
  const { game, state, seats, close } = useGame();
  const { act, problem } = useSaveGame();
  const dropping = useSave();
  const begun = isBegun(state);
  const { rules, totals, seating } = state.position;
  const winners = common.wins(winnersOf(rules, totals, seating).map((place) => at(seats, place).name));

  function drop(): void {
    dropping.save(
      () => dropIfEmpty(game.id),
      () => router.replace("/"),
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
            <DeleteItem />
          </>
        ) : (
          <MenuItem icon={Trash2} danger label={text.drop} onClick={drop} />
        )}
      </Menu>
    </Dialog>
  );
}
