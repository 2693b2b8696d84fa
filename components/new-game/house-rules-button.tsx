import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { Button } from "@/components/ui/button";
import { onDemand } from "@/components/ui/on-demand";
import type { Rules } from "@/lib/hearts";
import { newGameText } from "@/lib/i18n/new-game";
import { useText } from "@/lib/i18n/use-text";

const HouseRulesDialog = onDemand(
  async () => (await import("@/components/house-rules/house-rules-dialog")).HouseRulesDialog,
);

/** The one door to the variants and every other option. */
export function HouseRulesButton({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }): ReactNode {
  const text = useText(newGameText);
  const [editing, setEditing] = useState(false);
  return (
    <>
      <Button icon={SlidersHorizontal} className="px-[10px]! text-sm!" onClick={() => setEditing(true)}>
        {text.houseRules}
      </Button>
      <Suspense>
        {editing && (
          <HouseRulesDialog
            rules={rules}
            onClose={() => setEditing(false)}
            onSave={(next) => {
              setEditing(false);
              onChange(next);
            }}
          />
        )}
      </Suspense>
    </>
  );
}
