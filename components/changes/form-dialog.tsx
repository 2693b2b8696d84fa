import { type ReactNode, useId } from "react";
import { useTable } from "@/components/game/table";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";

interface FormDialogProps {
  title: string;
  help?: string;
  saveLabel: string;
  onSave: () => void;
  problem?: ReactNode;
  children: ReactNode;
}

/** A dialog of the game screen with one thing to save. Enter saves it too. */
export function FormDialog({ title, help, saveLabel, onSave, problem, children }: FormDialogProps): ReactNode {
  const { show } = useTable();
  const form = useId();
  const footer = (
    <>
      {problem}
      <Button type="submit" form={form} look="primary" size="large">
        {saveLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => show(null)} footer={footer}>
      <form
        id={form}
        noValidate
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          onSave();
        }}
      >
        {help && <p className="px-1 text-sm text-muted">{help}</p>}
        {children}
      </form>
    </Dialog>
  );
}
