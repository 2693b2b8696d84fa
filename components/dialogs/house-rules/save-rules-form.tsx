import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { useSave } from "@/components/ui/use-save";
import type { Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import { newId } from "@/lib/platform/ids";
import { type HouseRules, namesError, tidyName } from "@/lib/protocol";
import { houseRulesNamed, saveHouseRules } from "@/lib/storage/house-rules";
import { houseRulesText } from "./messages";

interface SaveRulesFormProps {
  saved: readonly HouseRules[];
  /** Null while the rules cannot be played. */
  rules: Rules | null;
  onRefused: () => void;
}

export function SaveRulesForm({ saved, rules, onRefused }: SaveRulesFormProps): ReactNode {
  const text = useText(houseRulesText);
  const common = useText(commonText);
  const problems = useText(problemText);
  const { save, problem } = useSave();
  const [name, setName] = useState("");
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
    const id = newId();
    save(() => saveHouseRules(name, rules, id, Date.now()));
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
            setName(typed);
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
