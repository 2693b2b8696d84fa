import { type ReactNode, useState } from "react";
import { Segmented } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/form-dialog";
import { cardText } from "@/lib/i18n/cards";
import { capitalised } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { useAct, useTable } from "../table";
import { changeText } from "./messages";
import { SeatChoice } from "./seat-choice";

/** For when the table has strayed from the cycle. The cycle goes on from what is chosen. */
export function TurnDialog(): ReactNode {
  const text = useText(changeText);
  const cards = useText(cardText);
  const { state, close } = useTable();
  const { position } = state;
  const { act, problem } = useAct();
  const [dealer, setDealer] = useState(position.dealer);
  const [passStep, setPassStep] = useState(position.passStep);
  const passes = position.rules.passes.map((pass, step) => ({ value: step, label: capitalised(cards.pass[pass]) }));
  const unchanged = dealer === position.dealer && passStep === position.passStep;

  return (
    <FormDialog
      onClose={close}
      title={text.turn}

      problem={problem}
      onSubmit={() => (unchanged ? close() : act({ type: "turn", dealer, passStep }, close))}
    >
      <SeatChoice label={text.nextDealer} value={dealer} onChange={setDealer} />
      {passes.length > 1 && (
        <Segmented label={text.nextPass} options={passes} value={passStep} onChange={setPassStep} />
      )}
    </FormDialog>
  );
}
