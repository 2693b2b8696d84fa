import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { LABEL, Segmented, Switch } from "@/components/ui/choice";
import { Select } from "@/components/ui/fields";
import { type Pass, PASSES, RANGES, tableHasPass } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { capitalised } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { range, replaceAt } from "@/lib/lists";
import type { OptionsProps } from "./draft";
import { houseRulesText } from "./messages";

const PASS_COUNTS = range(RANGES.passCount.max + 1).slice(RANGES.passCount.min);

export function PassOptions({ rules, change }: OptionsProps): ReactNode {
  const text = useText(houseRulesText);
  const cards = useText(cardText);
  const { passes, players } = rules;
  const passing = passes.length !== 1 || passes[0] !== "hold";
  const possible = PASSES.filter((pass) => tableHasPass(pass, players));
  const unused = possible.find((pass) => !passes.includes(pass)) ?? "left";

  function optionsAt(current: Pass): { value: Pass; label: string }[] {
    return [...new Set([...possible, current])].map((value) => ({ value, label: capitalised(cards.pass[value]) }));
  }

  return (
    <>
      <Switch label={text.passing} checked={passing} onChange={(on) => change({ passes: on ? undefined : ["hold"] })} />
      {passing && (
        <>
          <fieldset className="grid min-w-0 grid-cols-1 gap-[6px]">
            <legend className={LABEL}>{text.cycle}</legend>
            {passes.map((pass, step) => (
              <div key={step} className="flex items-center gap-[4px]">
                <span aria-hidden className="min-w-[28px] shrink-0 text-center display">
                  {step + 1}
                </span>
                <Select
                  label={text.step(step + 1)}
                  hideLabel
                  className="flex-1"
                  options={optionsAt(pass)}
                  value={pass}
                  onChange={(next) => change({ passes: replaceAt(passes, step, next) })}
                />
                <IconButton
                  icon={X}
                  label={text.removeStep(step + 1)}
                  disabled={passes.length === 1}
                  onClick={() => change({ passes: passes.filter((_, other) => other !== step) })}
                />
              </div>
            ))}
            <Button icon={Plus} onClick={() => change({ passes: [...passes, unused] })}>
              {text.addStep}
            </Button>
          </fieldset>
          <Segmented
            label={text.passCount}
            options={PASS_COUNTS.map((value) => ({ value, label: value }))}
            value={rules.passCount}
            onChange={(passCount) => change({ passCount })}
          />
        </>
      )}
    </>
  );
}
