import { type ReactNode, useState } from "react";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { type FileOutcome, type FileWay, giveFile } from "@/lib/platform/share";
import { Button } from "./button";
import { Notice } from "./notice";

const fileText = defineMessages({
  en: {
    ready: "The file is ready.",
    shareNow: "Save or share it",
    shared: (name: string) => `${name} has been shared.`,
    unsure: (name: string) =>
      `The share sheet will not open here, and an app on the home screen may be unable to save files. Look for ${name} in Files before you rely on it.`,
  },
  sv: {
    ready: "Filen är klar.",
    shareNow: "Spara eller dela den",
    shared: (name) => `${name} har delats.`,
    unsure: (name) =>
      `Delningsmenyn går inte att öppna här, och en app på hemskärmen kan inte alltid spara filer. Leta efter ${name} i Filer innan du litar på den.`,
  },
});

interface FileGiver {
  /** `onGiven` is called only if the file has surely left the app. */
  give: (file: File, way?: FileWay, onGiven?: () => void) => void;
  forget: () => void;
  /** The last file, if it has left the app. `shared` says so in words, and is null if it was downloaded. */
  given: { file: File; shared: string | null } | null;
  /** What to show while it has not: a button for the tap that the share sheet needs, or a warning. */
  notice: ReactNode;
}

/** The one way out for a file, so that no screen says more of it than is known. */
export function useGiveFile(): FileGiver {
  const text = useText(fileText);
  const [last, setLast] = useState<{ file: File; outcome: FileOutcome; again: () => void } | null>(null);

  function give(file: File, way: FileWay = "download", onGiven?: () => void, justTapped?: true): void {
    void giveFile(file, way, justTapped).then((outcome) => {
      if (outcome === "shared" || outcome === "downloaded") onGiven?.();
      setLast({ file, outcome, again: () => give(file, way, onGiven, true) });
    });
  }

  const giver = { give, forget: () => setLast(null), given: null, notice: null };
  switch (last?.outcome) {
    case "shared":
      return { ...giver, given: { file: last.file, shared: text.shared(last.file.name) } };
    case "downloaded":
      return { ...giver, given: { file: last.file, shared: null } };
    case "needs-tap":
      return {
        ...giver,
        notice: <Notice actions={<Button onClick={last.again}>{text.shareNow}</Button>}>{text.ready}</Notice>,
      };
    case "unsure":
      return { ...giver, notice: <Notice tone="warning">{text.unsure(last.file.name)}</Notice> };
    default:
      return giver;
  }
}
