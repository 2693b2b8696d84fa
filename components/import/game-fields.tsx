import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { tellRules } from "@/components/house-rules/tell-rules";
import { Select, TextField } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { onDemand } from "@/components/ui/on-demand";
import type { Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { importText } from "@/lib/i18n/import";
import { summaryText } from "@/lib/i18n/rules-summary";
import { useText } from "@/lib/i18n/use-text";
import { type GameStatus, isDate } from "@/lib/protocol";

const HouseRulesDialog = onDemand(() =>
  import("@/components/house-rules/house-rules-dialog").then((module) => module.HouseRulesDialog),
);

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function RulesField({ label, value, onChange }: FieldProps<Rules>): ReactNode {
  const common = useText(commonText);
  const summary = useText(summaryText);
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
          hint={tellRules(value, "end", summary)}
          onClick={() => setEditing(true)}
        />
      </Menu>
      <Suspense>
        {editing && <HouseRulesDialog rules={value} onSave={save} onClose={() => setEditing(false)} />}
      </Suspense>
    </>
  );
}

/** A half-typed date stays in the field, and the last whole one holds. */
export function DateField({ label, value, onChange }: FieldProps<string>): ReactNode {
  const [halfTyped, setHalfTyped] = useState<string | null>(null);
  return (
    <TextField
      type="date"
      label={label}
      value={halfTyped ?? value}
      onBlur={() => setHalfTyped(null)}
      onChange={(date) => {
        setHalfTyped(isDate(date) ? null : date);
        if (isDate(date)) onChange(date);
      }}
    />
  );
}

export function ShortField(field: FieldProps<GameStatus>): ReactNode {
  const text = useText(importText);
  const statuses = new Set(["finished", "abandoned", "playing", field.value] as const);
  return <Select {...field} options={[...statuses].map((value) => ({ value, label: text.shortAs[value] }))} />;
}
