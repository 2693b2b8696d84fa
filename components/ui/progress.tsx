import type { ReactNode } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { Button } from "./button";

interface ProgressProps {
  label: string;
  percent: number;
  onCancel?: () => void;
}

export function Progress({ label, percent, onCancel }: ProgressProps): ReactNode {
  const common = useText(commonText);
  return (
    <>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={Math.round(percent)}
        className="flex flex-col gap-2 px-1 py-2"
      >
        <span className="text-sm text-muted">{label}</span>
        <span className="h-2 overflow-hidden rounded-full border border-transparent bg-well">
          <span
            className="block h-full rounded-full bg-primary forced-colors:bg-[Highlight]"
            style={{ width: `${percent}%` }}
          />
        </span>
      </div>
      {onCancel && (
        // At 100 a job is committing, and can no longer be stopped.
        <Button className="self-center" disabled={percent === 100} onClick={onCancel}>
          {common.cancel}
        </Button>
      )}
    </>
  );
}
