import { type ReactNode, useState } from "react";
import { RadioList } from "@/components/ui/choice";
import { TextField } from "@/components/ui/fields";
import { PARTNERSHIPS } from "@/lib/hearts";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { tidyName } from "@/lib/names";
import type { OptionsProps } from "./draft";
import { houseRulesText } from "./messages";

export function PartnerOptions({ rules, change }: OptionsProps): ReactNode {
  const text = useText(houseRulesText);
  return (
    <RadioList
      label={text.partnersRule}
      options={[
        { value: null, label: text.alone },
        ...PARTNERSHIPS.map((value) => ({ value, label: text.partners[value], hint: text.partnersHint[value] })),
      ]}
      value={rules.partners ?? null}
      onChange={(partners) => change({ partners })}
    />
  );
}

/** With a decimal point or a decimal comma. Null when empty or 0, and NaN when it is no number. */
function amountIn(typed: string): number | null {
  const plain = typed.replace(/\s/g, "").replace(",", ".");
  // In "1,000" the comma is no decimal one, and the stake must not become 1.
  return /^\d*(\.\d{0,2})?$/.test(plain) ? Number(`0${plain}`) || null : NaN;
}

export function StakeOptions({ rules: { stake = null, stakeUnit }, change }: OptionsProps): ReactNode {
  const language = useLanguage();
  const text = houseRulesText[language];
  const [amount, setAmount] = useState("");
  const [unit, setUnit] = useState("");
  const stored = stake ? stake.toLocaleString(language, { useGrouping: false }) : "";
  return (
    <>
      <div className="flex flex-wrap items-end gap-2 *:flex-[1_1_7.5rem]">
        <TextField
          label={text.stake}
          inputMode="decimal"
          placeholder={text.noStake}
          value={Object.is(amountIn(amount), stake) ? amount : stored}
          onChange={(typed) => {
            setAmount(typed);
            change({ stake: amountIn(typed) });
          }}
        />
        <TextField
          label={text.stakeUnit}
          autoCapitalize="none"
          placeholder={text.unitExample}
          value={tidyName(unit) === (stakeUnit ?? "") ? unit : (stakeUnit ?? "")}
          onChange={(typed) => {
            setUnit(typed);
            change({ stakeUnit: tidyName(typed) || null });
          }}
        />
      </div>
      <p className="help">{text.stakeHint}</p>
    </>
  );
}
