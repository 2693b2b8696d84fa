import { RotateCcw } from "lucide-react";
import { type ReactNode, useCallback, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { rulesErrorText } from "@/components/scores/rules/rules-error-messages";
import { RulesSummary } from "@/components/scores/rules/rules-in-words";
import { usualRules, variantText } from "@/components/scores/rules/rules-messages";
import { Button } from "@/components/ui/button";
import { RadioList } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { saveHouseRules } from "@/lib/commands/house-rules";
import { checkRules, PRESET_KEYS, type PresetKey, presetSeats, type Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import { namesError, tidyName } from "@/lib/names";
import type { Database } from "@/lib/storage/database";
import { houseRulesNamed, offeredHouseRules } from "@/lib/storage/queries/house-rules";
import { changedGroups, draftOf, type Group, groupOfError, rulesOf, withPreset } from "./draft";
import { houseRulesText } from "./messages";
import { OptionGroups } from "./option-groups";
import { SavedRules, SaveRulesForm } from "./saved-rules";
import { type VariantChange, VariantNotice } from "./variant-notice";

interface HouseRulesDialogProps {
  rules: Rules;
  /** The group whose saved rules are offered, and that new ones are saved to. */
  groupId?: string | null;
  /** Fixes the number of players. Otherwise a variant may change it, and the caller adapts its table. */
  fixedTable?: boolean;
  /** Says that the rules hold from the next deal, and fixes the table. */
  midGame?: boolean;
  /** Refuses a change of partners, since there are points. */
  fixedSides?: boolean;
  /** Why the rules were not saved, shown by the button. */
  problem?: ReactNode;
  /** Only ever given rules that can be played. */
  onSave: (rules: Rules) => void;
  onClose: () => void;
}

export function HouseRulesDialog({
  rules: given,
  groupId = null,
  midGame = false,
  fixedTable = midGame,
  fixedSides = false,
  problem,
  onSave,
  onClose,
}: HouseRulesDialogProps): ReactNode {
  const text = useText(houseRulesText);
  const common = useText(commonText);
  const variants = useText(variantText);
  const errors = useText(rulesErrorText);
  const stored = useLive(useCallback((db: Database) => offeredHouseRules(db, groupId), [groupId]));
  const [draft, setDraft] = useState(() => draftOf(given));
  const [open, setOpen] = useState<Group[]>([]);
  const [name, setName] = useState("");
  const [change, setChange] = useState<VariantChange | null>(null);
  const naming = useSave();
  const groups = useRef<HTMLDivElement>(null);

  const { players } = given;
  const saved = stored?.ok ? stored.value : [];
  const rules = rulesOf(draft);
  const checked = checkRules(rules);
  const sidesChanged = fixedSides && (rules.partners ?? null) !== (given.partners ?? null);
  const refusal = checked.ok ? sidesChanged && text.sidesStay : errors.why(checked.error);
  const changed = !sameJson(rules, given);
  const namesake = houseRulesNamed(saved, name);
  // Whoever has just saved rules under a name means to play by them. Only a game under way is not changed unasked.
  const justSaved = namesake && sameJson(namesake.rules, rules) ? namesake : null;

  function choosePreset(preset: PresetKey): void {
    const after = withPreset(draft, preset, players);
    setDraft(after);
    setChange({ before: draft, after });
  }

  /** A new name that was typed but not saved is saved on the way. */
  function adopt(playable: Rules): void {
    if (namesake || tidyName(name) === "") onSave(playable);
    else if (namesError([name]))
      groups.current?.closest("dialog")?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
    else
      naming.save(
        () => saveHouseRules(name, playable, groupId),
        () => onSave(playable),
      );
  }

  function showFault(): void {
    const group = checked.ok ? "partners" : groupOfError(checked.error);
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
      onClose={justSaved && changed && !midGame ? () => onSave(justSaved.rules) : onClose}
      unsaved={justSaved ? midGame && changed && text.notInUse(justSaved.name) : undefined}
      chosen={changed && !justSaved}
      tall
      footer={
        <>
          {refusal ? <Notice tone="error">{refusal}</Notice> : problem || naming.problem}
          <Button look="primary" size="large" onClick={checked.ok && !refusal ? () => adopt(checked.value) : showFault}>
            {text.use}
          </Button>
        </>
      }
    >
      {midGame && <Notice>{text.fromNextDeal}</Notice>}
      <RadioList label={text.variant} options={presets} value={draft.preset} onChange={choosePreset} />
      <SavedRules
        saved={saved}
        current={rules}
        players={players}
        fixedTable={fixedTable}
        onChoose={(chosen) => setDraft(draftOf(chosen))}
      />
      <div role="status" className="grid gap-2 empty:sr-only">
        {change?.after === draft && <VariantNotice change={change} onUndo={() => setDraft(change.before)} />}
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
        <SaveRulesForm
          groupId={groupId}
          saved={saved}
          rules={checked.ok ? checked.value : null}
          name={name}
          onName={setName}
          onRefused={showFault}
        />
      </Section>
      {checked.ok && (
        <Section title={text.readAloud}>
          <RulesSummary rules={checked.value} />
        </Section>
      )}
    </Dialog>
  );
}
