import { Copy, Download, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { fileName, plainResult, type ResultWords } from "@/components/scores/result-words";
import { sheetText } from "@/components/scores/sheet-messages";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { canShare } from "@/lib/platform/share";
import type { OpenGame, Seat } from "@/lib/protocol";
import { shareText } from "./messages";
import { resultPicture } from "./result-picture";
import { ButtonRow, useSending } from "./use-sending";

export interface PaneProps {
  open: OpenGame;
  seats: readonly Seat[];
  words: ResultWords;
}

/** Undefined while it is drawn, and null if it cannot be. It is made ahead of the tap, as Safari demands. */
function usePicture({ open, seats, words }: PaneProps): { file: File; url: string } | null | undefined {
  const [picture, setPicture] = useState<{ file: File; url: string } | null>();
  const { haveLeft } = useText(sheetText);
  useEffect(() => {
    let wanted = true;
    function show(blob: Blob | null): void {
      const file = blob && new File([blob], fileName(open, "png"), { type: blob.type });
      if (wanted) setPicture(file && { file, url: URL.createObjectURL(file) });
    }
    resultPicture(words, open.state, seats, haveLeft).then(show, () => show(null));
    return () => {
      wanted = false;
    };
  }, [open, seats, words, haveLeft]);
  useEffect(() => (picture ? () => URL.revokeObjectURL(picture.url) : undefined), [picture]);
  return picture;
}

export function ResultPane(props: PaneProps): ReactNode {
  const text = useText(shareText);
  const picture = usePicture(props);
  const { copy, sendFile, outcome } = useSending();
  const plain = plainResult(props.words);
  const sharable = canShare({ files: [picture?.file ?? new File([], "result.png", { type: "image/png" })] });

  return (
    <div className="flex flex-col gap-2">
      {picture === null ? (
        <Notice tone="warning">{text.noPicture}</Notice>
      ) : (
        <div className="mb-1 flex h-[clamp(200px,48dvh,400px)] items-center justify-center">
          {picture && (
            <img
              src={picture.url}
              alt={text.picture(plain)}
              className="max-h-full rounded-xl shadow-lg ring ring-line"
            />
          )}
        </div>
      )}
      <ButtonRow>
        {picture !== null && (
          <Button
            look="primary"
            icon={sharable ? Share2 : Download}
            disabled={!picture}
            onClick={() => picture && sendFile(picture.file)}
          >
            {sharable ? text.sharePicture : text.downloadPicture}
          </Button>
        )}
        <Button icon={Copy} onClick={() => copy(plain)}>
          {text.copyText}
        </Button>
      </ButtonRow>
      {outcome}
    </div>
  );
}
