import { Check, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Described, LABEL } from "@/components/ui/choice";
import { Notice } from "@/components/ui/notice";
import { useSave } from "@/components/ui/use-save";
import { presetSeats, type Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import type { HouseRules } from "@/lib/protocol";
import { setHouseRulesDeleted } from "@/lib/storage/house-rules";
import { atTable } from "./draft";
import { houseRulesText } from "./messages";

interface SavedRulesProps {
  saved: readonly HouseRules[];
  current: Rules;
  /** How many are at the table, and whether that can change. */
  players: number;
  fixedTable: boolean;
  onChoose: (rules: Rules) => void;
}

/** The house rules that have a name. A table that has saved none sees nothing. */
export function SavedRules({ saved, current, players, fixedTable, onChoose }: SavedRulesProps): ReactNode {
  const text = useText(houseRulesText);
  const common = useText(commonText);
  const { save, problem } = useSave();
  const [deleted, setDeleted] = useState<HouseRules | null>(null);
  if (saved.length === 0 && !deleted) return null;

  function mark(record: HouseRules, gone: boolean): void {
    save(
      () => setHouseRulesDeleted(record, gone, Date.now()),
      () => setDeleted(gone ? record : null),
    );
  }

  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-[6px]">
      <legend className={LABEL}>{text.saved}</legend>
      {saved.map((record) => {
        const rules = atTable(record.rules, players);
        const chosen = sameJson(rules, current);
        const barred = fixedTable && !presetSeats(rules.preset, players);
        return (
          <div key={record.id} className="flex items-center card pr-[4px]">
            <button
              type="button"
              aria-pressed={chosen}
              disabled={barred}
              onClick={() => onChoose(rules)}
              className="group flex min-h-[52px] min-w-0 flex-1 items-center gap-[12px] rounded-card py-2 pl-[14px] disabled:opacity-45"
            >
              <span className="grid size-[20px] shrink-0 place-items-center rounded-full border border-edge text-white group-aria-pressed:border-primary group-aria-pressed:bg-primary">
                {chosen && <Check className="size-[14px]" strokeWidth={3} />}
              </span>
              <Described label={record.name} hint={barred ? text.notForTable(players) : common.preset[rules.preset]} />
            </button>
            <IconButton icon={Trash2} label={text.delete(record.name)} onClick={() => mark(record, true)} />
          </div>
        );
      })}
      {deleted && (
        <Notice
          key={deleted.id}
          actions={
            // The button that had the focus has just gone.
            <Button autoFocus onClick={() => mark(deleted, false)}>
              {common.undo}
            </Button>
          }
        >
          <span role="status">{text.deleted(deleted.name)}</span>
        </Notice>
      )}
      {problem}
    </fieldset>
  );
}
