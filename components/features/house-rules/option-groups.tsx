import { ChevronDown, Coins, Handshake, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { TOPIC_ICONS } from "@/components/scores/rules/rules-in-words";
import { Button, IconButton } from "@/components/ui/button";
import { Described, LABEL, RadioList, Segmented, Switch } from "@/components/ui/choice";
import { NumberField, Select } from "@/components/ui/fields";
import { Badge } from "@/components/ui/notice";
import {
  bonusCards,
  cardValue,
  EXACT_TARGETS,
  kittySize,
  makeRules,
  MOON_RULES,
  type Pass,
  PASSES,
  penaltySum,
  RANGES,
  type Rules,
  tableHasPass,
  TIE_RULES,
} from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { commonText } from "@/lib/i18n/common";
import { amountOf, capitalised, points } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { range, replaceAt } from "@/lib/lists";
import { PlayOptions, ValueOptions } from "./card-options";
import { changedGroups, type Group, GROUPS, type OptionsProps } from "./draft";
import { houseRulesText } from "./messages";
import { PartnerOptions, StakeOptions } from "./table-options";

function EndOptions({ rules, change }: OptionsProps): ReactNode {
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

function MoonOptions({ rules, options, change }: OptionsProps): ReactNode {
  const text = useText(houseRulesText);
  return (
    <>
      <RadioList
        label={text.moonRule}
        options={MOON_RULES.map((value) => ({ value, label: text.moon[value], hint: text.moonHint[value] }))}
        value={rules.moon}
        onChange={(moon) =>
          change(moon === "off" ? { moon, moonValue: undefined, sun: false, moonNeedsBonus: false } : { moon })
        }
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
          <Switch
            label={text.moonNeedsBonus}
            hint={text.moonNeedsBonusHint}
            checked={rules.moonNeedsBonus ?? false}
            onChange={(moonNeedsBonus) => change({ moonNeedsBonus })}
          />
        </>
      )}
    </>
  );
}

const PASS_COUNTS = range(RANGES.passCount.max + 1).slice(RANGES.passCount.min);

function PassOptions({ rules, change }: OptionsProps): ReactNode {
  const text = useText(houseRulesText);
  const common = useText(commonText);
  const cards = useText(cardText);
  const { passes, players } = rules;
  const passing = passes.length !== 1 || passes[0] !== "hold";
  const possible = PASSES.filter((pass) => tableHasPass(pass, players));
  const unused = possible.find((pass) => !passes.includes(pass)) ?? "left";
  const own = makeRules(rules.preset, players).passes;
  // A variant without passing has no cycle to go back to.
  const usual = own.every((pass) => pass === "hold") ? makeRules("classic", players).passes : undefined;

  function optionsAt(current: Pass): { value: Pass; label: string }[] {
    return [...new Set([...possible, current])].map((value) => ({
      value,
      label: value === "scatter" ? text.scatter : capitalised(cards.pass[value]),
    }));
  }

  return (
    <>
      <Switch label={text.passing} checked={passing} onChange={(on) => change({ passes: on ? usual : ["hold"] })} />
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
                  label={common.dealNumber(step + 1)}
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
          {passes.some((pass) => pass !== "scatter" && pass !== "hold") && (
            <Segmented
              label={text.passCount}
              options={PASS_COUNTS.map((value) => ({ value, label: value }))}
              value={rules.passCount}
              onChange={(passCount) => change({ passCount })}
            />
          )}
        </>
      )}
    </>
  );
}

const EDITORS: Record<Group, (props: OptionsProps) => ReactNode> = {
  moon: MoonOptions,
  points: ValueOptions,
  end: EndOptions,
  pass: PassOptions,
  play: PlayOptions,
  partners: PartnerOptions,
  stake: StakeOptions,
};

const ICONS = { ...TOPIC_ICONS, partners: Handshake, stake: Coins };

/** How each group stands, in a few words. */
function glances(rules: Rules, language: Language): Record<Group, (string | false)[]> {
  const text = houseRulesText[language];
  const cards = cardText[language];
  const { target, maxDeals, removed } = rules;
  const bonuses = bonusCards(rules).slice(0, 2);
  return {
    moon: [
      text.moon[rules.moon],
      rules.sun && rules.moon !== "off" && text.sun.toLowerCase(),
      !!rules.moonNeedsBonus && text.needsBonus,
    ],
    points: [
      text.aDeal(penaltySum(rules)),
      ...bonuses.map((card) => `${cards.name(card)} ${points(cardValue(rules, card))}`),
      bonuses.length === 0 && text.noOmnibus,
    ],
    end: [
      !!target && text.to(target),
      !!maxDeals && commonText[language].deals(maxDeals),
      rules.ties === "play-on" && text.playsOn,
    ],
    pass: rules.passes.map((pass) => cards.pass[pass]),
    play: [
      removed.length > 0 ? text.removedCount(removed.length) : rules.decks ? text.twoDecks : text.noneRemoved,
      kittySize(rules) > 0 && text.kittyOf(kittySize(rules)),
      text.leads[rules.lead].toLowerCase(),
    ],
    partners: [rules.partners ? text.partners[rules.partners] : text.alone],
    stake: [rules.stake ? text.aPoint(amountOf(language, rules.stake, rules.stakeUnit)) : text.noStake],
  };
}

interface OptionGroupsProps extends OptionsProps {
  open: readonly Group[];
  onToggle: (group: Group) => void;
}

/** Every option, folded away under headings that say how things stand. */
export function OptionGroups({ open, onToggle, ...props }: OptionGroupsProps): ReactNode {
  const text = useText(houseRulesText);
  const glance = glances(props.rules, useLanguage());
  const changed = changedGroups(props.rules);
  return GROUPS.map((group) => {
    const Icon = ICONS[group];
    const Editor = EDITORS[group];
    return (
      <div key={group} data-group={group}>
        <button
          type="button"
          aria-expanded={open.includes(group)}
          onClick={() => onToggle(group)}
          className="group flex min-h-[56px] w-full items-center gap-[12px] card px-[14px] py-2 hover:border-edge aria-expanded:border-edge aria-expanded:bg-well"
        >
          <Icon className="size-[20px] shrink-0 text-heart" />
          <Described
            label={
              <>
                {text.group[group]} {changed.includes(group) && <Badge>{text.changed}</Badge>}
              </>
            }
            hint={capitalised(glance[group].filter(Boolean).join(", "))}
          />
          <ChevronDown className="size-[20px] shrink-0 text-muted group-aria-expanded:rotate-180" />
        </button>
        {/* Hidden rather than gone, so that a half-typed number is still there to be put right. */}
        <div hidden={!open.includes(group)} className="flex flex-col gap-3 pt-3 pb-4">
          <Editor {...props} />
        </div>
      </div>
    );
  });
}
