import clsx from "clsx";
import { Eraser, type LucideIcon } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useText } from "@/lib/i18n/use-text";
import { type EntryView, useSteady } from "./entry-view";
import { entryText } from "./messages";

interface SideButtonProps {
  icon: LucideIcon;
  label: string;
  /** Also called while it is dimmed, so that it can say why. */
  onClick: () => void;
  dimmed?: boolean;
}

export const SideButton = memo(function SideButton({ icon: Icon, label, onClick, dimmed }: SideButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={dimmed}
      onClick={onClick}
      className="flex min-h-[48px] w-[66px] shrink-0 flex-col items-center justify-center gap-[2px] rounded-xl text-[11px] leading-none font-medium text-muted hover:text-ink aria-disabled:opacity-40"
    >
      <Icon className="size-[20px]" />
      {label}
    </button>
  );
});

interface SaveBarProps extends Pick<EntryView, "onTap"> {
  label: string;
  /** Null once the deal is whole. */
  missing: string | null;
  side: ReactNode;
  empty: boolean;
  onSave: () => void;
}

/** The save button says what is missing for as long as the deal cannot have happened. */
export function SaveBar({ label, missing, side, empty, onSave, onTap }: SaveBarProps): ReactNode {
  const text = useText(entryText);
  const onClear = useSteady(() => onTap({ type: "clear" }));
  const whole = missing === null;
  return (
    <div className="mt-[5px] flex gap-[4px]">
      {side}
      <button
        type="button"
        aria-label={whole ? undefined : `${label}: ${missing}`}
        aria-disabled={!whole}
        data-waits={whole || undefined}
        onClick={onSave}
        className={clsx(
          "min-h-[52px] min-w-0 flex-1 rounded-card px-[8px] leading-tight font-semibold text-balance select-none short:min-h-[48px]",
          whole ? "bg-primary text-[1.0625rem] text-white active:brightness-90" : "bg-well text-[0.8125rem] text-muted",
        )}
      >
        {missing ?? label}
      </button>
      <SideButton icon={Eraser} label={text.clear} dimmed={empty} onClick={onClear} />
    </div>
  );
}
