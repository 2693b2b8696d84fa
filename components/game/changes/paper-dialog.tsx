import { type ReactNode, useState } from "react";
import { checkedPoints, PointsFields, type TypedPoints } from "@/components/scores/points-fields";
import { NumberField } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { problemText } from "@/components/ui/problem-messages";
import { inRange, MAX_DEALS, neighbour } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import type { Action } from "@/lib/protocol";
import { useAct, useTable } from "../table";
import { changeText } from "./messages";
import { Outcome } from "./outcome";
import { SeatChoice } from "./seat-choice";

const DEALS = { min: 1, max: MAX_DEALS };

export function PaperDialog(): ReactNode {
  const text = useText(changeText);
  const problems = useText(problemText);
  const { game, state, seats, close } = useTable();
  const { act, problem } = useAct();
  const { seating } = state.position;
  const carried = state.lines.find((line) => line.type === "carry");
  const [typed, setTyped] = useState<TypedPoints>(seats.map((_, place) => carried?.totals[place] || null));
  const [next, setNext] = useState<number | null>((carried?.deals ?? 0) + 1);
  const [chosenDealer, chooseDealer] = useState(carried?.dealer ?? null);

  const totals = checkedPoints(typed);
  const deals = next !== null && inRange(next, DEALS) ? next - 1 : null;
  const dealer = chosenDealer ?? neighbour(seating, game.firstDealer, deals ?? 0);
  const action: Action | null = totals && deals !== null ? { type: "carry", totals, deals, dealer } : null;

  const blank = !carried && deals === 0 && totals?.every((total) => total === 0);

  return (
    <FormDialog
      onClose={close}
      title={carried ? text.carriedTotals : text.paper}
      help={carried ? undefined : text.paperHelp}
      problem={problem}
      onSubmit={() => (blank ? close() : action && act(action, close))}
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
