import { type ReactNode, useMemo, useState } from "react";
import { useSeats } from "@/components/scores/seats";
import { Dialog, FormDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { showToast } from "@/components/ui/toast";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { fillWithResult } from "@/lib/commands/add-result";
import { useText } from "@/lib/i18n/use-text";
import type { OpenGame } from "@/lib/protocol";
import type { Players } from "@/lib/records";
import { gameQuery } from "@/lib/storage/queries/games";
import { resultText } from "./messages";
import { useOutcome, usePad } from "./use-pad";

interface FillProps {
  gameId: string;
  onClose: () => void;
}

function FillResultForm({
  game,
  state,
  players,
  onClose,
}: OpenGame & Pick<FillProps, "onClose"> & { players: Players }): ReactNode {
  const text = useText(resultText);
  const outcomeOf = useOutcome();
  const { save, problem } = useSave();
  const [isBegun, setBegun] = useState(false);
  const seats = useSeats(state.roster, players).map((seat, key) => ({ ...seat, key }));
  const pad = usePad({ rules: state.position.rules, seats });

  function submit(): void {
    const scores = pad.check();
    if (!scores) return;
    save(
      () => fillWithResult(game.id, scores),
      (filled) => {
        if (!filled) return setBegun(true);
        onClose();
        showToast({ text: outcomeOf(filled, players) });
      },
    );
  }

  return (
    <FormDialog
      title={text.title}
      action={pad.action}
      problem={problem || (isBegun && <Notice tone="error">{text.begun}</Notice>) || pad.problem}
      unsaved={pad.isTyped}
      onSubmit={submit}
      onClose={onClose}
    >
      {pad.fields}
    </FormDialog>
  );
}

/** The players and the rules are the game's own. */
export function FillResultDialog({ gameId, onClose }: FillProps): ReactNode {
  const { title } = useText(resultText);
  const problems = useText(problemText);
  const live = useLive(useMemo(() => gameQuery(gameId), [gameId]));
  const game = live?.ok ? live.value.game : live;
  if (live?.ok && game?.ok) return <FillResultForm {...game.value} players={live.value.players} onClose={onClose} />;
  return (
    game?.ok === false && (
      <Dialog title={title} onClose={onClose}>
        <Notice tone="error">{problems.save(game.error)}</Notice>
      </Dialog>
    )
  );
}
