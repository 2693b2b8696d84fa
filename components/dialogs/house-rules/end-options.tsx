import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/choice";
import { NumberField } from "@/components/ui/fields";
import { EXACT_TARGETS, TIE_RULES } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import type { OptionsProps } from "./draft";
import { houseRulesText } from "./messages";

export function EndOptions({ rules, change }: OptionsProps): ReactNode {
  const text = useText(houseRulesText);
  return (
    <>
      <div className="flex flex-wrap items-end gap-2 *:flex-[1_1_7.5rem]">
        <NumberField
          label={text.target}
          placeholder={text.noTarget}
          value={rules.target}
          onChange={(target) => change({ target })}
        />
        <NumberField
          label={text.maxDeals}
          placeholder={text.noLimit}
          value={rules.maxDeals}
          onChange={(maxDeals) => change({ maxDeals })}
        />
      </div>
      <Segmented
        label={text.exactTarget}
        options={EXACT_TARGETS.map((value) => ({ value, label: text.exact[value], disabled: rules.target === null }))}
        value={rules.exactTarget}
        onChange={(exactTarget) => change({ exactTarget })}
      />
      <Segmented
        label={text.ties}
        options={TIE_RULES.map((value) => ({ value, label: text.tie[value] }))}
        value={rules.ties}
        onChange={(ties) => change({ ties })}
      />
    </>
  );
}
