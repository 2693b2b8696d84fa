import { type ReactNode, useState } from "react";
import { TextField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { announceName } from "@/lib/commands/membership";
import { useText } from "@/lib/i18n/use-text";
import { namesError, tidyName } from "@/lib/names";
import { phoneName } from "@/lib/platform/phone";
import { groupText } from "./messages";

/** The name that other members see beside what this phone does. `keep` saves it, unless it is too long. */
export function useOwnName(): { field: ReactNode; keep: () => boolean } {
  const text = useText(groupText);
  const problems = useText(problemText);
  const [name, setName] = useState(phoneName.get);
  const error = namesError([name]);
  return {
    field: (
      <TextField
        label={text.ownName}
        placeholder={text.ownNameHint}
        value={name}
        onChange={setName}
        error={error && problems.name(error)}
      />
    ),
    keep() {
      if (error) return false;
      const isNew = tidyName(name) !== phoneName.get();
      phoneName.set(tidyName(name) || undefined);
      if (isNew) void announceName();
      return true;
    },
  };
}
