import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Segmented } from "@/components/ui/choice";
import { NumberField } from "@/components/ui/fields";
import { makeRules, type MoonRule, type Rules } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { newGameText } from "./messages";
import { SpareCardChoice } from "./variant-choice";

const USUAL_MOONS: MoonRule[] = ["add", "subtract", "choose"];

interface QuickRulesProps {
  rules: Rules;
  /** Names the moon without explaining it, which saves a line. */
  brief: boolean;
  targetError: string | null;
  onChange: (rules: Rules) => void;
  /** Stands beside the target. */
  children: ReactNode;
}

/** The rules that every table has to agree on. */
export function QuickRules({ rules, brief, targetError, onChange, children }: QuickRulesProps): ReactNode {
  const text = useText(newGameText);
  const [typing, setTyping] = useState(false);

  const usual = makeRules(rules.preset, rules.players).target;
  const targets = usual === null ? [] : [usual, usual / 2];
  const other = typing || !targets.some((target) => target === rules.target);

  return (
    <>
      <div className="flex flex-wrap items-end gap-[6px] *:first:flex-[3_1_14.5rem]">
        <Segmented
          inline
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
            hideLabel
            label={text.otherTarget}
            className="flex-[1_1_5rem]"
            value={rules.target}
            error={targetError}
            onChange={(target) => {
              setTyping(true);
              onChange({ ...rules, target });
            }}
          />
        )}
        {children}
        <SpareCardChoice rules={rules} onChange={onChange} />
      </div>
      <div>
        {!brief && (
          <p className="px-1 pb-[2px] text-[0.8125rem]/tight text-muted">
            <b className="font-semibold">{text.moonWord}:</b> {text.moonMeans}
          </p>
        )}
        <Segmented
          inline={brief}
          hideLabel={!brief}
          label={brief ? text.moonWord : text.moonRule}
          options={[...new Set([...USUAL_MOONS, rules.moon])].map((moon) => ({
            value: moon,
            label: (
              <span className={clsx("text-[0.8125rem]", brief && "max-w-[5em]")}>
                {text.moon(moon, rules.moonValue)}
              </span>
            ),
          }))}
          value={rules.moon}
          onChange={(moon) => onChange({ ...rules, moon })}
        />
      </div>
    </>
  );
}
