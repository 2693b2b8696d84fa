import { type ReactNode, useState } from "react";
import { useAct, useTable } from "@/components/game/table";
import { NumberField } from "@/components/ui/fields";
import { checkedPoints, PointsFields, type TypedPoints } from "@/components/ui/points-fields";
import { inRange, MAX_DEALS, neighbour } from "@/lib/hearts";
import { changeText } from "@/lib/i18n/changes";
import { commonText } from "@/lib/i18n/common";
import { problemText } from "@/lib/i18n/problems";
import { useText } from "@/lib/i18n/use-text";
import type { Action } from "@/lib/protocol";
import { FormDialog } from "./form-dialog";
import { Outcome } from "./outcome";
import { SeatChoice } from "./seat-choice";

const DEALS = { min: 1, max: MAX_DEALS };

export function PaperDialog(): ReactNode {
  const common = useText(commonText);
  const text = useText(changeText);
  const problems = useText(problemText);
  const { game, state, seats, show } = useTable();
  const { act, problem } = useAct();
  const { seating } = state.position;
  const [typed, setTyped] = useState<TypedPoints>(state.position.totals.map((total) => total || null));
  const [next, setNext] = useState<number | null>(state.position.deals + 1);
  const [chosenDealer, chooseDealer] = useState<number | null>(null);

  const totals = checkedPoints(typed);
  const deals = next !== null && inRange(next, DEALS) ? next - 1 : null;
  const dealer = chosenDealer ?? neighbour(seating, game.firstDealer, deals ?? 0);
  const action: Action | null = totals && deals !== null ? { type: "carry", totals, deals, dealer } : null;

  return (
    <FormDialog
      title={text.paper}
      help={text.paperHelp}
      saveLabel={common.save}
      problem={problem}
      onSave={() => action && act(action, () => show(null))}
    >
      <PointsFields names={seats.map((seat) => seat.name)} order={seating} values={typed} onChange={setTyped} />
      <NumberField
        label={text.nextDeal}
        value={next}
        onChange={setNext}
        error={deals === null ? problems.badNumber(DEALS) : null}
      />
      <SeatChoice label={text.nextDealer} value={dealer} onChange={chooseDealer} />
      {action && <Outcome action={action} />}
    </FormDialog>
  );
}
