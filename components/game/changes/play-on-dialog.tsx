import { type ReactNode, useState } from "react";
import { NumberField } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { problemText } from "@/components/ui/problem-messages";
import { inRange, RANGES } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import type { Action } from "@/lib/protocol";
import { useAct, useTable } from "../table";
import { changeText } from "./messages";
import { Outcome } from "./outcome";

const ROUND_TARGET = 50;

/** Moves whichever ends the game has, the target and the number of deals, beyond where it stands. */
export function PlayOnDialog(): ReactNode {
  const text = useText(changeText);
  const problems = useText(problemText);
  const { state, close } = useTable();
  const { act, problem } = useAct();
  const { rules, totals, deals } = state.position;
  const highest = Math.max(...totals, 0);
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
