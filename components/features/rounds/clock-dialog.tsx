import { type ReactNode, useState } from "react";
import * as z from "zod/mini";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { NumberField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { useSave } from "@/components/ui/use-save";
import { setClock } from "@/lib/commands/game-clock";
import { inRange } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { localValue } from "@/lib/platform/local-value";
import { nightText } from "./messages";

const MINUTES = { min: 1, max: 240 };
const lastMinutes = localValue("clock-minutes", z.int(), 45);

interface ClockDialogProps {
  /** The ids of a round's games, or of one. */
  games: readonly string[];
  running: boolean;
  onClose: () => void;
}

export function ClockDialog({ games, running, onClose }: ClockDialogProps): ReactNode {
  const text = useText(nightText);
  const problems = useText(problemText);
  const { save, problem } = useSave();
  const [minutes, setMinutes] = useState<number | null>(lastMinutes.get);
  const valid = minutes !== null && inRange(minutes, MINUTES);

  function start(): void {
    if (!valid) return;
    lastMinutes.set(minutes);
    save(() => setClock(games, minutes), onClose);
  }

  return (
    <FormDialog
      title={text.clock}
      help={text.clockHelp}
      action={text.startClock}
      problem={problem}
      onSubmit={start}
      onClose={onClose}
    >
      <NumberField
        label={text.minutes}
        value={minutes}
        onChange={setMinutes}
        error={valid ? null : problems.badNumber(MINUTES)}
      />
      {running && <Button onClick={() => save(() => setClock(games, null), onClose)}>{text.stopClock}</Button>}
    </FormDialog>
  );
}
