import type { ReactNode } from "react";
import { Segmented, Switch } from "@/components/ui/choice";
import { Section } from "@/components/ui/section";
import { useText } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { keepAwakeSetting, languageSetting, themeSetting } from "@/lib/platform/settings";
import { canStayAwake } from "@/lib/platform/wake-lock";
import { settingsText } from "./messages";

export function Preferences(): ReactNode {
  const text = useText(settingsText);
  return (
    <Section title={text.general}>
      <div className="flex flex-col gap-3">
        <Segmented
          label={text.language}
          value={useLocal(languageSetting)}
          onChange={languageSetting.set}
          options={[
            { value: "auto", label: text.auto },
            { value: "sv", label: <span lang="sv">Svenska</span> },
            { value: "en", label: <span lang="en">English</span> },
          ]}
        />
        <Segmented
          label={text.theme}
          value={useLocal(themeSetting)}
          onChange={themeSetting.set}
          options={(["auto", "light", "dark"] as const).map((value) => ({ value, label: text[value] }))}
        />
        <Switch
          label={text.keepAwake}
          hint={canStayAwake() ? text.keepAwakeHint : text.cannotKeepAwake}
          checked={useLocal(keepAwakeSetting)}
          onChange={keepAwakeSetting.set}
        />
      </div>
    </Section>
  );
}
