import type { ReactNode } from "react";

export function Progress({ label, done, total }: { label: string; done: number; total: number }): ReactNode {
  const percent = total > 0 ? Math.round((100 * done) / total) : 0;
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={percent} className="flex flex-col gap-2 px-1 py-2">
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
