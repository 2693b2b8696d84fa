import { type ReactNode, useState } from "react";
import { checkedPoints, PointsFields, type TypedPoints } from "@/components/scores/points-fields";
import { NumberField, TextField } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { problemText } from "@/components/ui/problem-messages";
import { type Adjustment, RANGES } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { isLonger, MAX_NOTE } from "@/lib/protocol";
import { useTable } from "../table";
import { changeText } from "./messages";
import { Outcome } from "./outcome";
import { SeatChoice } from "./seat-choice";

interface AdjustmentDialogProps {
  /** The adjustment to correct. It may hold points for several players, from an imported sheet. */
  replacing?: { target: string; row: Adjustment };
  problem: ReactNode;
  onSave: (row: Adjustment) => void;
}

export function AdjustmentDialog({ replacing, problem, onSave }: AdjustmentDialogProps): ReactNode {
  const text = useText(changeText);
  const problems = useText(problemText);
  const { state, seats, close } = useTable();
  const [who, setWho] = useState(state.position.seating[0] ?? 0);
  const [amount, setAmount] = useState<number | null>(null);
  const [typed, setTyped] = useState<TypedPoints>(replacing?.row.adjust.map((value) => value || null) ?? []);
  const [note, setNote] = useState(replacing?.row.note ?? "");
  const [tried, setTried] = useState(false);

  const adjust = checkedPoints(replacing ? typed : seats.map((_, place) => (place === who ? amount : 0)));
  const noteError = isLonger(note.trim(), MAX_NOTE) ? problems.noteTooLong(MAX_NOTE) : null;
  const blank = !replacing && !amount;
  const row = adjust && !blank && !noteError ? { adjust, ...(note.trim() && { note: note.trim() }) } : null;

  return (
    <FormDialog
      onClose={close}
      title={text.adjust}
      help={text.adjustHelp}
      problem={problem}
      onSubmit={() => (row ? onSave(row) : setTried(true))}
    >
      {replacing ? (
        <PointsFields
          names={seats.map((seat) => seat.name)}
          order={state.position.seating}
          values={typed}
          onChange={setTyped}
        />
      ) : (
        <>
          <SeatChoice label={text.who} value={who} onChange={setWho} />
          <NumberField
            signed
            label={text.points}
            value={amount}
            onChange={setAmount}
            error={adjust ? (tried && blank ? text.noPoints : null) : problems.badNumber(RANGES.points)}
          />
        </>
      )}
      <TextField label={text.note} placeholder={text.noteExample} value={note} onChange={setNote} error={noteError} />
      <Outcome
        action={
          replacing
            ? { type: "correct", target: replacing.target, row: row ?? replacing.row }
            : { type: "record", row: row ?? { adjust: seats.map(() => 0) } }
        }
      />
    </FormDialog>
  );
}
