import { type ReactNode, useState } from "react";
import { pooledSeats } from "@/components/scores/seats";
import { checkedPoints, PointsFields, type TypedPoints } from "@/components/scores/sheet/points-fields";
import { FormDialog } from "@/components/ui/dialog";
import { NumberField, TextField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { asEntered, pooledNumbers } from "@/lib/entry";
import {
  type Adjustment,
  dealSum,
  inRange,
  MAX_DEALS,
  neighbour,
  penaltySum,
  type Position,
  RANGES,
  type WrittenDeal,
} from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { sum } from "@/lib/lists";
import { isLonger, MAX_NOTE } from "@/lib/names";
import { type Action, isResultAlone, poolOf } from "@/lib/protocol";
import { useGame, useSaveGame } from "../game-context";
import { changeText } from "./messages";
import { Outcome } from "./outcome";
import { SeatChoice } from "./seat-dialogs";

interface AdjustmentDialogProps {
  /** The adjustment to correct. It may hold points for several players, from an imported sheet. */
  replacing?: { target: string; row: Adjustment; seating: number[] };
  /** Starts from the usual penalty for a revoke. */
  revoke?: boolean;
  problem: ReactNode;
  onSave: (row: Adjustment) => void;
}

export function AdjustmentDialog({ replacing, revoke, problem, onSave }: AdjustmentDialogProps): ReactNode {
  const text = useText(changeText);
  const problems = useText(problemText);
  const { state, seats, close } = useGame();
  const [who, setWho] = useState(state.position.seating[0] ?? 0);
  const [amount, setAmount] = useState(revoke ? penaltySum(state.position.rules) : null);
  const [typed, setTyped] = useState<TypedPoints>(replacing?.row.adjust.map((value) => value || null) ?? []);
  const [note, setNote] = useState(replacing?.row.note ?? (revoke ? text.noteExample : ""));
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
          order={[...new Set([...state.position.seating, ...replacing.seating])].filter((place) =>
            replacing.seating.includes(place),
          )}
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

const DEALS = { min: 1, max: MAX_DEALS };

export function PaperDialog(): ReactNode {
  const text = useText(changeText);
  const problems = useText(problemText);
  const { state, seats, close } = useGame();
  const { act, problem } = useSaveGame();
  const carried = state.lines.find((line) => line.type === "carry");
  const isResult = isResultAlone(state);
  const table = carried?.before ?? state.position;
  const { seating } = table;
  const [typed, setTyped] = useState<TypedPoints>(seats.map((_, place) => carried?.totals[place] || null));
  const [next, setNext] = useState<number | null>((carried?.deals ?? 0) + 1);
  const [chosenDealer, chooseDealer] = useState(carried?.dealer ?? null);

  // A pooled side's total is typed once, and is both partners'.
  const totals = checkedPoints(seats.map((_, place) => typed[Math.min(...poolOf(table, place))] ?? null));
  const deals = next !== null && inRange(next, DEALS) ? next - 1 : null;
  const dealer = chosenDealer ?? neighbour(seating, state.opening.dealer, deals ?? 0);
  const headStart = carried?.headStart && deals === 0 && totals?.every((total) => total <= 0);
  const action: Action | null =
    totals && deals !== null ? { type: "carry", totals, deals, dealer, ...(headStart && { headStart }) } : null;

  const blank = !carried && deals === 0 && totals?.every((total) => total === 0);

  return (
    <FormDialog
      onClose={close}
      title={
        isResult ? text.correctResult : carried?.headStart ? text.headStart : carried ? text.carriedTotals : text.paper
      }
      help={carried ? undefined : text.paperHelp}
      problem={problem}
      onSubmit={() => (blank ? close() : action && act(action, close))}
    >
      <PointsFields
        names={pooledSeats(table, seats).map((seat) => seat.name)}
        order={asEntered(table).seating}
        values={typed}
        onChange={setTyped}
      />
      {!isResult && (
        <>
          <NumberField
            label={text.nextDeal}
            value={next}
            onChange={setNext}
            error={deals === null ? problems.badNumber(DEALS) : null}
          />
          <SeatChoice label={text.nextDealer} among={seating} value={dealer} onChange={chooseDealer} />
        </>
      )}
      {action && <Outcome action={action} />}
    </FormDialog>
  );
}

interface WrittenDialogProps {
  position: Position;
  points: number[];
  action: string;
  problem?: ReactNode;
  /** Whether the points that it opens with would be lost on closing. */
  unsaved?: true;
  onSave: (deal: WrittenDeal) => void;
}

export function WrittenDialog({ position, points, onSave, ...dialog }: WrittenDialogProps): ReactNode {
  const text = useText(changeText);
  const { seats, close } = useGame();
  const [typed, setTyped] = useState<TypedPoints>(pooledNumbers(position, points).map((value) => value || null));
  const written = checkedPoints(typed);
  return (
    <FormDialog
      onClose={close}
      title={text.written}
      help={text.writtenHelp}
      onSubmit={() => written && onSave({ written })}
      {...dialog}
    >
      <PointsFields
        names={pooledSeats(position, seats).map((seat) => seat.name)}
        order={asEntered(position).seating}
        values={typed}
        onChange={setTyped}
      />
      <p aria-live="polite" className="min-h-5 px-1 text-sm font-medium">
        {written && text.writtenSum(sum(written), dealSum(position.rules))}
      </p>
    </FormDialog>
  );
}
