import type { ReactNode } from "react";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { Button } from "./button";
import { Dialog } from "./dialog";

const overwriteText = defineMessages({
  en: {
    change: {
      title: "Replace the other change?",
      why: (where: string) => `This was changed ${where} while you had it open.`,
      keep: "No, keep that change",
      save: "Yes, save mine instead",
    },
    addition: {
      title: "Is this saved already?",
      why: (where: string) => `The same thing was saved ${where} a moment ago.`,
      keep: "Yes, count it once",
      save: "No, save mine too",
    },
    onPhone: (name: string | null) => (name ? `on “${name}”` : "on another phone"),
    now: (value: string) => `It is now “${value}”.`,
  },
  sv: {
    change: {
      title: "Ersätta den andra ändringen?",
      why: (where) => `Det här ändrades ${where} medan du hade det öppet.`,
      keep: "Nej, behåll den ändringen",
      save: "Ja, spara min i stället",
    },
    addition: {
      title: "Är det redan sparat?",
      why: (where) => `Samma sak sparades nyss ${where}.`,
      keep: "Ja, räkna det en gång",
      save: "Nej, spara mitt också",
    },
    onPhone: (name) => (name ? `på ”${name}”` : "på en annan telefon"),
    now: (value) => `Nu står det ”${value}”.`,
  },
});

/** What another phone has just saved, which a save here would replace or repeat. */
export interface OtherSave {
  kind: "change" | "addition";
  /** What that phone calls itself. */
  phone?: string | null;
  /** The value that it left, if that is a name. */
  now?: string;
  /** Called if the other save is to stand alone. */
  onKeep: () => void;
}

interface OverwriteQuestionProps extends OtherSave {
  onSave: () => void;
  /** Also called before either answer. */
  onClose: () => void;
}

export function OverwriteQuestion({
  kind,
  phone = null,
  now,
  onKeep,
  onSave,
  onClose,
}: OverwriteQuestionProps): ReactNode {
  const text = useText(overwriteText);
  const answer = (then: () => void) => (): void => {
    onClose();
    then();
  };
  return (
    <Dialog
      title={text[kind].title}
      onClose={onClose}
      footer={
        <>
          <Button look="primary" size="large" onClick={answer(onKeep)}>
            {text[kind].keep}
          </Button>
          <Button onClick={answer(onSave)}>{text[kind].save}</Button>
        </>
      }
    >
      <p className="px-1">
        {text[kind].why(text.onPhone(phone))} {now && text.now(now)}
      </p>
    </Dialog>
  );
}
