import type { ReactNode } from "react";

interface ToggleProps<T> {
  label: string;
  /** `name` is what is read aloud, where the word on the button is too short to stand alone. */
  options: readonly { value: T; label: string; name?: string }[];
  value: T | null;
  onChange: (value: T) => void;
}

/** Buttons side by side that choose what the screen shows. */
export function Toggle<T>({ label, options, value, onChange }: ToggleProps<T>): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex shrink-0 rounded-card bg-well">
      {options.map((option, index) => (
        <button
          key={index}
          type="button"
          aria-label={option.name}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="min-h-[44px] min-w-[52px] rounded-card border-[3px] border-transparent bg-clip-padding px-[9px] text-sm font-semibold text-muted aria-pressed:bg-card aria-pressed:text-ink aria-pressed:inset-ring aria-pressed:inset-ring-edge/60 max-[360px]:px-[5px]"
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
