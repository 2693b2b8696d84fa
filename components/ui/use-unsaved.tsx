import { type FocusEvent, type ReactNode, useRef, useState } from "react";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { Button } from "./button";
import { Notice } from "./notice";

const unsavedText = defineMessages({
  en: { unsaved: "Your changes are not saved yet.", keep: "Keep editing", discard: "Discard" },
  sv: { unsaved: "Dina ändringar är inte sparade än.", keep: "Fortsätt ändra", discard: "Släng" },
});

const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox], [type=file], [type=search])";

export interface Unsaved {
  /** Whether closing would lose typed work, or the words that say what. Left out, the fields themselves are watched. */
  unsaved?: boolean | string;
  /** There are choices that a stray tap outside must not lose. Close, Escape and Back still drop them. */
  chosen?: boolean;
}

interface Leaving {
  /** Notes what a field held before anything was typed in it. */
  onFocus: (event: FocusEvent<HTMLDialogElement>) => void;
  /** Close, Escape or Back: asks once if there is typed work, and the second time closes. */
  leave: () => void;
  /** A tap outside, which may be a slip or meant for the keyboard, and so never loses anything. */
  stray: () => void;
  question: ReactNode;
}

/** Stands between a dialog and its closing, so that no typed work vanishes unasked. */
export function useUnsaved({ unsaved, chosen }: Unsaved, onClose: () => void): Leaving {
  const text = useText(unsavedText);
  const before = useRef(new Map<HTMLInputElement, string>());
  const lastField = useRef<HTMLElement>(null);
  const [asking, setAsking] = useState(false);

  function isTyped(): boolean {
    return Boolean(unsaved ?? [...before.current].some(([field, value]) => field.value !== value));
  }

  function keepEditing(): void {
    setAsking(false);
    lastField.current?.focus();
  }

  return {
    onFocus({ target, currentTarget }) {
      const field = target.closest<HTMLInputElement>(TYPED_IN);
      if (field?.closest("dialog") !== currentTarget) return;
      if (!before.current.has(field)) before.current.set(field, field.value);
      lastField.current = field;
      setAsking(false);
    },
    leave: () => (isTyped() && !asking ? setAsking(true) : onClose()),
    stray: () => (isTyped() || chosen ? setAsking(true) : onClose()),
    question: asking && (
      <div role="alert">
        <Notice
          tone="warning"
          actions={
            <>
              <Button autoFocus onClick={keepEditing}>
                {text.keep}
              </Button>
              <Button look="danger" onClick={onClose}>
                {text.discard}
              </Button>
            </>
          }
        >
          <b className="font-semibold">{typeof unsaved === "string" ? unsaved : text.unsaved}</b>
        </Notice>
      </div>
    ),
  };
}
