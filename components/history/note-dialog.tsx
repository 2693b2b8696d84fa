import { type ReactNode, useId, useState } from "react";
import { FormDialog } from "@/components/ui/dialog";
import { useHistory } from "./use-history";
import { TextArea, TextField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { useSave } from "@/components/ui/use-save";
import { useText } from "@/lib/i18n/use-text";
import { newId } from "@/lib/platform/ids";
import { isLonger, MAX_NAME, MAX_NOTE, tidyName } from "@/lib/protocol";
import type { EveningNote } from "@/lib/stats/evenings";
import { saveNote } from "@/lib/storage/evenings";
import { eveningText } from "./evening-messages";

const SUGGESTED_PLACES = 20;

interface NoteDialogProps {
  night: string;
  written: EveningNote;
  onClose: () => void;
}

export function NoteDialog({ night, written, onClose }: NoteDialogProps): ReactNode {
  const text = useText(eveningText);
  const problems = useText(problemText);
  const { notes } = useHistory();
  const { save, problem } = useSave();
  const id = useId();
  const [place, setPlace] = useState(written.place);
  const [note, setNote] = useState(written.note);
  const tidy = { place: tidyName(place), note: note.trim() };
  const placeError = isLonger(tidy.place, MAX_NAME) ? text.placeTooLong(MAX_NAME) : null;
  const noteError = isLonger(tidy.note, MAX_NOTE) ? problems.noteTooLong(MAX_NOTE) : null;
  const earlier = [...new Set([...notes.values()].map((other) => other.place))]
    .filter(Boolean)
    .slice(-SUGGESTED_PLACES);

  function submit(): void {
    if (!placeError && !noteError) save(() => saveNote(night, tidy, { now: Date.now(), spareId: newId() }), onClose);
  }

  return (
    <FormDialog title={text.placeAndNote} problem={problem} onSubmit={submit} onClose={onClose}>
      <TextField label={text.place} value={place} onChange={setPlace} error={placeError} list={id} />
      <datalist id={id}>
        {earlier.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <TextArea label={text.note} rows={5} value={note} onChange={setNote} error={noteError} />
    </FormDialog>
  );
}
