import { Share2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { onDemand } from "@/components/ui/on-demand";
import type { PictureDialog as Dialog } from "./picture-dialog";

const PictureDialog = onDemand(async () => (await import("./picture-dialog")).PictureDialog);

type DialogProps = ComponentProps<typeof Dialog>;

interface ShareButtonProps extends Pick<DialogProps, "title" | "name"> {
  /** Asked for only once the button has been tapped. */
  words: () => DialogProps["words"];
  /** Tells it from other buttons with the same title. */
  describedBy?: string;
  /** Other ways to share. */
  more?: (close: () => void) => ReactNode;
}

/** A button that opens a picture to share. */
export function ShareButton({ words, describedBy, more, ...dialog }: ShareButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button icon={Share2} aria-describedby={describedBy} className="print:hidden" onClick={() => setOpen(true)}>
        {dialog.title}
      </Button>
      {open && (
        <PictureDialog {...dialog} words={words()} onClose={close}>
          {more?.(close)}
        </PictureDialog>
      )}
    </>
  );
}
