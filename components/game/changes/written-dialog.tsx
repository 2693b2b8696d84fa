import { type ReactNode, useState } from "react";
import { checkedPoints, PointsFields, type TypedPoints } from "@/components/scores/points-fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { type Position, scoringCards, valueOfCards, type WrittenDeal } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { sum } from "@/lib/lists";
import { useTable } from "../table";
import { changeText } from "./messages";

interface WrittenDialogProps {
  position: Position;
  points: number[];
  action: string;
  problem?: ReactNode;
  onSave: (deal: WrittenDeal) => void;
}

export function WrittenDialog({
  position: { rules, seating },
  points,
  onSave,
  ...dialog
}: WrittenDialogProps): ReactNode {
  const text = useText(changeText);
  const { seats, close } = useTable();
  const [typed, setTyped] = useState<TypedPoints>(points.map((value) => value || null));
  const written = checkedPoints(typed);
  return (
    <FormDialog
      onClose={close}
      title={text.written}
      help={text.writtenHelp}
      onSubmit={() => written && onSave({ written })}
      {...dialog}
    >
      <PointsFields names={seats.map((seat) => seat.name)} order={seating} values={typed} onChange={setTyped} />
      <p aria-live="polite" className="min-h-5 px-1 text-sm font-medium">
        {written && text.writtenSum(sum(written), valueOfCards(rules, scoringCards(rules)))}
      </p>
    </FormDialog>
  );
}
