import type { ReactNode } from "react";

export function Progress({ label, percent }: { label: string; percent: number }): ReactNode {
  return (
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
  );
}
