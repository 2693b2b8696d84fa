import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { buttonClass } from "./button";
import { LABEL } from "./choice";

type FileInputProps = { onFile: (file: File) => void } & Pick<ComponentProps<"input">, "ref" | "hidden">;

/**
 * Lies unseen over the positioned label around it, so that a file can be dropped there too. It has no `accept`:
 * iOS greys out files whose type it does not know, and a chat app may have renamed them.
 */
export function FileInput({ onFile, ...rest }: FileInputProps): ReactNode {
  return (
    <input
      type="file"
      className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
      onChange={({ target }) => {
        const file = target.files?.[0];
        if (file) onFile(file);
        // Or the same file could not be chosen again.
        target.value = "";
      }}
      {...rest}
    />
  );
}

// Under 16 px, iOS zooms in on a field that gets the focus.
export const INPUT =
  "block min-h-[44px] w-full min-w-0 rounded-xl border border-edge bg-card px-[12px] py-1.5 text-base placeholder:text-muted aria-invalid:border-2 aria-invalid:border-heart";

interface FieldProps {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  error?: string | null;
  className?: string;
}

interface Wiring {
  id: string;
  "aria-invalid"?: true;
  "aria-describedby"?: string;
}

function Field({
  label,
  hideLabel,
  error,
  className,
  children,
}: FieldProps & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={clsx("min-w-0", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : LABEL}>
        {label}
      </label>
      {children(error ? { id, "aria-invalid": true, "aria-describedby": `${id}-error` } : { id })}
      {error && (
        <p id={`${id}-error`} role="alert" className="px-1 pt-1 text-sm font-medium text-heart">
          {error}
        </p>
      )}
    </div>
  );
}

type TextProps<Tag extends "input" | "textarea"> = FieldProps &
  Omit<ComponentProps<Tag>, "onChange"> & { value: string; onChange: (value: string) => void };

export function TextField({ label, hideLabel, error, className, onChange, ...rest }: TextProps<"input">): ReactNode {
  return (
    <Field {...{ label, hideLabel, error, className }}>
      {(wiring) => (
        <input
          autoComplete="off"
          className={INPUT}
          onChange={(event) => onChange(event.target.value)}
          {...wiring}
          {...rest}
        />
      )}
    </Field>
  );
}

export function TextArea({ label, hideLabel, error, className, onChange, ...rest }: TextProps<"textarea">): ReactNode {
  return (
    <Field {...{ label, hideLabel, error, className }}>
      {(wiring) => (
        <textarea rows={3} className={INPUT} onChange={(event) => onChange(event.target.value)} {...wiring} {...rest} />
      )}
    </Field>
  );
}

interface SelectProps<T> extends FieldProps {
  options: readonly { value: T; label: string }[];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T extends string | number>({ options, value, onChange, ...field }: SelectProps<T>): ReactNode {
  return (
    <Field {...field}>
      {(wiring) => (
        <select
          className={clsx(INPUT, "h-[max(44px,2.25rem)] chevron truncate")}
          value={value}
          onChange={(event) => onChange(options[event.target.selectedIndex]?.value ?? value)}
          {...wiring}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface NumberProps extends FieldProps {
  /** Null when empty, and NaN when the text is no whole number. */
  value: number | null;
  onChange: (value: number | null) => void;
  /** Adds a minus button: the iOS number keyboard has no such key. */
  signed?: boolean;
  placeholder?: string;
}

function wholeNumber(typed: string): number | null {
  const plain = typed.replace(/\s/g, "").replace(/^[−–]/, "-");
  if (plain === "" || plain === "-") return null;
  return /^[-+]?\d+$/.test(plain) ? Number(plain) + 0 : NaN;
}

export function NumberField({ value, onChange, signed, placeholder, ...field }: NumberProps): ReactNode {
  const text = useText(commonText);
  const [typed, setTyped] = useState("");
  const shown = Object.is(wholeNumber(typed), value) ? typed : String(value ?? "");
  const negative = /^\s*[-−–]/.test(shown);

  function type(next: string): void {
    setTyped(next);
    onChange(wholeNumber(next));
  }

  return (
    <Field {...field}>
      {(wiring) => (
        <div className="flex gap-[6px]">
          {signed && (
            <button
              type="button"
              aria-label={text.minus(field.label)}
              aria-pressed={negative}
              onClick={() => type(negative ? shown.trim().slice(1) : `-${shown.replace("+", "")}`)}
              className={buttonClass({
                className: "w-[44px] shrink-0 px-0! aria-pressed:bg-ink aria-pressed:text-paper",
              })}
            >
              −
            </button>
          )}
          <input
            inputMode="numeric"
            autoComplete="off"
            placeholder={placeholder}
            className={clsx(INPUT, "tabular-nums")}
            value={shown}
            onChange={(event) => type(event.target.value)}
            {...wiring}
          />
        </div>
      )}
    </Field>
  );
}
