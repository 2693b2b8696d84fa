import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { TOPIC_ICONS } from "@/components/scores/rules-summary";
import { Described } from "@/components/ui/choice";
import { Badge } from "@/components/ui/notice";
import { bonusCards, cardValue, penaltySum, type Rules } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { commonText } from "@/lib/i18n/common";
import { capitalised, points } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { changedGroups, type Group, GROUPS, type OptionsProps } from "./draft";
import { EndOptions } from "./end-options";
import { houseRulesText } from "./messages";
import { MoonOptions } from "./moon-options";
import { PassOptions } from "./pass-options";
import { PlayOptions } from "./play-options";
import { ValueOptions } from "./value-options";

const EDITORS: Record<Group, (props: OptionsProps) => ReactNode> = {
  moon: MoonOptions,
  points: ValueOptions,
  end: EndOptions,
  pass: PassOptions,
  play: PlayOptions,
};

/** How each group stands, in a few words. */
function glances(rules: Rules, language: Language): Record<Group, (string | false)[]> {
  const text = houseRulesText[language];
  const cards = cardText[language];
  const { target, maxDeals, removed } = rules;
  const bonuses = bonusCards(rules).slice(0, 2);
  return {
    moon: [text.moon[rules.moon], rules.sun && rules.moon !== "off" && text.sun.toLowerCase()],
    points: [
      text.aDeal(penaltySum(rules)),
      ...bonuses.map((card) => `${cards.name(card)} ${points(cardValue(rules, card))}`),
    ],
    end: [
      !!target && text.to(target),
      !!maxDeals && commonText[language].deals(maxDeals),
      rules.ties === "play-on" && text.playsOn,
    ],
    pass: rules.passes.map((pass) => cards.pass[pass]),
    play: [
      removed.length > 0 ? text.removedCount(removed.length) : text.noneRemoved,
      text.leads[rules.lead].toLowerCase(),
    ],
  };
}

interface OptionGroupsProps extends OptionsProps {
  open: readonly Group[];
  onToggle: (group: Group) => void;
}

/** Every option, folded away under five headings that say how things stand. */
export function OptionGroups({ open, onToggle, ...props }: OptionGroupsProps): ReactNode {
  const text = useText(houseRulesText);
  const glance = glances(props.rules, useLanguage());
  const changed = changedGroups(props.rules);
  return GROUPS.map((group) => {
    const Icon = TOPIC_ICONS[group];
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
