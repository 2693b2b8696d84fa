import clsx from "clsx";
import { Eraser, type LucideIcon } from "lucide-react";
import { memo, type ReactNode } from "react";
import { isEmpty } from "@/lib/entry";
import { useText } from "@/lib/i18n/use-text";
import { type EntryView, useSteady } from "./entry-view";
import { entryText } from "./messages";

export interface SideAction {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

const SideButton = memo(function SideButton({ icon: Icon, label, onClick, disabled }: SideAction): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      className="flex min-h-[48px] w-[66px] shrink-0 flex-col items-center justify-center gap-[2px] rounded-xl text-[11px] leading-none font-medium text-muted hover:text-ink aria-disabled:opacity-40"
    >
      <Icon className="size-[20px]" />
      {label}
    </button>
  );
});

interface SaveBarProps extends EntryView {
  label: string;
  side: SideAction;
  onSave: () => void;
}

/** The save button says what is missing for as long as the deal cannot have happened. */
export function SaveBar({ draft, reading, onTap, label, side, onSave }: SaveBarProps): ReactNode {
  const text = useText(entryText);
  const { whole, moon, heartsMissing, cardsMissing } = reading;
  const onSide = useSteady(side.onClick);
  const onClear = useSteady(() => onTap({ type: "clear" }));
  const missing =
    heartsMissing < 0
      ? text.tooMany(-heartsMissing)
      : moon
        ? text.chooseMoon
        : text.toPlace(heartsMissing || null, cardsMissing);
  return (
    <div className="mt-[5px] flex gap-[4px]">
      <SideButton {...side} onClick={onSide} />
      <button
        type="button"
        aria-label={whole ? undefined : `${label}: ${missing}`}
        aria-disabled={!whole}
        onClick={onSave}
        className={clsx(
          "min-h-[52px] min-w-0 flex-1 rounded-card px-[8px] leading-tight font-semibold text-balance select-none short:min-h-[48px]",
          whole ? "bg-primary text-[1.0625rem] text-white active:brightness-90" : "bg-well text-[0.8125rem] text-muted",
        )}
      >
        {whole ? label : missing}
      </button>
      <SideButton icon={Eraser} label={text.clear} disabled={isEmpty(draft)} onClick={onClear} />
    </div>
  );
}
