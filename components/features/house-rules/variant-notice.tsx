import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { makeRules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { type Draft, groupsReplaced, rulesOf } from "./draft";
import { houseRulesText } from "./messages";

/** A choice of variant, with the rules on either side of it. */
export interface VariantChange {
  before: Draft;
  after: Draft;
}

/** Says what a variant did to the table's own rules: those that it replaced, and a target that it does not expect. */
export function VariantNotice({ change, onUndo }: { change: VariantChange; onUndo: () => void }): ReactNode {
  const text = useText(houseRulesText);
  const common = useText(commonText);
  const { before, after } = change;
  const variant = common.preset[after.preset];
  const replaced = groupsReplaced(before, after).map((group) => text.group[group]);
  const { target } = rulesOf(after);
  const usual = makeRules(after.preset, after.players).target;
  const usualMoved = usual !== makeRules(before.preset, before.players).target;
  const stays = target && usual && usualMoved && target !== usual ? text.targetStays(target, variant, usual) : null;
  if (replaced.length === 0 && !stays) return null;
  return (
    <Notice actions={replaced.length > 0 && <Button onClick={onUndo}>{common.undo}</Button>}>
      {stays} {replaced.length > 0 && text.replacedBy(variant, replaced.join(", "))}
    </Notice>
  );
}
