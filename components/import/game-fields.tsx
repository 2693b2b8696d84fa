import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LazyHouseRulesDialog } from "@/components/features/house-rules/lazy-dialog";
import { rulesInWords } from "@/components/scores/rules/rules-in-words";
import { rulesText } from "@/components/scores/rules/rules-messages";
import { Button } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { isDate } from "@/lib/dates";
import type { Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { dayName } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { today } from "@/lib/platform/clock";
import type { GameStatus } from "@/lib/protocol";
import { importText } from "./messages";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function RulesField({ label, value, onChange }: FieldProps<Rules>): ReactNode {
  const common = useText(commonText);
  const summary = useText(rulesText);
  const [editing, setEditing] = useState(false);

  function save(rules: Rules): void {
    setEditing(false);
    onChange(rules);
  }

  return (
    <>
      <Menu>
        <MenuItem
          icon={SlidersHorizontal}
          label={`${label}: ${common.preset[value.preset]}`}
          hint={rulesInWords(value, "end", summary)}
          onClick={() => setEditing(true)}
        />
      </Menu>
      {editing && <LazyHouseRulesDialog rules={value} fixedTable onSave={save} onClose={() => setEditing(false)} />}
    </>
  );
}

/** A date that is half typed or in the future stays in the field, and the last good one holds. */
export function DateField({ label, value, onChange }: FieldProps<string | null>): ReactNode {
  const language = useLanguage();
  const text = useText(importText);
  const [refused, setRefused] = useState<string | null>(null);

  function type(date: string): void {
    const good = isDate(date) && date <= today();
    setRefused(good ? null : date);
    if (good) onChange(date);
  }

  return (
    <div className="flex flex-wrap items-end gap-2">
      <TextField
        type="date"
        className="flex-[1_1_9rem]"
        label={label}
        value={refused ?? value ?? ""}
        error={refused !== null && isDate(refused) ? text.future : null}
        onBlur={() => setRefused(null)}
        onChange={type}
      />
      <Button disabled={value === null} onClick={() => onChange(null)}>
        {dayName(language, null)}
      </Button>
    </div>
  );
}

export function ShortField(field: FieldProps<GameStatus>): ReactNode {
  const text = useText(importText);
  const statuses = new Set(["finished", "abandoned", "playing", field.value] as const);
  return <Select {...field} options={[...statuses].map((value) => ({ value, label: text.shortAs[value] }))} />;
}
