import { SlidersHorizontal } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Segmented } from "@/components/ui/choice";
import { NumberField } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { makeRules, type MoonRule, optionsOf, type Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { newGameText } from "@/lib/i18n/new-game";
import { useText } from "@/lib/i18n/use-text";

const HouseRulesDialog = lazy(async () => ({
  default: (await import("@/components/house-rules/house-rules-dialog")).HouseRulesDialog,
}));

const USUAL_MOONS: MoonRule[] = ["add", "subtract", "choose"];

interface QuickRulesProps {
  rules: Rules;
  targetError: string | null;
  onChange: (rules: Rules) => void;
}

/** The two rules that every table has to agree on, and the door to all the others. */
export function QuickRules({ rules, targetError, onChange }: QuickRulesProps): ReactNode {
  const common = useText(commonText);
  const text = useText(newGameText);
  const [typing, setTyping] = useState(false);
  const [editing, setEditing] = useState(false);
  const usual = makeRules(rules.preset, rules.players).target;
  const targets = usual === null ? [] : [usual, usual / 2];
  const other = typing || !targets.some((target) => target === rules.target);
  const ownRules = Object.keys(optionsOf(rules)).filter((key) => key !== "target" && key !== "moon").length;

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
      <Menu>
        <MenuItem
          icon={SlidersHorizontal}
          label={text.houseRules}
          hint={[common.preset[rules.preset], ownRules > 0 && text.changes(ownRules)].filter(Boolean).join(" · ")}
          onClick={() => setEditing(true)}
        />
      </Menu>
      <Suspense>
        {editing && (
          <HouseRulesDialog
            rules={rules}
            onClose={() => setEditing(false)}
            onSave={(next) => {
              setEditing(false);
              setTyping(false);
              onChange(next);
            }}
          />
        )}
      </Suspense>
    </>
  );
}
