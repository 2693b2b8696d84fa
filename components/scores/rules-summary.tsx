import { Flag, Heart, Layers, type LucideIcon, Moon, Repeat, Spade } from "lucide-react";
import type { ReactNode } from "react";
import type { Rules } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { tellRules } from "./rules-in-words";
import { summaryText, type Topic, TOPICS } from "./rules-messages";

export const TOPIC_ICONS: Record<Topic, LucideIcon> = {
  deal: Layers,
  pass: Repeat,
  play: Spade,
  points: Heart,
  moon: Moon,
  end: Flag,
};

/** Playable rules in plain words, to be read aloud to the table. */
export function RulesSummary({ rules }: { rules: Rules }): ReactNode {
  const text = useText(summaryText);
  return (
    <dl className="divide-y divide-line card">
      {TOPICS.map((topic) => {
        const Icon = TOPIC_ICONS[topic];
        return (
          <div key={topic} className="px-[14px] py-2.5">
            <dt className="flex items-center gap-[8px] display">
              <Icon className="size-[18px] shrink-0 text-heart" />
              {text.topic[topic]}
            </dt>
            <dd className="text-[0.9375rem] leading-normal">{tellRules(rules, topic, text)}</dd>
          </div>
        );
      })}
    </dl>
  );
}
