import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { takeBackButton } from "./back-button";
import { Button, IconButton } from "./button";
import { keepShieldOnTop } from "./double-tap";
import { type Unsaved, useUnsaved } from "./use-unsaved";

interface FormDialogProps extends Unsaved {
  title: string;
  help?: string;
  /** The button's word, unless it is Save. */
  action?: string;
  /** Why the last try failed. */
  problem?: ReactNode;
  /** As for `Dialog`. */
  tall?: boolean;
  onSubmit: (form: HTMLFormElement) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form in a dialog, with its submit button in the footer. The browser does not validate it: the caller does. */
export function FormDialog({ help, action, problem, onSubmit, children, ...dialog }: FormDialogProps): ReactNode {
  const common = useText(commonText);
  const id = useId();
  const [chosen, setChosen] = useState(false);
  const footer = (
    <>
      {problem}
      <Button type="submit" form={id} look="primary" size="large">
        {action ?? common.save}
      </Button>
    </>
  );
  return (
    <Dialog chosen={chosen} footer={footer} {...dialog}>
      <form
        id={id}
        noValidate
        className="flex flex-col gap-3"
        onChange={() => setChosen(true)}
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

interface DialogProps extends Unsaved {
  title: string;
  onClose: () => void;
  /** Stays in reach while the rest scrolls. */
  footer?: ReactNode;
  /** Takes a phone's whole height, for content that changes size under the thumb. */
  tall?: boolean;
  children: ReactNode;
}

/** Not `html:has(dialog[open])`, which the browser would look into again after every tap. */
function holdPageStill(): void {
  document.documentElement.style.overflow = document.querySelector("dialog[open]") ? "hidden" : "";
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, onClose, footer, tall, children, ...work }: DialogProps): ReactNode {
  const text = useText(commonText);
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // A drag between the dialog and the backdrop, as when text is selected, also ends in a click on the dialog itself.
  const onBackdrop = useRef(false);
  const { onFocus, leave, stray, question } = useUnsaved(work, onClose);

  const onBack = useEffectEvent(leave);
  useEffect(() => takeBackButton(() => onBack()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    holdPageStill();
    keepShieldOnTop();
    // Closing, rather than only removing, hands the focus back to whatever opened it.
    return () => {
      element?.close();
      holdPageStill();
      keepShieldOnTop();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker's "cancel" bubbles here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        // The browser lets a page refuse only so many times, and then closes the dialog whatever it says.
        if (event.cancelable) leave();
        else onClose();
      }}
      onFocus={onFocus}
      onPointerDown={(event) => (onBackdrop.current = event.target === event.currentTarget)}
      onPointerUp={(event) => (onBackdrop.current &&= event.target === event.currentTarget)}
      onClick={(event) => onBackdrop.current && event.target === event.currentTarget && stray()}
      className={clsx(
        "mx-auto mt-auto max-h-[calc(100dvh-8px-env(safe-area-inset-top))] w-full max-w-lg flex-col overflow-y-auto rounded-t-3xl border border-line bg-paper text-left font-sans text-base font-normal text-ink shadow-2xl backdrop:bg-black/55 open:flex supports-[selector(:popover-open)]:animate-rise sm:my-auto sm:max-h-[min(100dvh-16px,46rem)] sm:rounded-3xl",
        tall && "h-dvh",
      )}
    >
      <div className="flex shrink-0 items-center gap-2 pt-[4px] pr-[4px] pl-[16px]">
        <h2 id={titleId} className="min-w-0 flex-1 py-1 display text-xl leading-tight">
          {title}
        </h2>
        <IconButton icon={X} label={text.close} onClick={leave} />
      </div>
      <div
        className={clsx(
          "relative flex min-h-24 flex-auto flex-col gap-4 overflow-y-auto overscroll-contain gutter pt-1 *:shrink-0",
          footer || question ? "pb-2" : "pb-safe",
        )}
      >
        {children}
      </div>
      {(footer || question) && (
        <div className="grid shrink-0 gap-2 gutter pt-2 pb-safe">
          {question}
          {footer}
        </div>
      )}
    </dialog>
  );
}
