import { type ReactNode, useMemo, useState } from "react";
import { useGroups } from "@/components/features/groups/group-picker";
import { AlreadyThere } from "@/components/features/repeats/already-there";
import { RadioList } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { moveGames } from "@/lib/commands/sharing/move-games";
import { groupOf } from "@/lib/format";
import { useText } from "@/lib/i18n/use-text";
import type { OpenGame } from "@/lib/protocol";
import { loadPlayers } from "@/lib/storage/queries/players";
import { groupText } from "./messages";
import { usePlayerMapping } from "./use-player-mapping";

/** Moves one game into a group, to another, or out of its own. */
export function MoveDialog({ game, state, onClose }: OpenGame & { onClose: () => void }): ReactNode {
  const text = useText(groupText);
  const groups = useGroups() ?? [];
  const players = useLive(loadPlayers);
  const { save, problem } = useSave();
  const [to, setTo] = useState(groupOf(game));
  const moves = to !== groupOf(game);
  const games = useMemo(() => (moves ? [state] : []), [moves, state]);
  const { mapping, question } = usePlayerMapping(games, players?.ok ? players.value : undefined, to);
  const own = groups.find(({ id }) => id === game.groupId);
  const options = [
    ...groups.filter(({ watching }) => !watching).map(({ id, name }) => ({ value: id, label: name })),
    { value: null, label: text.noGroup },
  ];
  return (
    <FormDialog
      title={text.moveTitle}
      action={text.move}
      problem={problem}
      onSubmit={() => (moves ? save(() => moveGames([game.id], to, mapping), onClose) : onClose())}
      onClose={onClose}
    >
      <RadioList label={text.belongsTo} options={options} value={to} onChange={setTo} />
      {moves && own && <Notice>{text.movedOut(own.name)}</Notice>}
      {moves && <AlreadyThere games={[game]} to={to} />}
      {question}
    </FormDialog>
  );
}
