import type { ReactNode } from "react";
import { editWords } from "@/components/scores/sheet/edit-words";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import type { Revertible } from "@/lib/commands/files/restore-reverts";
import { dayName, isolated } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useLanguage } from "@/lib/i18n/use-text";
import { restoreText } from "./restore-messages";

const revertText = defineMessages({
  en: {
    title: "Put back as it was?",
    help: "These have changed since the backup was made. Choose any that should go back to how the file has them. In a group, that holds for everyone.",
    name: (now: string, then: string) => `${now} is called ${then} again`,
    merge: (name: string) => `${name} is merged or separate as before`,
  },
  sv: {
    title: "Ändra tillbaka?",
    help: "Det här har ändrats sedan kopian gjordes. Välj det som ska bli som i filen igen. I ett sällskap gäller det för alla.",
    name: (now, then) => `${now} heter ${then} igen`,
    merge: (name) => `${name} slås ihop eller skiljs åt som förut`,
  },
});

const FIRST_FEW = 5;

interface RevertChoicesProps {
  offered: Revertible;
  chosen: readonly string[];
  onChoose: (ids: string[]) => void;
}

/** The names and games that have been changed since a backup. */
export function RevertChoices({ offered: { players, games }, chosen, onChoose }: RevertChoicesProps): ReactNode {
  const language = useLanguage();
  const text = revertText[language];
  const offers: { id: string; label: string; hint?: string }[] = [
    ...players.map(({ id, now, then }) => ({
      id,
      label: now === then ? text.merge(isolated(now)) : text.name(isolated(now), isolated(then)),
    })),
    ...games.map(({ game: { id, night, time }, edits }) => ({
      id,
      label: [dayName(language, night), time].filter(Boolean).join(", "),
      hint: edits.map(editWords[language]).join(". "),
    })),
  ];
  const { shown, more } = useFirstFew(offers, FIRST_FEW);
  if (offers.length === 0) return null;
  const all = chosen.length === offers.length;
  const chooseAll = offers.length > 1 && (
    <Button look="quiet" onClick={() => onChoose(all ? [] : offers.map(({ id }) => id))}>
      {restoreText[language][all ? "chooseNone" : "chooseAll"]}
    </Button>
  );
  return (
    <Section title={text.title} aside={chooseAll}>
      <p className="-mt-1 help">{text.help}</p>
      {shown.map(({ id, ...words }) => (
        <Switch
          key={id}
          {...words}
          checked={chosen.includes(id)}
          onChange={(wanted) => onChoose(wanted ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
      {more}
    </Section>
  );
}
