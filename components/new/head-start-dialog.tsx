import { type ReactNode, useState } from "react";
import { FormDialog } from "@/components/ui/dialog";
import { NumberField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { inRange, RANGES } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { replaceAt } from "@/lib/lists";
import { newGameText } from "./messages";

const HEAD_STARTS = { min: 0, max: RANGES.target.max };

interface HeadStartDialogProps {
  names: string[];
  headStarts: number[];
  onSave: (headStarts: number[]) => void;
  onClose: () => void;
}

export function HeadStartDialog({ names, headStarts, onSave, onClose }: HeadStartDialogProps): ReactNode {
  const text = useText(newGameText);
  const problems = useText(problemText);
  const [typed, setTyped] = useState(headStarts.map((points) => points || null));
  const fits = (points: number | null): boolean => inRange(points ?? 0, HEAD_STARTS);
  return (
    <FormDialog
      title={text.headStart}
      help={text.headStartHelp}
      onSubmit={() => typed.every(fits) && onSave(typed.map((points) => points ?? 0))}
      onClose={onClose}
    >
      <div className="grid two-abreast items-end gap-x-3 gap-y-2">
        {names.map((name, seat) => (
          <NumberField
            key={seat}
            label={name}
            placeholder="0"
            value={typed[seat] ?? null}
            error={fits(typed[seat] ?? null) ? null : problems.badNumber(HEAD_STARTS)}
            onChange={(points) => setTyped(replaceAt(typed, seat, points))}
          />
        ))}
      </div>
    </FormDialog>
  );
}
