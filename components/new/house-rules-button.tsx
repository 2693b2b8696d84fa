import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LazyHouseRulesDialog } from "@/components/dialogs/house-rules/lazy-dialog";
import { Button } from "@/components/ui/button";
import type { Rules } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { newGameText } from "./messages";

/** Opens the variants, and the options that the form has no room for. */
export function HouseRulesButton({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }): ReactNode {
  const text = useText(newGameText);
  const [editing, setEditing] = useState(false);
  return (
    <>
      <Button icon={SlidersHorizontal} className="px-[10px]! text-sm!" onClick={() => setEditing(true)}>
        {text.houseRules}
      </Button>
      {editing && (
        <LazyHouseRulesDialog
          rules={rules}
          onClose={() => setEditing(false)}
          onSave={(next) => {
            setEditing(false);
            onChange(next);
          }}
        />
      )}
    </>
  );
}
