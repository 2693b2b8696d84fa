import type { ReactNode } from "react";
import { RadioList, Switch } from "@/components/ui/choice";
import { NumberField } from "@/components/ui/fields";
import { MOON_RULES, penaltySum } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import type { OptionsProps } from "./draft";
import { houseRulesText } from "./messages";

export function MoonOptions({ rules, options, change }: OptionsProps): ReactNode {
  const text = useText(houseRulesText);
  return (
    <>
      <RadioList
        label={text.moonRule}
        options={MOON_RULES.map((value) => ({ value, label: text.moon[value], hint: text.moonHint[value] }))}
        value={rules.moon}
        onChange={(moon) => change(moon === "off" ? { moon, moonValue: undefined, sun: false } : { moon })}
      />
      {rules.moon !== "off" && (
        <>
          <NumberField
            label={text.moonValue}
            placeholder={text.sumOfCards(penaltySum(rules))}
            value={options.moonValue ?? null}
            onChange={(value) => change({ moonValue: value ?? undefined })}
          />
          <Switch label={text.sun} hint={text.sunHint} checked={rules.sun} onChange={(sun) => change({ sun })} />
        </>
      )}
    </>
  );
}
