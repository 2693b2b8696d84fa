import { Copy } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useText } from "@/lib/i18n/use-text";
import { shareText } from "./messages";
import { SharePicture } from "./picture";
import { type Poster, posterPicture, posterText } from "./pictures/poster";
import { tablePicture, tableText, type TableWords } from "./pictures/table";
import { useSending } from "./use-sending";

interface PictureDialogProps {
  title: string;
  words: TableWords | Poster;
  /** The file's name, after the app's. */
  name: string;
  onClose: () => void;
  /** Other ways to share. */
  children?: ReactNode;
}

/** Shares a table or a poster, as a picture or as text. */
export function PictureDialog({ title, words, name, onClose, children }: PictureDialogProps): ReactNode {
  const text = useText(shareText);
  const { copy, sendFile, outcome } = useSending();
  // The picture is drawn again only when what it says changes.
  const json = JSON.stringify(words);
  const { picture, plain } = useMemo(() => {
    const said = JSON.parse(json) as typeof words;
    return "art" in said
      ? { picture: posterPicture(said), plain: posterText(said) }
      : { picture: tablePicture(said), plain: tableText(said) };
  }, [json]);
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="flex flex-col gap-2">
        <SharePicture
          picture={picture}
          fileName={`svarta-maja-${name}.png`}
          alt={text.pictureOf(plain)}
          onSend={sendFile}
        >
          <Button icon={Copy} onClick={() => copy(plain)}>
            {text.copyText}
          </Button>
        </SharePicture>
        {children}
        {outcome}
      </div>
    </Dialog>
  );
}
