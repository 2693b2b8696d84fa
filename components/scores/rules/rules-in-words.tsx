import { Flag, Heart, Layers, type LucideIcon, Moon, Repeat, Spade } from "lucide-react";
import type { ReactNode } from "react";
import {
  bonusCards,
  droppedTotal,
  handSize,
  kittySize,
  leadCard,
  moonValueOf,
  type Pass,
  penaltySum,
  type Rules,
} from "@/lib/hearts";
import { valueGroups } from "@/lib/hearts/value-groups";
import { useText } from "@/lib/i18n/use-text";
import { rulesText, type Topic, TOPICS } from "./rules-messages";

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
  const text = useText(rulesText);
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
            <dd className="text-[0.9375rem] leading-normal">{rulesInWords(rules, topic, text)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

type Text = typeof rulesText.en;
type Sentences = (rules: Rules, text: Text) => (string | false)[];

export function leadInWords(rules: Rules, text: Text): string {
  const card = leadCard(rules);
  if (!card) return rules.players === 2 ? text.otherLeads : text.leftLeads;
  const leads = kittySize(rules) > 0 ? text.lowestLeads : text.cardLeads(card);
  return rules.decks ? `${leads} ${text.nearestLeads}` : leads;
}

const SENTENCES: Record<Topic, Sentences> = {
  deal: (rules, text) => [
    !!rules.decks && text.twoDecks,
    rules.removed.length > 0 ? text.takeOut(rules.removed) : !rules.decks && text.wholeDeck,
    text.hands(rules.players, handSize(rules)),
    rules.dummy && text.dummy(handSize(rules)),
    rules.blind > 0 && text.blind(rules.blind),
    !!rules.kitty && kittySize(rules) > 0 && text.kitty(kittySize(rules), rules.kitty),
  ],

  pass({ passes, passCount, players }, text) {
    if (passes.every((pass) => pass === "hold")) return [text.noPassing];
    if (passes.every((pass) => pass === "scatter")) return [text.scatterAlways, text.noPeeking];
    const wayOf = (pass: Pass): string =>
      pass === "scatter" ? text.scatterStep : players === 2 && pass !== "middle" ? text.toEachOther : text.way(pass);
    const ways = passes.map((pass) => (pass === "hold" ? text.holdStep : wayOf(pass)));
    const [way = "", ...others] = new Set(ways);
    return [
      others.length === 0 ? text.passAlways(passCount, way) : text.passCycle(passCount, ways),
      passes.includes("dealer-calls") && text.dealerCalls,
      passes.includes("middle") && text.middle,
      text.noPeeking,
    ];
  },

  play(rules, text) {
    return [
      leadInWords(rules, text),
      !!rules.decks && text.cancelling,
      rules.dummy && text.dummyPlay,
      text.firstTrick(rules.pointsOnFirstTrick),
      rules.heartsMustBreak ? text.heartsBreak(rules.queenBreaksHearts) : text.heartsFree,
    ];
  },

  points(rules, text) {
    const groups = valueGroups(rules).map((group) => {
      if (group.kind === "pips") return { bonus: false, sentence: text.pips(group.suit) };
      const sentence =
        group.kind === "suit" ? text.suit(group.suit, group.value, group.except) : text.cards(group.cards, group.value);
      return { bonus: group.value < 0, sentence };
    });
    const sentence = (bonus: boolean): string[] =>
      groups.flatMap((group) => (group.bonus === bonus ? group.sentence : []));
    return [
      ...sentence(false),
      !!rules.decks && text.twoOfEach,
      text.dealSum(penaltySum(rules)),
      ...sentence(true),
      !!rules.partners && text.partners[rules.partners],
    ];
  },

  moon(rules, text) {
    const played = rules.moon !== "off";
    return [
      text.moon[rules.moon](rules.moonValue),
      played && text.moonWords,
      played && rules.partners === "pooled" && text.sideMoon,
      played && rules.sun && text.sun(moonValueOf(rules, true)),
      played && bonusCards(rules).length > 0 && (rules.moonNeedsBonus ? text.moonNeedsBonus : text.bonusOnTop),
    ];
  },

  end(rules, text) {
    const { target, maxDeals } = rules;
    return [
      target === null && maxDeals !== null && text.endsAfter(maxDeals),
      target !== null && (maxDeals === null ? text.endsAtTarget(target) : text.endsAtEither(target, maxDeals)),
      target !== null && rules.exactTarget !== "off" && text.exact(target, droppedTotal(rules, target)),
      (rules.partners ? text.sideTies : text.ties)[rules.ties],
      !!rules.stake && text.stake(rules.stake, rules.stakeUnit),
      !!rules.stake && rules.partners === "separate" && text.sideStake,
    ];
  },
};

/** What must be said of the rules `after` to a table that knows those `before`. */
export function changesInWords(before: Rules, after: Rules, topics: readonly Topic[], text: Text): string[] {
  return topics.flatMap((topic) => {
    const known = SENTENCES[topic](before, text);
    return SENTENCES[topic](after, text).flatMap((sentence) => (sentence && !known.includes(sentence) ? sentence : []));
  });
}

/** One topic of playable rules, in sentences that can be read aloud. */
export function rulesInWords(rules: Rules, topic: Topic, text: Text): string {
  return SENTENCES[topic](rules, text).filter(Boolean).join(" ");
}
