import {
  bonusCards,
  droppedTotal,
  handSize,
  leadCard,
  moonValueOf,
  type Pass,
  penaltySum,
  type Rules,
} from "@/lib/hearts";
import { valueGroups } from "@/lib/hearts/value-groups";
import type { summaryText, Topic } from "./rules-messages";

type Text = typeof summaryText.en;
type Teller = (rules: Rules, text: Text) => (string | false)[];

const TELLERS: Record<Topic, Teller> = {
  deal: (rules, text) => [
    rules.removed.length > 0 ? text.takeOut(rules.removed) : text.wholeDeck,
    text.hands(rules.players, handSize(rules)),
    rules.dummy && text.dummy(handSize(rules)),
    rules.blind > 0 && text.blind(rules.blind),
  ],

  pass({ passes, passCount, players }, text) {
    if (passes.every((pass) => pass === "hold")) return [text.noPassing];
    const wayOf = (pass: Pass): string => (players === 2 ? text.toEachOther : text.way(pass));
    const ways = passes.map((pass) => (pass === "hold" ? text.holdStep : wayOf(pass)));
    const [way = "", ...others] = new Set(ways);
    return [others.length === 0 ? text.passAlways(passCount, way) : text.passCycle(passCount, ways), text.noPeeking];
  },

  play(rules, text) {
    const card = leadCard(rules);
    return [
      card ? text.cardLeads(card) : rules.players === 2 ? text.otherLeads : text.leftLeads,
      text.firstTrick(rules.pointsOnFirstTrick),
      rules.heartsMustBreak ? text.heartsBreak(rules.queenBreaksHearts) : text.heartsFree,
    ];
  },

  points(rules, text) {
    const groups = valueGroups(rules).map((group) => {
      if (group.kind === "pips") return { bonus: false, told: text.pips(group.suit) };
      const told =
        group.kind === "suit" ? text.suit(group.suit, group.value, group.except) : text.cards(group.cards, group.value);
      return { bonus: group.value < 0, told };
    });
    const told = (bonus: boolean): string[] => groups.flatMap((group) => (group.bonus === bonus ? group.told : []));
    return [...told(false), text.dealSum(penaltySum(rules)), ...told(true)];
  },

  moon(rules, text) {
    const played = rules.moon !== "off";
    return [
      text.moon[rules.moon](rules.moonValue),
      played && rules.sun && text.sun(moonValueOf(rules, true)),
      played && bonusCards(rules).length > 0 && text.bonusOnTop,
    ];
  },

  end(rules, text) {
    const { target, maxDeals } = rules;
    return [
      target === null && maxDeals !== null && text.endsAfter(maxDeals),
      target !== null && (maxDeals === null ? text.endsAtTarget(target) : text.endsAtEither(target, maxDeals)),
      target !== null && rules.exactTarget !== "off" && text.exact(target, droppedTotal(rules, target)),
      text.ties[rules.ties],
    ];
  },
};

/** One topic of playable rules, in sentences that can be read aloud. */
export function tellRules(rules: Rules, topic: Topic, text: Text): string {
  return TELLERS[topic](rules, text).filter(Boolean).join(" ");
}
