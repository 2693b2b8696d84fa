import { type ReactNode, useId } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";

interface FormDialogProps {
  title: string;
  help?: string;
  /** The button's word, unless it is Save. */
  action?: string;
  /** Why the last try failed. */
  problem?: ReactNode;
  onSubmit: (form: HTMLFormElement) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form in a dialog, with its submit button in the footer. The browser does not validate it: the caller does. */
export function FormDialog({ title, help, action, problem, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  const common = useText(commonText);
  const id = useId();
  const footer = (
    <>
      {problem}
      <Button type="submit" form={id} look="primary" size="large">
        {action ?? common.save}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form
        id={id}
        noValidate
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(event.currentTarget);
        }}
      >
        {help && <p className="help">{help}</p>}
        {children}
      </form>
    </Dialog>
  );
}
