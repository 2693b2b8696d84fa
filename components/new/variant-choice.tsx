import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { draftOf, rulesOf, withPreset } from "@/components/features/house-rules/draft";
import { type VariantChange, VariantNotice } from "@/components/features/house-rules/variant-notice";
import { CardMark } from "@/components/scores/art/cards";
import { usualRules, variantText } from "@/components/scores/rules/rules-messages";
import { Segmented } from "@/components/ui/choice";
import { type Card, PRESET_KEYS, type PresetKey, presetSeats, type Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import { newGameText } from "./messages";

interface VariantChoiceProps {
  rules: Rules;
  /** How many would play, if the variant had room for them all. */
  present: number;
  /** The names of those that it has no room for. */
  sittingOut: string[];
  onChange: (rules: Rules) => void;
}

export function VariantChoice({ rules, present, sittingOut, onChange }: VariantChoiceProps): ReactNode {
  const common = useText(commonText);
  const text = useText(newGameText);
  const variants = useText(variantText);
  const [change, setChange] = useState<VariantChange | null>(null);
  const usual = usualRules(rules.preset);
  const offered = PRESET_KEYS.filter((key) => key === rules.preset || presetSeats(key, present));
  const justChanged = change && sameJson(rulesOf(change.after), rules) ? change : null;

  function choose(preset: PresetKey): void {
    const before = draftOf(rules);
    const after = withPreset(before, preset, present);
    setChange({ before, after });
    onChange(rulesOf(after));
  }

  return (
    <div>
      <p
        aria-live="polite"
        className={clsx(
          "px-1 pb-[2px] text-[0.8125rem]/tight text-muted",
          rules.preset === "classic" && "in-data-full:sr-only",
        )}
      >
        <b className="font-semibold">{common.preset[rules.preset]}:</b>{" "}
        {variants[rules.preset]({ ...rules, target: rules.target || usual.target })}{" "}
        {sittingOut.length > 0 && text.sittingOut(sittingOut)}
      </p>
      <Segmented
        hideLabel
        label={text.variant}
        options={offered.map((value) => ({
          value,
          label: (
            <span className={clsx("text-[0.8125rem]", offered.length > 3 && "max-[385px]:w-min")}>
              {{ ...common.preset, ...text.shortVariant }[value]}
            </span>
          ),
        }))}
        value={rules.preset}
        onChange={choose}
      />
      <div role="status" className="not-empty:pt-1">
        {justChanged && <VariantNotice change={justChanged} onUndo={() => onChange(rulesOf(justChanged.before))} />}
      </div>
    </div>
  );
}

const SPARE_CARDS: Card[] = ["2D", "2C"];

/** Three players need one card out of the deck, and tables differ on which. */
export function SpareCardChoice({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }): ReactNode {
  const text = useText(newGameText);
  const spare = SPARE_CARDS.find((card) => sameJson(rules.removed, [card]));
  if (rules.players !== 3 || !spare) return null;
  return (
    <div className="flex-[1_1_12rem]">
      <Segmented
        inline
        label={text.takeOut}
        options={SPARE_CARDS.map((value) => ({ value, label: <CardMark card={value} /> }))}
        value={spare}
        onChange={(card) => onChange({ ...rules, removed: [card] })}
      />
    </div>
  );
}
