import clsx from "clsx";
import { type ReactNode, useId } from "react";

interface Option<T> {
  value: T;
  label: ReactNode;
  /** A line of explanation, shown by `RadioList`. */
  hint?: ReactNode;
  disabled?: boolean;
}

interface ChoiceProps<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  /** Puts the label beside the options, where there is room. */
  inline?: boolean;
}

export const LABEL = "block px-1 pb-1 text-sm font-semibold text-muted";

interface RadiosProps<T> extends ChoiceProps<T> {
  classes: { list: string; option: string; input: string };
  content: (option: Option<T>) => ReactNode;
}

function Radios<T>({
  label,
  options,
  value,
  onChange,
  hideLabel,
  inline,
  classes,
  content,
}: RadiosProps<T>): ReactNode {
  const name = useId();
  return (
    <fieldset className={clsx("min-w-0", inline && "flex flex-wrap items-center gap-x-1 *:last:grow")}>
      {/* A floated legend is laid out like any other child. */}
      <legend className={hideLabel ? "sr-only" : clsx(LABEL, inline && "float-left pb-0!")}>{label}</legend>
      <div className={classes.list}>
        {options.map((option, index) => (
          <label
            key={index}
            data-checked={option.value === value || undefined}
            className={clsx("flex cursor-pointer items-center", option.disabled && "opacity-45", classes.option)}
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
              className={classes.input}
            />
            {content(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

const SEGMENTS = {
  list: "flex flex-wrap rounded-card bg-well",
  option:
    "relative min-h-[44px] min-w-[44px] flex-auto justify-center gap-1 rounded-card border-[3px] border-transparent bg-clip-padding px-[8px] max-[340px]:px-[3px] text-center text-[0.9375rem] leading-tight font-semibold wrap-anywhere text-muted data-checked:bg-card data-checked:text-ink data-checked:inset-ring data-checked:inset-ring-edge has-focus-visible:outline-3",
  input: "absolute -inset-[3px] size-[calc(100%+6px)] cursor-pointer opacity-0",
};

/** A few short options side by side. They wrap when there is no room. */
export function Segmented<T>(props: ChoiceProps<T>): ReactNode {
  return <Radios {...props} classes={SEGMENTS} content={(option) => option.label} />;
}

const ROWS = {
  list: "card divide-y divide-line",
  option: "min-h-[48px] gap-[12px] px-[14px] py-2",
  input: "size-[20px] shrink-0 accent-primary",
};

/** Options that need a line each. */
export function RadioList<T>(props: ChoiceProps<T>): ReactNode {
  return <Radios {...props} classes={ROWS} content={({ label, hint }) => <Described label={label} hint={hint} />} />;
}

/** A line in bold with a quieter one under it. */
export function Described({ label, hint }: { label: ReactNode; hint?: ReactNode }): ReactNode {
  return (
    <span className="min-w-0 flex-1 text-left leading-snug">
      <span className="block font-semibold">{label}</span>
      {hint && <span className="block text-sm font-normal text-muted"> {hint}</span>}
    </span>
  );
}

interface SwitchProps {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps): ReactNode {
  return (
    <label className="flex min-h-[48px] cursor-pointer items-center gap-[12px] card px-[14px] py-2">
      <Described label={label} hint={hint} />
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className={clsx(
          "h-[28px] w-[48px] shrink-0 cursor-pointer appearance-none rounded-full bg-edge bg-[radial-gradient(circle,white_10px,transparent_11px)] bg-size-[28px_28px] bg-left bg-no-repeat transition-[background-position]",
          "checked:bg-primary checked:bg-right forced-colors:appearance-auto",
        )}
      />
    </label>
  );
}
