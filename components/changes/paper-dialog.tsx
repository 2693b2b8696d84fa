import { type ReactNode, useState } from "react";
import { useAct, useTable } from "@/components/game/table";
import { NumberField } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { checkedPoints, PointsFields, type TypedPoints } from "@/components/ui/points-fields";
import { inRange, MAX_DEALS, neighbour } from "@/lib/hearts";
import { changeText } from "@/lib/i18n/changes";
import { problemText } from "@/lib/i18n/problems";
import { useText } from "@/lib/i18n/use-text";
import type { Action } from "@/lib/protocol";
import { Outcome } from "./outcome";
import { SeatChoice } from "./seat-choice";

const DEALS = { min: 1, max: MAX_DEALS };

export function PaperDialog(): ReactNode {
  const text = useText(changeText);
  const problems = useText(problemText);
  const { game, state, seats, close } = useTable();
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
      onClose={close}
      title={text.paper}
      help={text.paperHelp}

      problem={problem}
      onSubmit={() => action && act(action, close)}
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
