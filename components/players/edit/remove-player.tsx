import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, use, useState } from "react";
import { useAddresses } from "@/components/features/history/navigation";
import { LinkButton } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { type Removal, removePlayer, undoRemoval } from "@/lib/commands/players";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import type { GameSummary } from "@/lib/protocol";
import type { Player } from "@/lib/records";
import { playerEditText } from "./edit-messages";
import { LeagueContext } from "../use-league";

/** Offered only for a player with no games in the history. */
export function RemovePlayer({ player }: { player: Player }): ReactNode {
  const text = useText(playerEditText);
  const common = useText(commonText);
  const problems = useText(problemText);
  const router = useRouter();
  const to = useAddresses();
  const { save, problem } = useSave();
  const [refusal, setRefusal] = useState<GameSummary | null>(null);
  const counts = use(LeagueContext)?.gamesPlayed;
  if (!counts || counts.has(player.id)) return null;

  async function undo(ids: readonly string[]): Promise<void> {
    const undone = await undoRemoval(ids);
    if (!undone.ok) showToast({ text: `${problems.notSaved} ${problems.save(undone.error)}` });
  }

  function finish(removal: Removal): void {
    if ("game" in removal) return setRefusal(removal.game);
    router.replace(to.players());
    showToast({
      text: text.removed(player.name),
      action: { label: common.undo, run: () => void undo(removal.removed) },
    });
  }

  if (refusal?.shelf === "deleted") return <Notice tone="error">{text.inDeletedGame(player.name)}</Notice>;
  if (refusal) {
    return (
      <Notice tone="error" actions={<LinkButton href={to.game(refusal)}>{text.openGame}</LinkButton>}>
        {text.inGame(player.name)}
      </Notice>
    );
  }
  return (
    <>
      <Menu>
        <MenuItem
          icon={Trash2}
          danger
          label={text.remove}
          hint={text.removeHint}
          onClick={() => save(() => removePlayer(player.id), finish)}
        />
      </Menu>
      {problem}
    </>
  );
}
