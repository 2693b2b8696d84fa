import { RotateCcw } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { rulesErrorText } from "@/components/scores/rules-error-messages";
import { RulesSummary } from "@/components/scores/rules-in-words";
import { usualRules, variantText } from "@/components/scores/rules-messages";
import { Button } from "@/components/ui/button";
import { RadioList } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useLive } from "@/components/ui/use-live";
import { checkRules, PRESET_KEYS, presetSeats, type Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { loadHouseRules } from "@/lib/storage/house-rules";
import { changedGroups, draftOf, type Group, groupOfError, rulesOf, withPreset } from "./draft";
import { houseRulesText } from "./messages";
import { OptionGroups } from "./option-groups";
import { SavedRules, SaveRulesForm } from "./saved-rules";

interface HouseRulesDialogProps {
  rules: Rules;
  /** Fixes the number of players. Otherwise a variant may change it, and the caller adapts its table. */
  fixedTable?: boolean;
  /** Says that the rules hold from the next deal, and fixes the table. */
  midGame?: boolean;
  /** Why the rules were not saved, shown by the button. */
  problem?: ReactNode;
  /** Only ever given rules that can be played. */
  onSave: (rules: Rules) => void;
  onClose: () => void;
}

export function HouseRulesDialog({
  rules: given,
  midGame = false,
  fixedTable = midGame,
  problem,
  onSave,
  onClose,
}: HouseRulesDialogProps): ReactNode {
  const text = useText(houseRulesText);
  const common = useText(commonText);
  const variants = useText(variantText);
  const errors = useText(rulesErrorText);
  const stored = useLive(loadHouseRules);
  const [draft, setDraft] = useState(() => draftOf(given));
  const [open, setOpen] = useState<Group[]>([]);
  const groups = useRef<HTMLDivElement>(null);

  const { players } = given;
  const saved = stored?.ok ? stored.value : [];
  const rules = rulesOf(draft);
  const checked = checkRules(rules);

  function showFault(): void {
    const group = checked.ok ? undefined : groupOfError(checked.error);
    if (!group) return;
    flushSync(() => setOpen([group]));
    const heading = groups.current?.querySelector<HTMLElement>(`[data-group="${group}"] button`);
    heading?.focus();
    heading?.scrollIntoView();
  }

  const presets = PRESET_KEYS.map((value) => {
    const disabled = fixedTable && !presetSeats(value, players);
    const hint = disabled ? text.notForTable(players) : variants[value](usualRules(value));
    return { value, label: common.preset[value], hint, disabled };
  });

  return (
    <Dialog
      title={text.title}
      onClose={onClose}
      tall
      footer={
        <>
          {checked.ok ? problem : <Notice tone="error">{errors.why(checked.error)}</Notice>}
          <Button look="primary" size="large" onClick={checked.ok ? () => onSave(checked.value) : showFault}>
            {text.use}
          </Button>
        </>
      }
    >
      {midGame && <Notice>{text.fromNextDeal}</Notice>}
      <RadioList
        label={text.variant}
        options={presets}
        value={draft.preset}
        onChange={(preset) => setDraft(withPreset(draft, preset, players))}
      />
      <SavedRules
        saved={saved}
        current={rules}
        players={players}
        fixedTable={fixedTable}
        onChoose={(chosen) => setDraft(draftOf(chosen))}
      />
      <div role="status" className="empty:sr-only">
        {rules.players !== players && <Notice tone="warning">{text.tableBecomes(rules.players)}</Notice>}
      </div>
      <Section title={text.options}>
        <div ref={groups} className="flex flex-col gap-[6px]">
          <OptionGroups
            rules={rules}
            options={draft.options}
            change={(options) => setDraft({ ...draft, options: { ...draft.options, ...options } })}
            open={open}
            onToggle={(group) => setOpen(open.includes(group) ? open.filter((o) => o !== group) : [...open, group])}
          />
        </div>
        <Button
          look="quiet"
          icon={RotateCcw}
          disabled={changedGroups(rules).length === 0}
          onClick={() => setDraft({ ...draft, options: {} })}
        >
          {text.backToUsual}
        </Button>
      </Section>
      <Section title={text.keep}>
        <SaveRulesForm saved={saved} rules={checked.ok ? checked.value : null} onRefused={showFault} />
      </Section>
      {checked.ok && (
        <Section title={text.readAloud}>
          <RulesSummary rules={checked.value} />
        </Section>
      )}
    </Dialog>
  );
}
