import { type ReactNode, useState } from "react";
import { summaryText } from "@/components/scores/rules-messages";
import { Segmented, Switch } from "@/components/ui/choice";
import { type Card, DECK, LEADS, makeRules, type Suit, suitOf } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { CardPicker } from "./card-picker";
import type { OptionsProps } from "./draft";
import { houseRulesText } from "./messages";

export function PlayOptions({ rules, change }: OptionsProps): ReactNode {
  const text = useText(houseRulesText);
  const summary = useText(summaryText);
  const { removed } = rules;
  const [suit, setSuit] = useState<Suit>(suitOf(removed[0] ?? "2C"));

  function toggle(card: Card): void {
    // The usual cards come first and in their usual order, so that putting a card back is no change at all.
    const order = new Set([...makeRules(rules.preset, rules.players).removed, ...DECK]);
    change({ removed: [...order].filter((other) => removed.includes(other) !== (other === card)) });
  }

  return (
    <>
      <p className="help">{text.reminderOnly}</p>
      <Segmented
        label={text.lead}
        options={LEADS.map((value) => ({ value, label: text.leads[value] }))}
        value={rules.lead}
        onChange={(lead) => change({ lead })}
      />
      <div className="grid grid-cols-1 gap-[6px]">
        <Switch
          label={text.pointsOnFirstTrick}
          checked={rules.pointsOnFirstTrick}
          onChange={(pointsOnFirstTrick) => change({ pointsOnFirstTrick })}
        />
        <Switch
          label={text.heartsMustBreak}
          hint={text.heartsMustBreakHint}
          checked={rules.heartsMustBreak}
          onChange={(heartsMustBreak) => change({ heartsMustBreak })}
        />
        {rules.heartsMustBreak && (
          <Switch
            label={text.queenBreaksHearts}
            checked={rules.queenBreaksHearts}
            onChange={(queenBreaksHearts) => change({ queenBreaksHearts })}
          />
        )}
      </div>
      <CardPicker label={text.removed} suit={suit} onSuit={setSuit} chosen={removed} onPick={toggle} />
      <p role="status" className="help">
        {removed.length > 0 ? summary.takeOut(removed) : summary.wholeDeck}
      </p>
    </>
  );
}
