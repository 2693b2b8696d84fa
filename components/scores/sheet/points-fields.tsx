import type { ReactNode } from "react";
import { NumberField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { inRange, RANGES } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { replaceAt } from "@/lib/lists";

export type TypedPoints = readonly (number | null)[];

/** The points with blanks as 0, or null if any is no number that can be saved. */
export function checkedPoints(typed: TypedPoints): number[] | null {
  const points = typed.map((value) => value ?? 0);
  return points.every((value) => inRange(value, RANGES.points)) ? points : null;
}

interface PointsFieldsProps {
  names: readonly string[];
  /** The order to show them in, if not that of `names`. */
  order?: readonly number[];
  values: TypedPoints;
  onChange: (values: TypedPoints) => void;
}

/** A number for each player. */
export function PointsFields({
  names,
  order = names.map((_, index) => index),
  values,
  onChange,
}: PointsFieldsProps): ReactNode {
  const problems = useText(problemText);
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(8rem,100%),1fr))] items-end gap-x-3 gap-y-2 sm:grid-cols-2">
      {order.map((index) => (
        <NumberField
          key={index}
          signed
          label={names[index] ?? ""}
          placeholder="0"
          value={values[index] ?? null}
          error={checkedPoints([values[index] ?? null]) ? null : problems.badNumber(RANGES.points)}
          onChange={(value) => onChange(replaceAt(values, index, value))}
        />
      ))}
    </div>
  );
}
