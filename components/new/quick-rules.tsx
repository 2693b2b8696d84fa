import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LazyHouseRulesDialog } from "@/components/dialogs/house-rules/lazy-dialog";
import { Button } from "@/components/ui/button";
import { Segmented } from "@/components/ui/choice";
import { NumberField } from "@/components/ui/fields";
import { makeRules, type MoonRule, type Rules } from "@/lib/hearts";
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

const USUAL_MOONS: MoonRule[] = ["add", "subtract", "choose"];

interface QuickRulesProps {
  rules: Rules;
  targetError: string | null;
  onChange: (rules: Rules) => void;
}

/** The two rules that every table has to agree on. */
export function QuickRules({ rules, targetError, onChange }: QuickRulesProps): ReactNode {
  const text = useText(newGameText);
  const [typing, setTyping] = useState(false);

  const usual = makeRules(rules.preset, rules.players).target;
  const targets = usual === null ? [] : [usual, usual / 2];
  const other = typing || !targets.some((target) => target === rules.target);

  return (
    <>
      <div className="flex flex-wrap items-start gap-2 *:first:flex-[3_1_11rem]">
        <Segmented
          label={text.target}
          options={[
            ...targets.map((target) => ({ value: target, label: String(target) })),
            { value: null, label: text.other },
          ]}
          value={other ? null : rules.target}
          onChange={(target) => {
            setTyping(target === null);
            if (target !== null) onChange({ ...rules, target });
          }}
        />
        {other && (
          <NumberField
            label={text.otherTarget}
            className="flex-[1_1_6rem]"
            value={rules.target}
            error={targetError}
            onChange={(target) => {
              setTyping(true);
              onChange({ ...rules, target });
            }}
          />
        )}
      </div>
      <Segmented
        label={text.moonRule}
        options={[...new Set([...USUAL_MOONS, rules.moon])].map((moon) => ({
          value: moon,
          label: <span className="text-[0.8125rem]">{text.moon(moon, rules.moonValue)}</span>,
        }))}
        value={rules.moon}
        onChange={(moon) => onChange({ ...rules, moon })}
      />
    </>
  );
}
