import { Check, Trash2 } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Described, LABEL } from "@/components/ui/choice";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useSave } from "@/components/ui/use-save";
import { saveHouseRules, setHouseRulesDeleted } from "@/lib/commands/house-rules";
import { presetSeats, type Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import { namesError, tidyName } from "@/lib/names";
import type { HouseRules } from "@/lib/records";
import { houseRulesNamed } from "@/lib/storage/queries/house-rules";
import { atTable } from "./draft";
import { houseRulesText } from "./messages";

interface SaveRulesFormProps {
  groupId: string | null;
  saved: readonly HouseRules[];
  /** Null while the rules cannot be played. */
  rules: Rules | null;
  name: string;
  onName: (name: string) => void;
  onRefused: () => void;
}

export function SaveRulesForm({ groupId, saved, rules, name, onName, onRefused }: SaveRulesFormProps): ReactNode {
  const text = useText(houseRulesText);
  const common = useText(commonText);
  const problems = useText(problemText);
  const { save, problem } = useSave();
  const [missing, setMissing] = useState(false);
  const tooLong = namesError([name]);
  const namesake = houseRulesNamed(saved, name);
  const replaces = namesake && !sameJson(namesake.rules, rules);
  const form = useRef<HTMLDivElement>(null);

  // Newly saved rules join the list further up, which would push their confirmation out of sight.
  const namesakeId = namesake?.id;
  useLayoutEffect(() => {
    if (namesakeId) form.current?.scrollIntoView({ block: "nearest" });
  }, [namesakeId]);

  function submit(): void {
    const blank = tidyName(name) === "";
    setMissing(blank);
    if (blank || tooLong) return;
    if (!rules) return onRefused();

    save(() => saveHouseRules(name, rules, groupId));
  }

  // No <form>: the dialog may be mounted inside its caller's.
  return (
    <div ref={form} className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-start gap-2">
        <TextField
          label={text.name}
          hideLabel
          className="flex-[99_1_10rem]"
          placeholder={text.nameExample}
          enterKeyHint="done"
          value={name}
          error={tooLong ? problems.name(tooLong) : missing ? text.needsName : null}
          onChange={(typed) => {
            onName(typed);
            setMissing(false);
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            submit();
          }}
        />
        <Button className="flex-auto" onClick={submit}>
          {replaces ? text.replace : common.save}
        </Button>
      </div>
      <p role="status" className="min-h-5 help">
        {namesake && (replaces ? text.replaces : text.savedAs)(namesake.name)}
      </p>
      {problem}
    </div>
  );
}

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
      () => setHouseRulesDeleted(record, gone),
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
